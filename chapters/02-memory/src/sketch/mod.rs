//! An emitter of trails. The student's controls drive it; until they are written, the sketch
//! can pause, reset and resize in its own rough way, but cannot be steered.

mod chart;
mod rules;
mod scene;
mod script;
mod state;

pub use state::State;

use particle_draw::{Canvas, Color};
use particle_sketch::{
    Cast, Config, Context, Extras, InputError, OwnClock, Settings, Sketch, View,
};

use crate::{
    sections::design::{Draw, Look},
    types::Particle,
};
use scene::Scene;
use script::SCRIPT;

const COLUMNS: &[&str] = &["x", "y", "vx", "vy", "age", "points", "oldest_x", "oldest_y"];

impl Sketch for State {
    const CONFIG: Config = Config {
        has_trails: true,
        script: SCRIPT,
        sliders: scene::SLIDERS,
        ..Config::new("memory", include_str!("../../scene.toml"), COLUMNS)
    };
    const EXTRAS: Extras<Self> = Extras {
        fits: state::fits,
        on_scene: Self::take_scene,
        on_resize: Self::resize,
        on_reset: Self::reset,
        on_steer: |state, context, target| state.run_controls(context, 0.0, Some(target)),
        origin: |state, _| state.emitter.origin,
        own_clock: Some(OwnClock {
            clock: |state| state.emitter.clock,
            tick: |state| state.emitter.tick,
            frame: Self::frame,
            set_paused: Self::set_paused,
        }),
        counters: |Self { emitter, .. }, _| {
            let points = emitter.particles.iter().map(|particle| particle.history.len() as u64);
            vec![("born", emitter.born), ("points", points.sum())]
        },
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), cast: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, cast)
    }

    fn start(context: &Context<Scene>) -> Self {
        Self::new(context)
    }

    fn step(&mut self, context: &Context<Scene>) {
        rules::step(context, &mut self.emitter);
    }

    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        for Particle { id, body, history, .. } in &self.emitter.particles {
            let (at, velocity, points) = (body.position, body.velocity, history.len() as f32);
            let oldest = history.front().unwrap_or(&at);
            let values = [at.x, at.y, velocity.x, velocity.y, body.age, points, oldest.x, oldest.y];
            visitor(*id, &values.map(f64::from));
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        let (Context { cast, scene, .. }, emitter) = (context, &self.emitter);
        canvas.background = scene.design.background;
        let mut draw_all = |part: fn(&Look) -> Draw| {
            for particle in &emitter.particles {
                if cast.call(|look| part(look)(canvas, particle, scene.radius)).is_none() {
                    part(&Look::RIBBONS)(canvas, particle, scene.radius);
                }
            }
        };
        if !view.reduced_motion {
            draw_all(|look| look.draw_trail);
        }
        draw_all(|look| look.draw_head);
        if self.can_steer {
            let ink = if scene.design.background.luminance() < 0.18 {
                Color::WHITE
            } else {
                Color::BLACK
            };
            let radius = scene.radius;
            canvas.ring(emitter.origin, radius * 0.9, radius * 0.1, ink.with_alpha(0.7));
        }
        if scene.shows_chart {
            chart::draw(canvas, cast, view.size);
        }
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
