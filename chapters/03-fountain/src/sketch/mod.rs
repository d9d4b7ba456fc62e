//! A fountain that follows the pointer, under a chart of its population.

mod emitter;
mod picture;
mod scene;
mod state;

use std::{collections::VecDeque, sync::Arc};

use particle_draw::Canvas;
use particle_model::{remember, vec2};
use particle_sketch::{
    Action, Cast, Config, Context, Extras, InputError, Script, Settings, Sketch, View,
};

use crate::types::{Particle, Pool};
use emitter::Emitter;
use scene::Scene;
use state::{CHART_STEPS, Census, shift};

pub use state::State;

const COLUMNS: &[&str] =
    &["x", "y", "vx", "vy", "age", "lifetime", "size", "red", "green", "blue", "alpha"];

const SCRIPT_SCENE: &str = "
    steps_per_second = 32
    position = [150, 250]
    position_jitter = [20, 6]
    spawn_rate = 12
    lifetime = 0.75
    initial_velocity = [330, -760]
    velocity_jitter = [120, 80]
    gravity = [0, 1500]
    drag = 0.5
";

const SCRIPT_ACTIONS: &[Action] = &[
    Action::Steps(28),
    Action::Scene("spawn_rate = 72\nlifetime = 0.3"),
    Action::Steps(3),
    Action::Scene("max_particles = 7"),
    Action::Steps(26),
    Action::Scene("steps_per_second = 8\nspawn_rate = 0"),
    Action::Steps(2),
];

impl Sketch for State {
    const CONFIG: Config = Config {
        size: "512x512",
        notes_width: Some(1.0),
        script: Script {
            scene: SCRIPT_SCENE,
            flags: &[],
            size: vec2(640.0, 280.0),
            actions: SCRIPT_ACTIONS,
        },
        sliders: scene::SLIDERS,
        ..Config::new("fountain", include_str!("../../scene.toml"), COLUMNS)
    };
    const EXTRAS: Extras<Self> = Extras {
        seed: |scene| scene.fountain.seed,
        on_scene: Self::take_scene,
        on_steer: |state, context, _| state.origin = context.origin() - shift(context),
        origin: |state, context| state.origin + shift(context),
        space: Some(("take a snapshot, or drop it", Self::hold_or_let_go)),
        counters: |Self { emitter, copies, .. }, _| {
            vec![("born", emitter.born), ("dropped", emitter.dropped), ("copies", *copies)]
        },
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys)
    }

    fn start(context: &Context<Scene>) -> Self {
        let mut population = VecDeque::with_capacity(CHART_STEPS + 2);
        population.push_back(Census::default());
        let (origin, emitter) = (context.scene.fountain.position, Emitter::new(context.seed));
        Self { origin, emitter, pool: Pool::default(), held: None, copies: 0, population }
    }

    fn step(&mut self, context: &Context<Scene>) {
        let fountain = self.fountain(context);
        self.unshare(&context.cast);
        let particles = Arc::get_mut(&mut self.pool).expect("it has just been unshared");
        self.emitter.frame(&context.cast, particles, &fountain, context.dt());
        let census =
            Census { time: context.elapsed, live: self.pool.len(), born: self.emitter.born };
        remember(&mut self.population, census, CHART_STEPS + 1);
    }

    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (&number, particle) in self.emitter.numbers.iter().zip(self.pool.iter()) {
            let Particle { position: at, velocity, age, lifetime, size, color } = *particle;
            let [r, g, b, a] = color;
            let values = [at.x, at.y, velocity.x, velocity.y, age, lifetime, size, r, g, b, a];
            visitor(number, &values.map(f64::from));
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, self, context, view);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
