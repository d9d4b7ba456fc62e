//! An emitter of trails. The student's controls drive it; until they are written, the sketch
//! can pause, reset and resize in its own rough way, but cannot be steered.

mod chart;
mod rules;
mod scene;
mod script;

use std::rc::Rc;

use particle_draw::{Canvas, Color};
use particle_model::{Clock, Vec2, Walls};
use particle_sketch::{Cast, InputError, Script, Settings, Sketch, TooSmall, View, set_limits};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use crate::{
    Emitter, Frame, Particle, Parts, Setup,
    sections::{
        cadence::Births,
        controls::Controls,
        design::{Draw, Look},
    },
};
use rules::Rules;
use scene::Scene;

pub struct Trails {
    rules: Rules,
    emitter: Emitter,
    seed: u64,
    size: Vec2,
    can_steer: bool,
}

impl Trails {
    fn run_frame(&mut self, frame: Frame) {
        let rules = &self.rules;
        let parts = Parts {
            advance: &|clock, seconds| rules.advance(clock, seconds),
            step: &|emitter| rules.step(emitter),
        };
        let run = |controls: &Controls| (controls.frame)(&mut self.emitter, frame, &parts);
        self.can_steer = rules.cast.call(run).is_some();
    }

    fn open(&mut self) {
        self.rules.open(&mut self.emitter);
        // An empty frame finds out whether there are controls to draw the origin for.
        self.run_frame(Frame { seconds: 0.0, pointer: None });
    }

    /// Brings particles and their trails within the walls, so that no stroke is left outside.
    fn gather(&mut self) {
        let Walls { min, max } = self.emitter.walls;
        for Particle { body, history, .. } in &mut self.emitter.particles {
            for point in history.iter_mut().chain([&mut body.position]) {
                *point = point.max(min).min(max);
            }
        }
    }
}

fn setup(scene: &Scene, first_rng: Xoshiro256PlusPlus) -> Setup {
    let Scene { limits, interval, capacity, radius, .. } = *scene;
    Setup { limits, interval, capacity, radius, first_rng }
}

impl Sketch for Trails {
    const NAME: &'static str = "memory";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] =
        &["x", "y", "vx", "vy", "age", "points", "oldest_x", "oldest_y"];
    const HAS_TRAILS: bool = true;

    type Scene = Scene;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), cast: &Cast) -> Result<Scene, InputError> {
        let design = cast.call(|look: &Look| (look.design)());
        Scene::read(keys, design.unwrap_or_else(Look::RIBBONS.design))
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        let walls = Walls::inside(size, scene.radius).ok_or(TooSmall)?;
        let rng = cast.call(|births: &Births| (births.generator)(seed));
        let setup = setup(&scene, rng.unwrap_or_else(|| Xoshiro256PlusPlus::seed_from_u64(seed)));
        let emitter = Emitter::new(setup, walls);
        let mut trails =
            Self { rules: Rules::new(cast, scene), emitter, seed, size, can_steer: false };
        trails.open();
        Ok(trails)
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        Walls::inside(self.size, scene.radius).ok_or(TooSmall)?;
        self.rules = Rules::new(Rc::clone(&self.rules.cast), scene);
        let Emitter { setup: old, clock, cadence, particles, .. } = &mut self.emitter;
        particles
            .iter_mut()
            .for_each(|particle| particle.lifetime = self.rules.scene.design.lifetime);
        *old = setup(&scene, old.first_rng.clone());
        set_limits(clock, scene.limits);
        (cadence.interval, cadence.capacity) = (scene.interval, scene.capacity);
        cadence.waited = cadence.waited.min(scene.interval - scene.limits.step());
        self.resize(self.size)
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        let resize = |controls: &Controls| (controls.resize)(&mut self.emitter, size);
        if let Some(result) = self.rules.cast.call(resize) {
            result.map_err(|_| TooSmall)?;
        } else {
            let walls = Walls::inside(size, self.emitter.setup.radius).ok_or(TooSmall)?;
            (self.emitter.walls, self.emitter.origin) = (walls, size / 2.0);
        }
        self.size = size;
        self.gather();
        Ok(())
    }

    fn reset(&mut self) {
        let reset = |controls: &Controls| (controls.reset)(&mut self.emitter);
        if self.rules.cast.call(reset).is_some() {
            self.open();
        } else if let Ok(restarted) =
            Self::new(Rc::clone(&self.rules.cast), self.rules.scene, self.seed, self.size)
        {
            *self = restarted;
        }
    }

    fn origin(&self) -> Vec2 {
        self.emitter.origin
    }

    fn steer(&mut self, target: Vec2) {
        self.run_frame(Frame { seconds: 0.0, pointer: Some(target) });
    }

    fn step(&mut self) {
        self.rules.step(&mut self.emitter);
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.emitter.clock
    }

    fn frame(&mut self, seconds: f64, paused: bool) {
        self.run_frame(Frame { seconds, pointer: None });
        if !self.can_steer
            && !paused
            && let Ok(advance) = self.rules.advance(&mut self.emitter.clock, seconds)
        {
            (0..advance.steps).for_each(|_| self.step());
        }
    }

    fn set_paused(&mut self, paused: bool) {
        let set = |controls: &Controls| (controls.set_paused)(&mut self.emitter, paused);
        if self.rules.cast.call(set).is_none() {
            self.emitter.paused = paused;
        }
    }

    fn tick(&self) -> u64 {
        self.emitter.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        let points = self.emitter.particles.iter().map(|particle| particle.history.len() as u64);
        vec![("born", self.emitter.born), ("points", points.sum())]
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        for Particle { id, body, history, .. } in &self.emitter.particles {
            let (at, velocity, oldest) =
                (body.position, body.velocity, history.front().unwrap_or(&body.position));
            let values = [
                at.x,
                at.y,
                velocity.x,
                velocity.y,
                body.age,
                history.len() as f32,
                oldest.x,
                oldest.y,
            ];
            visitor(*id, &values.map(f64::from));
        }
    }

    fn script() -> Script {
        script::script()
    }

    fn draw(&self, view: View) -> Canvas {
        let (Rules { cast, scene, shows_chart }, emitter) = (&self.rules, &self.emitter);
        let design = &scene.design;
        let mut canvas = Canvas::new(design.background);
        let mut draw_all = |part: fn(&Look) -> Draw| {
            for particle in &emitter.particles {
                if cast.call(|look| part(look)(&mut canvas, particle, scene.radius)).is_none() {
                    part(&Look::RIBBONS)(&mut canvas, particle, scene.radius);
                }
            }
        };
        if !view.reduced_motion {
            draw_all(|look| look.draw_trail);
        }
        draw_all(|look| look.draw_head);
        if self.can_steer {
            let ink =
                if design.background.luminance() < 0.18 { Color::WHITE } else { Color::BLACK };
            canvas.ring(
                emitter.origin,
                scene.radius * 0.9,
                scene.radius * 0.1,
                ink.with_alpha(0.7),
            );
        }
        if *shows_chart {
            chart::draw(&mut canvas, cast, view.size);
        }
        canvas
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Trails>(answers)
}
