//! Chapter 3's fountain, in buffers that only shaders change.

mod kernels;
pub(crate) mod machine;
mod picture;
mod pool;
mod scene;
mod state;

use particle_draw::Canvas;
use particle_model::vec2;
use particle_sketch::{
    Action, Cast, Config, Context, Extras, InputError, Script, Settings, Sketch, View,
};

use scene::{Flags, Scene};
pub use state::State;
use state::shift;

const COLUMNS: &[&str] =
    &["x", "y", "vx", "vy", "age", "lifetime", "size", "red", "green", "blue", "alpha"];
const SCRIPT_SCENE: &str = "
    steps_per_second = 32
    position = [150, 250]
    position_jitter = [20, 6]
    spawn_rate = 80
    lifetime = 0.3
    initial_velocity = [700, -760]
    velocity_jitter = [120, 80]
    gravity = [0, 1500]
    drag = 0.5
    max_particles = 38
";

impl Sketch for State {
    const CONFIG: Config = Config {
        size: "512x512",
        notes_width: Some(1.0),
        script: Script {
            scene: SCRIPT_SCENE,
            flags: &[],
            size: vec2(640.0, 280.0),
            actions: &[Action::Steps(20)],
        },
        sliders: scene::SLIDERS,
        ..Config::new("gpu", include_str!("../../scene.toml"), COLUMNS)
    };

    const EXTRAS: Extras<Self> = Extras {
        seed: |scene| scene.seed,
        on_scene: |state, context, old| {
            // An edit of another key must not undo the pointer.
            if context.scene.position != old.position {
                state.origin = context.scene.position;
            }
            if context.scene.cap != old.cap {
                state.restart(&context.scene);
                context.restart_time();
            }
        },
        on_reset: |state, context| {
            state.restart(&context.scene);
            state.origin = context.scene.position;
        },
        on_steer: |state, context, _| state.origin = context.origin() - shift(context),
        origin: |state, context| state.origin + shift(context),
        space: Some(("cull to a small rectangle, or to the window", |state, _| {
            state.is_narrow ^= true
        })),
        counters: |state, _| {
            let (dropped, due) = (state.counts().1, state.pool.borrow().due);
            vec![("born", due.saturating_sub(dropped)), ("dropped", dropped)]
        },
        live: Some(|state| state.counts().0),
        notes: Self::notes,
        summary: |state, _| {
            Some(format!("the kernels ran on {}", state.pool.borrow().machine.name()))
        },
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn start(context: &Context<Scene>) -> Self {
        Self::new(context)
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.advance(context);
    }

    /// A particle has no room for its number, and the births of one step take their slots in any
    /// order. So they are numbered by their age, and then from left to right by their velocity.
    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        let (dropped, mut pool) = (self.counts().1, self.pool.borrow_mut());
        let mut particles = pool.particles();
        particles.sort_by(|one, other| {
            other.age.total_cmp(&one.age).then(one.velocity.x.total_cmp(&other.velocity.x))
        });
        let dead = pool.due.saturating_sub(dropped + particles.len() as u64);
        for (number, particle) in (dead + 1..).zip(particles) {
            visitor(number, &particle.numbers().map(f64::from));
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, self, context, view);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
