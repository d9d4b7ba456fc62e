//! Thrown balls. Each section that is written adds to what they do.

mod picture;
mod scene;
mod script;
mod state;

use particle_draw::Canvas;
use particle_model::{Body, Walls};
use particle_sketch::{
    Cast, Config, Context, Extras, InputError, Settings, Sketch, TooSmall, View,
};

use scene::Scene;
use script::SCRIPT;
use state::{Ball, legal};

pub use state::State;

impl Sketch for State {
    const CONFIG: Config = Config {
        has_trails: true,
        script: SCRIPT,
        sliders: scene::SLIDERS,
        ..Config::new("motion", include_str!("../../scene.toml"), &["x", "y", "vx", "vy", "age"])
    };
    const EXTRAS: Extras<Self> = Extras {
        fits: |scene, size| Walls::inside(size, scene.radius).is_some(),
        on_scene: |state, context, _| state.origin = legal(context, state.origin),
        on_resize: |state, context| {
            Walls::inside(context.size, context.scene.radius).ok_or(TooSmall)?;
            state.origin = legal(context, state.origin);
            Ok(())
        },
        on_steer: |state, context, target| state.origin = legal(context, target),
        origin: |state, _| state.origin,
        counters: |state, _| vec![("born", state.born)],
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys)
    }

    fn start(context: &Context<Scene>) -> Self {
        Self::new(context)
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.advance(context, context.tick);
    }

    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        for Ball { number, body: Body { position, velocity, age }, .. } in &self.balls {
            let values = [position.x, position.y, velocity.x, velocity.y, *age];
            visitor(*number, &values.map(f64::from));
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, self, context, view);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
