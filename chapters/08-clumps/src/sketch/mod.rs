//! A world that is larger than its window, in which particles swallow one another and burst.

mod dashboard;
pub(crate) mod engine;
pub(crate) mod meshes;
mod picture;
pub(crate) mod scene;
mod state;

use particle_check::catch;
use particle_draw::Canvas;
use particle_model::vec2;
use particle_sketch::{
    Action, Camera, Cast, Config, Context, Extras, InputError, Modes, Script, Settings, Sketch,
    View, supervised,
};

use engine::Usable;
use scene::{DEFAULT_SCENE, Flags, Method, Scene};

pub use state::State;

const COLUMNS: &[&str] = &["x", "y", "vx", "vy", "size", "held", "youth", "strain"];
/// A crowded little world with low limits, in which everything happens within a few steps.
const SCRIPT: Script = Script {
    scene: "count = 24\nworld = [8500, 5300]\ncolors = 2\nyouth = 0.6\nleg = [0.4, 1]\n\
            newborn_size = 9\ngiant_size = 14\nburst_size = 19\npatience = 1.2\n\
            burst_speed = [60, 90]\nsteps_per_second = 5",
    flags: &[],
    size: vec2(241.0, 150.0),
    actions: &[Action::Steps(70)],
};

impl Sketch for State {
    const CONFIG: Config = Config {
        script: SCRIPT,
        sliders: scene::SLIDERS,
        ..Config::new("clumps", DEFAULT_SCENE, COLUMNS)
    };
    const EXTRAS: Extras<Self> = Extras {
        on_scene: Self::take_scene,
        on_reset: Self::restart,
        origin: |state, _| state.camera.centre(),
        modes: Some(Modes {
            noun: "mesh",
            offered: |_| Method::offered(),
            current: |state| state.method.name(),
            choose: Self::choose_mesh,
        }),
        camera: Some(|state| &mut state.camera),
        counters: Self::counters,
        live: Some(Self::live),
        notes: |state| {
            let note = |trouble| format!("The world has stopped: {trouble}. Press R to reset");
            state.history.trouble.iter().map(note).collect()
        },
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn start(context: &Context<Scene>) -> Self {
        let camera = Camera::new(context.scene.rules.world, context.size, context.scene.zoom);
        Self::new(context, Usable::of(&context.cast), context.scene.method, camera)
    }

    fn step(&mut self, context: &Context<Scene>) {
        if self.history.trouble.is_none() {
            let (step, tick) = (|| catch(|| self.engine.step(&context.scene)), context.tick);
            match supervised(&["wander", "burst", "world"], &[], step) {
                Ok(bursts) => self.remember(context, bursts),
                Err(panic) => self.history.trouble = Some(format!("step {tick} panicked: {panic}")),
            }
        }
    }

    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        self.engine.visit(visitor);
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, self, context, view);
        dashboard::draw(canvas, self, context, view.size);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
