//! A drifting crowd in which four methods each find everybody's nearest, and what that takes.

pub(crate) mod crowd;
pub(crate) mod finder;
mod panel;
pub(crate) mod scene;
mod state;
pub(crate) mod usable;
mod world;

use particle_draw::Canvas;
use particle_model::{Vec2, vec2};
use particle_sketch::{
    Action, Cast, Cells, Config, Context, Extras, InputError, Modes, Script, Settings, Sketch,
    View, usual_row,
};

use scene::{DEFAULT_SCENE, Flags, Method, Scene};
use usable::Usable;

pub use state::State;

const SCRIPT: Script = Script {
    scene: "count = 16\nroom = 5625\nradius = 60\ntop_speed = 100\nsteps_per_second = 5\nslices = 4",
    flags: &[],
    size: vec2(300.0, 300.0),
    actions: &[Action::Steps(30), Action::Scene("radius = 150"), Action::Steps(10)],
};

impl Sketch for State {
    const CONFIG: Config = Config {
        page: Some(world::PAGE),
        notes_width: Some(0.375),
        script: SCRIPT,
        sliders: scene::SLIDERS,
        ..Config::new("neighbours", DEFAULT_SCENE, &["x", "y", "nearest"])
    };
    const EXTRAS: Extras<Self> = Extras {
        on_scene: Self::take_scene,
        on_reset: Self::restart,
        // The particle under the pointer becomes the one whose search is drawn.
        on_steer: |state, context, target| {
            let half = Vec2::splat(context.scene.half_side());
            state.aim(((target - world::CENTRE) / world::scale(&context.scene)).clamp(-half, half));
        },
        origin: |state, context| match context.cast.is_scripted() {
            true => Vec2::splat(context.scene.half_side()),
            false => world::CENTRE + state.pointer * world::scale(&context.scene),
        },
        modes: Some(Modes {
            noun: "method",
            offered: |_| Method::offered(),
            current: |state| state.chosen.name(),
            choose: |state, _, name| state.chosen = Method::named(name),
        }),
        lines: |state, _| panel::lines(state),
        counters: |state, _| state.counters(),
        rows: Some(rows),
        notes: Self::notes,
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn start(context: &Context<Scene>) -> Self {
        Self::new(context, Usable::of(&context.cast), context.scene.method)
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.crowd.step(&context.scene);
        self.search(context);
    }

    /// A particle's number is its id plus 1, and so is its `nearest`, which is 0 if it has none.
    fn visit(&self, context: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        let corner = if context.cast.is_scripted() { -context.scene.half_side() } else { 0.0 };
        for (id, &at) in self.crowd.positions.iter().enumerate() {
            let found = self.shown().and_then(|run| run.finds[id]);
            let nearest = found.map_or(0.0, |found| found.id as f64 + 1.0);
            visitor(id as u64 + 1, &[(at.x - corner).into(), (at.y - corner).into(), nearest]);
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        world::draw(canvas, self, &context.scene, view);
        if !view.is_compact {
            panel::draw(canvas, self, view.notes_end);
        }
    }
}

fn rows(state: &State, context: &Context<Scene>) -> Vec<Cells> {
    let shown = state.shown();
    let middle = [
        ("pairs", state.pair_count()),
        ("tests", shown.map_or(0, |run| run.finder.tests() as usize)),
        ("stale", shown.map_or(0, |run| state.misplaced(run).count())),
        ("wrong", shown.map_or(0, |run| state.wrong(run).count())),
    ];
    vec![usual_row(state, context, middle)]
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
