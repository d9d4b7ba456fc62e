//! One frame of the fountain, from the sections that are written. It does without the others.

use std::cell::RefCell;

use particle_model::{Body, Forces, Mortal, step};
use particle_sketch::{Cast, Random};

use super::scene::MOST_PARTICLES;
use crate::{
    sections::{fade::Fade, frame::Frame, rate::Rate, spawn::Spawn},
    types::{Fountain, Particle, Parts},
};

pub struct Emitter {
    pub random: Random,
    pub carried: f32,
    pub born: u64,
    pub dropped: u64,
    /// Each particle's place in the order of births, for which its 44 bytes have no room.
    pub numbers: Vec<u64>,
}

impl Emitter {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), carried: 0.0, born: 0, dropped: 0, numbers: Vec::new() }
    }

    pub fn frame(
        &mut self,
        cast: &Cast,
        particles: &mut Vec<Particle>,
        fountain: &Fountain,
        dt: f32,
    ) {
        // All the room at once, so that no later frame allocates.
        particles.reserve_exact(fountain.max_particles.saturating_sub(particles.len()));
        self.numbers.reserve_exact(fountain.max_particles.saturating_sub(self.numbers.len()));
        let mut alive = particles.iter().map(|particle| !particle.is_dead());
        self.numbers.retain(|_| alive.next() == Some(true));

        let this = RefCell::new(&mut *self);
        let parts = Parts {
            spawn: &|particles, dt| this.borrow_mut().spawn(cast, particles, fountain, dt),
            fade: &|particle| _ = cast.call(|answer: &Fade| (answer.fade)(particle, fountain)),
        };
        if cast.call(|answer: &Frame| (answer.frame)(particles, fountain, dt, &parts)).is_none() {
            // Rough: the dead keep their room from this frame's births, and fading is a frame late.
            (parts.spawn)(particles, dt);
            particles.retain_mut(|particle| {
                let was_alive = !particle.is_dead();
                (parts.fade)(particle);
                let mut body =
                    Body { age: particle.age, ..Body::new(particle.position, particle.velocity) };
                step(&mut body, Forces { acceleration: fountain.gravity, drag_rate: 0.0 }, dt);
                (particle.position, particle.velocity, particle.age) =
                    (body.position, body.velocity, body.age);
                was_alive
            });
        }
        // However wrong an answer is, the window must stay alive.
        particles.truncate(MOST_PARTICLES as usize);
        self.numbers.resize(particles.len(), 0);
    }

    fn spawn(&mut self, cast: &Cast, particles: &mut Vec<Particle>, fountain: &Fountain, dt: f32) {
        let due =
            cast.call(|Rate(births_due)| births_due(&mut self.carried, fountain.spawn_rate, dt));
        let due = due.unwrap_or((fountain.spawn_rate * dt) as u32).min(4 * MOST_PARTICLES);
        let (before, mut random) = (particles.len(), || self.random.unit());
        if cast
            .call(|answer: &Spawn| (answer.spawn)(particles, due, fountain, &mut random))
            .is_none()
        {
            let Fountain { position, initial_velocity: velocity, lifetime, .. } = *fountain;
            let (size, color) = (fountain.start_size, fountain.start_color);
            let twin = Particle { position, velocity, age: 0.0, lifetime, size, color };
            particles.resize(before + due as usize, twin);
        }
        let born = particles.len().saturating_sub(before) as u64;
        self.numbers.extend(self.born + 1..=self.born + born);
        self.born += born;
        self.dropped += u64::from(due).saturating_sub(born);
    }
}
