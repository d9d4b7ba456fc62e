//! A drifting crowd in which four methods each find everybody's nearest, and what that takes.

mod bench;
mod crowd;
mod kit;
mod lane;
mod panel;
#[cfg(feature = "bench")]
mod peers;
mod scene;
mod stage;

use std::rc::Rc;

use particle_draw::Canvas;
use particle_model::{
    Clock, Vec2,
    mesh::{Neighbour, cell_of, closest, index_of, nearby},
    vec2,
};
use particle_sketch::{
    Cast, Cells, Contender, Cue, Hash, InputError, Page, Script, Settings, Sketch, TooSmall, View,
    set_limits, supervised,
};

use crate::{Points, scatter::mesh_of, sections::pairs::Pairs, types::Meter};
use crowd::Crowd;
use kit::Kit;
use lane::Lane;
use scene::{Flags, Method, Scene};

pub struct Survey {
    cast: Rc<Cast>,
    kit: Kit,
    scene: Scene,
    seed: u64,
    page: Page,
    clock: Clock,
    tick: u64,
    crowd: Crowd,
    /// In the order of [`Method::ALL`].
    runs: Vec<Run>,
    chosen: Method,
    /// Each particle's true nearest.
    truth: Vec<Option<usize>>,
    /// The close pairs, and the tests that they took.
    pairs: Option<(Vec<(usize, usize)>, u64)>,
    /// The particle whose search is drawn.
    focus: usize,
    pointer: Vec2,
}

/// A method, and how its last step went.
struct Run {
    lane: Lane,
    finds: Vec<Option<Neighbour>>,
    /// Why it has stopped.
    trouble: Option<String>,
}

impl Survey {
    fn restart(&mut self) {
        (self.tick, self.crowd) = (0, Crowd::new(&self.scene, self.seed));
        self.begin();
    }

    fn begin(&mut self) {
        self.aim(Vec2::ZERO);
        self.rebuild();
    }

    fn rebuild(&mut self) {
        let lane = |method| Lane::new(method, &self.scene, &self.crowd.positions);
        self.runs = Method::ALL
            .map(|(_, method)| Run { lane: lane(method), finds: Vec::new(), trouble: None })
            .into();
        self.search();
    }

    fn aim(&mut self, point: Vec2) {
        let positions = &self.crowd.positions;
        let nearest = closest(0..positions.len(), positions, point, f32::INFINITY, |_| true);
        (self.pointer, self.focus) = (point, nearest.map_or(0, |nearest| nearest.id));
    }

    fn search(&mut self) {
        let (scene, positions) = (&self.scene, &self.crowd.positions[..]);
        let fresh = mesh_of(scene.grid(), positions);
        let truth = positions.iter().enumerate().map(|(id, &at)| {
            Some(
                closest(nearby(&fresh, at, scene.radius), positions, at, scene.radius, |other| {
                    other != id
                })?
                .id,
            )
        });
        self.truth = truth.collect();
        let meter = &Meter::default();
        let pairs = self
            .cast
            .call(|pairs: &Pairs| (pairs.close_pairs)(&Points { positions, meter }, scene.radius));
        self.pairs = pairs.map(|pairs| (pairs, meter.tests.get()));
        for run in self.runs.iter_mut().filter(|run| run.trouble.is_none()) {
            let method = run.lane.method;
            if !self.kit.has(method) && method != Method::Cells {
                continue;
            }
            let step =
                || run.lane.step(&self.kit, scene, positions, self.tick).map(|()| run.lane.finds());
            match supervised(method.sections(), &[], || particle_check::catch(step)) {
                Ok(Ok(finds)) => run.finds = finds,
                Ok(Err(panic)) => run.trouble = Some(format!("its thread panicked: {panic}")),
                Err(panic) => run.trouble = Some(format!("it panicked: {panic}")),
            }
            // Each entry is searched from, so lists that only grow would soon freeze the window.
            if run.lane.mesh().lists.iter().map(Vec::len).sum::<usize>() > 8 * positions.len() {
                run.trouble = Some("its lists hold every particle eight times over".to_owned());
            }
        }
    }

    fn pair_count(&self) -> usize {
        self.pairs.as_ref().map_or(0, |(pairs, _)| pairs.len())
    }

    /// A method that is written, and has not stopped.
    fn running(&self, method: Method) -> Option<&Run> {
        Some(&self.runs[method as usize])
            .filter(|run| self.kit.has(method) && run.trouble.is_none())
    }

    /// The chosen method, or else brute force.
    fn shown(&self) -> Option<&Run> {
        self.running(self.chosen).or(self.running(Method::Brute))
    }

    /// Those for whom a method has found another than the nearest.
    fn wrong<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = usize> + 'a {
        (0..run.finds.len()).filter(|&id| run.finds[id].map(|found| found.id) != self.truth[id])
    }

    /// Those that a method lists in a cell where they are not, each with that list's index.
    fn misplaced<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = (usize, usize)> + 'a {
        let mesh = run.lane.mesh();
        let entries = mesh
            .lists
            .iter()
            .enumerate()
            .flat_map(|(index, ids)| ids.iter().map(move |&id| (id, index)));
        entries.filter(|&(id, index)| {
            self.crowd
                .positions
                .get(id)
                .is_some_and(|&at| index_of(&mesh.grid, cell_of(&mesh.grid, at)) != index)
        })
    }
}

