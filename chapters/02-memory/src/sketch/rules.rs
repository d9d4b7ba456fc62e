//! One step of the emitter, from the sections that are written. It does without the others.

use std::rc::Rc;

use particle_model::{Advance, BadFrameTime, Body, Clock, Forces, Vec2, bounce, step, try_update};
use particle_sketch::{Cast, unit};

use super::scene::Scene;
use crate::{
    Design, Emitter, Particle,
    sections::{cadence::Births, clock::Pace, design::Look, expiry::Expiry, history::History},
};

/// However wrong an answer is, the window must stay alive.
const MAX_STEPS_A_FRAME: u32 = 200;
const MAX_PARTICLES: usize = 600;
const MAX_HISTORY: usize = 400;

pub struct Rules {
    pub cast: Rc<Cast>,
    pub scene: Scene,
    pub shows_chart: bool,
}

impl Rules {
    pub fn new(cast: Rc<Cast>, scene: Scene) -> Self {
        let has_design = || cast.call(|look: &Look| !look.is_the_starter()) == Some(true);
        let shows_chart = scene.clock_chart.unwrap_or_else(|| cast.fails("clock") || !has_design());
        Self { cast, scene, shows_chart }
    }

    pub fn advance(&self, clock: &mut Clock, seconds: f64) -> Result<Advance, BadFrameTime> {
        let written = self.cast.call(|Pace(advance)| advance(clock, seconds));
        let advance = written.unwrap_or_else(|| clock.advance(seconds))?;
        Ok(Advance { steps: advance.steps.min(MAX_STEPS_A_FRAME), ..advance })
    }

    pub fn step(&self, emitter: &mut Emitter) {
        emitter.tick += 1;
        self.age(emitter);
        let (step, live) = (self.scene.limits.step(), emitter.particles.len());
        match self.cast.call(|births: &Births| (births.birth_due)(&mut emitter.cadence, step, live))
        {
            Some(true) if live < MAX_PARTICLES => self.launch(emitter),
            // With no cadence yet, the opening is all there is to watch: play it again.
            None if live == 0 => self.open(emitter),
            _ => {}
        }
    }

    /// Puts the first particles in flight, so that step 0 already has trails to show.
    pub fn open(&self, emitter: &mut Emitter) {
        let steps_apart = self.scene.interval.as_secs_f32().min(0.2) / self.scene.limits.dt();
        for _ in 0..self.scene.opening.min(self.scene.capacity) {
            (0..steps_apart.round() as u32).for_each(|_| self.age(emitter));
            self.launch(emitter);
        }
    }

    fn age(&self, emitter: &mut Emitter) {
        let Design { acceleration, drag_rate, restitution, .. } = self.scene.design;
        let (forces, dt) = (Forces { acceleration, drag_rate }, self.scene.limits.dt());
        for Particle { body, history, .. } in &mut emitter.particles {
            if try_update(body, |body| step(body, forces, dt)).is_ok() {
                bounce(body, emitter.walls, restitution);
            }
            let sizes = [("a history of", history.len()), ("a cap of", self.scene.history)];
            self.cast.call_given(&sizes, |answer: &History| {
                (answer.remember)(history, body.position, self.scene.history)
            });
            history.drain(..history.len().saturating_sub(MAX_HISTORY));
        }
        self.cast.call(|expiry: &Expiry| (expiry.remove_dead)(&mut emitter.particles));
    }

    fn launch(&self, emitter: &mut Emitter) {
        emitter.born += 1;
        let angle = self.scene.spread * (2.0 * unit(&mut emitter.rng) - 1.0);
        let velocity = Vec2::NEG_Y.rotate(Vec2::from_angle(angle)) * self.scene.design.launch_speed;
        let (id, origin, lifetime) = (emitter.born, emitter.origin, self.scene.design.lifetime);
        let written =
            self.cast.call(|answer: &History| (answer.newborn)(id, origin, velocity, lifetime));
        let bare =
            || Particle { id, body: Body::new(origin, velocity), lifetime, ..Particle::default() };
        emitter.particles.push(written.unwrap_or_else(bare));
    }
}
