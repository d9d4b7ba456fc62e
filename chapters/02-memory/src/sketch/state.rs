//! The emitter, driven by the student's controls, or by rough ones until those are written.

use particle_model::{Vec2, Walls};
use particle_sketch::{Context, TooSmall, set_limits};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use super::{rules, scene::Scene};
use crate::{
    sections::{cadence::Births, controls::Controls},
    types::{Emitter, Frame, Particle, Parts, Setup},
};

pub struct State {
    pub emitter: Emitter,
    pub can_steer: bool,
}

pub fn fits(scene: &Scene, size: Vec2) -> bool {
    Walls::inside(size, scene.radius).is_some()
}

fn setup(scene: &Scene, first_rng: Xoshiro256PlusPlus) -> Setup {
    let Scene { limits, interval, capacity, radius, .. } = *scene;
    Setup { limits, interval, capacity, radius, first_rng }
}

impl State {
    pub fn new(context: &Context<Scene>) -> Self {
        let Context { cast, scene, seed, size, .. } = context;
        let walls = Walls::inside(*size, scene.radius).expect("the viewport fits");
        let rng = cast.call(|births: &Births| (births.generator)(*seed));
        let setup = setup(scene, rng.unwrap_or_else(|| Xoshiro256PlusPlus::seed_from_u64(*seed)));
        let mut state = Self { emitter: Emitter::new(setup, walls), can_steer: false };
        state.open(context);
        state
    }

    fn open(&mut self, context: &Context<Scene>) {
        rules::open(context, &mut self.emitter);
        // An empty frame finds out whether there are controls to draw the origin for.
        self.run_controls(context, 0.0, None);
    }

    pub fn run_controls(&mut self, context: &Context<Scene>, seconds: f64, pointer: Option<Vec2>) {
        let frame = Frame { seconds, pointer };
        let parts = Parts {
            advance: &|clock, seconds| rules::advance(context, clock, seconds),
            step: &|emitter| rules::step(context, emitter),
        };
        let run = |controls: &Controls| (controls.frame)(&mut self.emitter, frame, &parts);
        self.can_steer = context.cast.call(run).is_some();
    }

    pub fn frame(&mut self, context: &Context<Scene>, seconds: f64, paused: bool) {
        self.run_controls(context, seconds, None);
        if !self.can_steer
            && !paused
            && let Ok(advance) = rules::advance(context, &mut self.emitter.clock, seconds)
        {
            (0..advance.steps).for_each(|_| rules::step(context, &mut self.emitter));
        }
    }

    pub fn set_paused(&mut self, context: &Context<Scene>, paused: bool) {
        let set = |controls: &Controls| (controls.set_paused)(&mut self.emitter, paused);
        if context.cast.call(set).is_none() {
            self.emitter.paused = paused;
        }
    }

    pub fn take_scene(&mut self, context: &mut Context<Scene>, _: &Scene) {
        let (Emitter { setup: old, clock, cadence, particles, .. }, scene) =
            (&mut self.emitter, &context.scene);
        particles.iter_mut().for_each(|particle| particle.lifetime = scene.design.lifetime);
        *old = setup(scene, old.first_rng.clone());
        set_limits(clock, scene.limits);
        (cadence.interval, cadence.capacity) = (scene.interval, scene.capacity);
        cadence.waited = cadence.waited.min(scene.interval - scene.limits.step());
        // The scene fits, so only a wrong answer refuses, and the walls then show it.
        _ = self.resize(context);
    }

    pub fn resize(&mut self, context: &mut Context<Scene>) -> Result<(), TooSmall> {
        let (emitter, size) = (&mut self.emitter, context.size);
        if let Some(result) =
            context.cast.call(|controls: &Controls| (controls.resize)(emitter, size))
        {
            result.map_err(|_| TooSmall)?;
        } else {
            let walls = Walls::inside(size, emitter.setup.radius).ok_or(TooSmall)?;
            (emitter.walls, emitter.origin) = (walls, size / 2.0);
        }
        // No stroke of a particle or its trail may be left outside the walls.
        let Walls { min, max } = emitter.walls;
        for Particle { body, history, .. } in &mut emitter.particles {
            for point in history.iter_mut().chain([&mut body.position]) {
                *point = point.max(min).min(max);
            }
        }
        Ok(())
    }

    pub fn reset(&mut self, context: &mut Context<Scene>) {
        if context.cast.call(|controls: &Controls| (controls.reset)(&mut self.emitter)).is_some() {
            self.open(context);
        } else if fits(&context.scene, context.size) {
            *self = Self::new(context);
        }
    }
}