impl Sketch for Survey {
    const NAME: &'static str = "neighbours";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] = &["x", "y", "nearest"];
    const NOTES_WIDTH: Option<f32> = Some(0.375);
    const SPACE: Option<&'static str> = Some("next method");

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        let mut survey = Self {
            kit: Kit::of(&cast),
            cast,
            scene,
            seed,
            page: Page::fit(stage::PAGE, size),
            clock: Clock::new(scene.limits),
            tick: 0,
            crowd: Crowd::new(&scene, seed),
            runs: Vec::new(),
            chosen: scene.method,
            truth: Vec::new(),
            pairs: None,
            focus: 0,
            pointer: Vec2::ZERO,
        };
        survey.begin();
        Ok(survey)
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        let old = std::mem::replace(&mut self.scene, scene);
        set_limits(&mut self.clock, scene.limits);
        // An edit of another key must not undo Space.
        if scene.method != old.method {
            self.chosen = scene.method;
        }
        if (scene.count, scene.room) == (old.count, old.room) {
            self.rebuild()
        } else {
            self.restart()
        }
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.page = Page::fit(stage::PAGE, size);
        Ok(())
    }

    fn reset(&mut self) {
        self.clock = Clock::new(self.scene.limits);
        self.restart();
    }

    fn origin(&self) -> Vec2 {
        match self.cast.is_scripted() {
            true => Vec2::splat(self.scene.half_side()),
            false => self.page.place(stage::CENTRE + self.pointer * stage::scale(&self.scene)),
        }
    }

    /// The particle under the pointer becomes the one whose search is drawn.
    fn steer(&mut self, target: Vec2) {
        let (point, half) = (
            (self.page.under(target) - stage::CENTRE) / stage::scale(&self.scene),
            self.scene.half_side(),
        );
        self.aim(point.clamp(Vec2::splat(-half), Vec2::splat(half)));
    }

    fn press_space(&mut self) {
        self.chosen = self.chosen.next();
    }

    fn step(&mut self) {
        self.tick += 1;
        self.crowd.step(&self.scene);
        self.search();
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    /// Tests are left out, because right answers may take different numbers of them.
    fn counters(&self) -> Vec<(&'static str, u64)> {
        let wrong = |method| self.running(method).map_or(0, |run| self.wrong(run).count());
        let misplaced = |method| self.misplaced(&self.runs[method as usize]).count();
        let counts = [
            ("pairs", self.pair_count()),
            (
                "methods that have stopped",
                self.runs.iter().filter(|run| run.trouble.is_some()).count(),
            ),
            ("misplaced particles", misplaced(Method::Cells)),
            ("stale particles with slices", misplaced(Method::Sliced)),
            ("wrong finds with slices", wrong(Method::Sliced)),
            ("wrong finds with the thread", wrong(Method::Thread)),
        ];
        counts.map(|(name, count)| (name, count as u64)).into()
    }

    /// A particle's number is its id plus 1, and so is its `nearest`, which is 0 if it has none.
    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        let corner = if self.cast.is_scripted() { -self.scene.half_side() } else { 0.0 };
        for (id, &at) in self.crowd.positions.iter().enumerate() {
            let nearest = self
                .shown()
                .and_then(|run| run.finds[id])
                .map_or(0.0, |found| found.id as f64 + 1.0);
            visitor(id as u64 + 1, &[(at.x - corner).into(), (at.y - corner).into(), nearest]);
        }
    }

    fn rows(&self) -> Vec<Cells> {
        let of_shown = |count: &dyn Fn(&Run) -> u64| self.shown().map_or(0, count).to_string();
        vec![vec![
            ("live", self.live().to_string()),
            ("pairs", self.pair_count().to_string()),
            ("tests", of_shown(&|run| run.lane.tests())),
            ("stale", of_shown(&|run| self.misplaced(run).count() as u64)),
            ("wrong", of_shown(&|run| self.wrong(run).count() as u64)),
            ("numbers", Hash::of(self).to_string()),
        ]]
    }

    fn notes(&self) -> Vec<String> {
        let note = |run: &Run| {
            Some(format!("`{}` has stopped: {}", run.lane.method.name(), run.trouble.as_ref()?))
        };
        self.runs.iter().filter_map(note).collect()
    }

    fn draw(&self, view: View) -> Canvas {
        let mut canvas = stage::draw(self);
        panel::draw(&mut canvas, self, self.page.under(Vec2::splat(view.notes_end)).y.max(0.0));
        self.page.show(canvas)
    }

    fn script() -> Script {
        let cues =
            [vec![Cue::Step; 30], vec![Cue::Scene("radius = 150")], vec![Cue::Step; 10]].concat();
        Script {
            scene: "count = 16\nroom = 5625\nradius = 60\ntop_speed = 100\nsteps_per_second = 5\nslices = 4",
            flags: &[],
            size: vec2(300.0, 300.0),
            cues,
        }
    }

    fn contenders(benchmark: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
        bench::contenders(benchmark, count, cast)
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Survey>(answers)
}
