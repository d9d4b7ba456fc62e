//! Rain, snow, confetti and fireworks on a square stage, beside what it takes to draw them.

mod crowd;
mod picture;
mod scene;
mod state;

use std::sync::Arc;

use particle_draw::Canvas;
use particle_model::{Vec2, vec2};
use particle_sketch::{
    Action, Cast, Config, Context, Extras, InputError, Modes, Script, Settings, Sketch, View,
};

use crowd::Crowd;
use scene::{Flags, Mode, Scene};
use state::Drawn;

pub use state::State;

/// A comparison shows the stage this many times enlarged, with its tolerance as much finer.
const SCRIPT_SCALE: f32 = 100.0;
/// The top left of what it shows, which takes in the sky where particles are born.
const SCRIPT_CORNER: Vec2 = vec2(-1.2, -1.5);
/// It has no fireworks, where right answers may turn one number into different angles.
const SCRIPT: Script = Script {
    scene: "count = 6\nsteps_per_second = 8",
    flags: &[],
    size: vec2(2.4 * SCRIPT_SCALE, 2.5 * SCRIPT_SCALE),
    actions: &[
        Action::Steps(20),
        Action::Scene("mode = 'snow'"),
        Action::Steps(16),
        Action::Scene("mode = 'confetti'"),
        Action::Steps(16),
    ],
};

impl Sketch for State {
    const CONFIG: Config = Config {
        page: Some(picture::PAGE),
        notes_width: Some(0.375),
        script: SCRIPT,
        sliders: scene::SLIDERS,
        ..Config::new("batches", include_str!("../../scene.toml"), &["x", "y", "vx", "vy", "size"])
    };
    const EXTRAS: Extras<Self> = Extras {
        on_scene: |state, context, old| {
            if context.scene.mode != old.mode {
                state.restart(context, context.scene.mode);
            } else if context.scene.count != old.count {
                // An edit of the count must not undo Space.
                state.restart(context, state.crowd.mode);
            }
        },
        on_reset: |state, context| state.restart(context, state.crowd.mode),
        // Fireworks go off under the pointer, and the sky slides sideways after it.
        on_steer: |state, _, target| {
            let point = (target - picture::CENTRE) / picture::UNIT;
            state.crowd.steered = (point.abs().max_element() <= 1.0).then_some(point);
        },
        origin: |state, context| match state.crowd.steered.unwrap_or_default() {
            point if context.cast.is_scripted() => (point - SCRIPT_CORNER) * SCRIPT_SCALE,
            point => picture::CENTRE + point * picture::UNIT,
        },
        modes: Some(Modes {
            noun: "mode",
            offered: |_| Mode::names(),
            current: |state| state.crowd.mode.name(),
            choose: |state, context, name| state.restart(context, Mode::named(name)),
        }),
        lines: |state, _| picture::lines(state),
        counters: |state, _| state.counters(),
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn start(context: &Context<Scene>) -> Self {
        let crowd = Crowd::new(context, context.scene.mode);
        let mut state = Self { crowd, batch: Arc::default(), drawn: Drawn::AsDots };
        state.refill(&context.cast);
        state
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.crowd.step(context, context.dt());
        self.refill(&context.cast);
    }

    /// A particle that is born again keeps its number, which is its place in the list.
    fn visit(&self, context: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        let is_scripted = context.cast.is_scripted();
        let (corner, scale) =
            if is_scripted { (SCRIPT_CORNER, SCRIPT_SCALE) } else { (Vec2::ZERO, 1.0) };
        for (number, particle) in (1..).zip(&self.crowd.particles) {
            let (at, velocity) = (particle.position - corner, particle.velocity);
            let values = [at.x, at.y, velocity.x, velocity.y, particle.size];
            visitor(number, &values.map(|value| f64::from(value * scale)));
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, self, &context.cast, view);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
