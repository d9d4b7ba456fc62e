//! The crowd, what each method has found in it, and the right answers.

use particle_model::{
    Vec2,
    mesh::{Neighbour, cell_of, closest, index_of, nearby},
};
use particle_sketch::{Context, Counters, supervised};

use super::{
    crowd::Crowd,
    finder::Finder,
    scene::{Method, Scene},
    usable::Usable,
};
use crate::{
    sections::pairs::Pairs,
    support::mesh_of,
    types::{Meter, Points},
};

pub struct State {
    pub usable: Usable,
    pub crowd: Crowd,
    /// In the order of [`Method::ALL`].
    pub runs: Vec<Run>,
    pub chosen: Method,
    /// Each particle's true nearest.
    pub truth: Vec<Option<usize>>,
    /// The close pairs, and the tests that they took.
    pub pairs: Option<(Vec<(usize, usize)>, u64)>,
    /// The particle whose search is drawn.
    pub focus: usize,
    pub pointer: Vec2,
}

/// A method, and how its last step went.
pub struct Run {
    pub finder: Finder,
    pub finds: Vec<Option<Neighbour>>,
    /// Why it has stopped.
    pub trouble: Option<String>,
}

impl State {
    /// A new crowd, with `chosen` on show.
    pub fn new(context: &Context<Scene>, usable: Usable, chosen: Method) -> Self {
        let crowd = Crowd::new(&context.scene, context.seed);
        let (runs, truth, pairs, focus, pointer) = Default::default();
        let mut state = Self { usable, crowd, runs, chosen, truth, pairs, focus, pointer };
        state.aim(Vec2::ZERO);
        state.rebuild(context);
        state
    }

    pub fn restart(&mut self, context: &mut Context<Scene>) {
        context.restart_time();
        *self = Self::new(context, self.usable, self.chosen);
    }

    pub fn take_scene(&mut self, context: &mut Context<Scene>, old: &Scene) {
        // An edit of another key must not undo Space.
        if context.scene.method != old.method {
            self.chosen = context.scene.method;
        }
        match (context.scene.count, context.scene.room) == (old.count, old.room) {
            true => self.rebuild(context),
            false => self.restart(context),
        }
    }

    fn rebuild(&mut self, context: &Context<Scene>) {
        let finder = |method| Finder::new(method, &context.scene, &self.crowd.positions);
        self.runs = Method::ALL
            .map(|(_, method)| Run { finder: finder(method), finds: Vec::new(), trouble: None })
            .into();
        self.search(context);
    }

    pub fn aim(&mut self, point: Vec2) {
        let positions = &self.crowd.positions;
        let nearest = closest(0..positions.len(), positions, point, f32::INFINITY, |_| true);
        (self.pointer, self.focus) = (point, nearest.map_or(0, |nearest| nearest.id));
    }

    pub fn search(&mut self, context: &Context<Scene>) {
        let (scene, positions) = (&context.scene, &self.crowd.positions[..]);
        let fresh = mesh_of(scene.grid(), positions);
        let truth = positions.iter().enumerate().map(|(id, &at)| {
            let candidates = nearby(&fresh, at, scene.radius);
            Some(closest(candidates, positions, at, scene.radius, |other| other != id)?.id)
        });
        self.truth = truth.collect();
        let meter = &Meter::default();
        let find = |pairs: &Pairs| (pairs.close_pairs)(&Points { positions, meter }, scene.radius);
        self.pairs = context.cast.call(find).map(|pairs| (pairs, meter.tests.get()));
        for run in self.runs.iter_mut().filter(|run| run.trouble.is_none()) {
            let method = run.finder.method;
            if !self.usable.has(method) && method != Method::Cells {
                continue;
            }
            let step = || {
                run.finder
                    .step(&self.usable, scene, positions, context.tick)
                    .map(|()| run.finder.finds())
            };
            match supervised(method.sections(), &[], || particle_check::catch(step)) {
                Ok(Ok(finds)) => run.finds = finds,
                Ok(Err(panic)) => run.trouble = Some(format!("its thread panicked: {panic}")),
                Err(panic) => run.trouble = Some(format!("it panicked: {panic}")),
            }
            // Each entry is searched from, so lists that only grow would soon freeze the window.
            if run.finder.mesh().lists.iter().map(Vec::len).sum::<usize>() > 8 * positions.len() {
                run.trouble = Some("its lists contain eight times too many ids".to_owned());
            }
        }
    }

    pub fn pair_count(&self) -> usize {
        self.pairs.as_ref().map_or(0, |(pairs, _)| pairs.len())
    }

    /// A method that is written, and has not stopped.
    pub fn running(&self, method: Method) -> Option<&Run> {
        Some(&self.runs[method as usize])
            .filter(|run| self.usable.has(method) && run.trouble.is_none())
    }

    /// The chosen method, or else brute force.
    pub fn shown(&self) -> Option<&Run> {
        self.running(self.chosen).or(self.running(Method::Brute))
    }

    /// Those for whom a method has found another than the nearest.
    pub fn wrong<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = usize> + 'a {
        (0..run.finds.len()).filter(|&id| run.finds[id].map(|found| found.id) != self.truth[id])
    }

    /// Those that a method lists in a cell where they are not, each with that list's index.
    pub fn misplaced<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = (usize, usize)> + 'a {
        let mesh = run.finder.mesh();
        let lists = mesh.lists.iter().enumerate();
        let entries = lists.flat_map(|(index, ids)| ids.iter().map(move |&id| (id, index)));
        let home = |id: usize| {
            Some(index_of(&mesh.grid, cell_of(&mesh.grid, *self.crowd.positions.get(id)?)))
        };
        entries.filter(move |&(id, index)| home(id).is_some_and(|home| home != index))
    }

    /// Tests are left out, because right answers may take different numbers of them.
    pub fn counters(&self) -> Counters {
        let wrong = |method| self.running(method).map_or(0, |run| self.wrong(run).count());
        let misplaced = |method| self.misplaced(&self.runs[method as usize]).count();
        let stopped = self.runs.iter().filter(|run| run.trouble.is_some());
        let counts = [
            ("pairs", self.pair_count()),
            ("methods that have stopped", stopped.count()),
            ("misplaced particles", misplaced(Method::Cells)),
            ("stale particles with slices", misplaced(Method::Sliced)),
            ("wrong results with slices", wrong(Method::Sliced)),
            ("wrong results with the thread", wrong(Method::Thread)),
        ];
        counts.map(|(name, count)| (name, count as u64)).into()
    }

    pub fn notes(&self) -> Vec<String> {
        let note = |run: &Run| {
            Some(format!("`{}` has stopped: {}", run.finder.method.name(), run.trouble.as_ref()?))
        };
        self.runs.iter().filter_map(note).collect()
    }
}
