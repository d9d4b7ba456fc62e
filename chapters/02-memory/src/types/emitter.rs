//! The emitter of sections 2.4 and 2.5.

use std::time::Duration;

use particle_model::{Advance, BadFrameTime, Clock, ClockLimits, Vec2, Walls};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::particle::Particle;

/// The timing of the births.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cadence {
    /// The simulated time between two births. It is at least one step.
    pub interval: Duration,
    /// The largest number of particles that may be alive at the same time.
    pub capacity: usize,
    /// The simulated time since the last birth was due. Between steps, it is less than `interval`.
    pub waited: Duration,
}

/// The settings from which an emitter is built. Steps and frames never change them.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub limits: ClockLimits,
    pub interval: Duration,
    pub capacity: usize,
    /// The radius of each particle, in pixels.
    pub radius: f32,
    /// The random number generator, in its state before the first sample.
    pub first_rng: Xoshiro256PlusPlus,
}

/// An object that makes particles, together with all of its state.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Emitter {
    pub setup: Setup,
    pub walls: Walls,
    /// The point where particles are born. It is always inside the walls, or on a wall.
    pub origin: Vec2,
    pub paused: bool,
    pub clock: Clock,
    pub cadence: Cadence,
    pub rng: Xoshiro256PlusPlus,
    /// The number of steps taken so far.
    pub tick: u64,
    /// The number of particles born so far, including the particles that have died.
    pub born: u64,
    /// The living particles, in the order of their births.
    pub particles: Vec<Particle>,
}

impl Emitter {
    /// Makes an emitter that has no particles and is not paused.
    ///
    /// Its origin is in the middle between the side walls, two thirds of the way to the floor.
    #[must_use]
    pub fn new(setup: Setup, walls: Walls) -> Self {
        Self {
            walls,
            origin: walls.min + (walls.max - walls.min) * Vec2::new(0.5, 2.0 / 3.0),
            paused: false,
            clock: Clock::new(setup.limits),
            cadence: Cadence {
                interval: setup.interval,
                capacity: setup.capacity,
                waited: Duration::ZERO,
            },
            rng: setup.first_rng.clone(),
            tick: 0,
            born: 0,
            particles: Vec::new(),
            setup,
        }
    }
}

/// The input of one frame: what has happened since the previous frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The length of the frame, as the system measured it. It may be invalid, for example NaN.
    pub seconds: f64,
    /// The position of the mouse pointer, or `None` if the pointer has not moved.
    /// The position is finite, but it may be outside the viewport.
    pub pointer: Option<Vec2>,
}

/// The error for a viewport whose width or height is less than the diameter of a particle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall;

/// Calls the code of the other sections of this chapter.
///
/// In the sketch, it calls your functions. In the checks, it calls test functions.
pub struct Parts<'a> {
    pub(crate) advance: &'a dyn Fn(&mut Clock, f64) -> Result<Advance, BadFrameTime>,
    pub(crate) step: &'a dyn Fn(&mut Emitter),
}

impl Parts<'_> {
    /// Section 2.1: finds how many steps a frame takes. An error does not change the clock.
    pub fn advance(&self, clock: &mut Clock, seconds: f64) -> Result<Advance, BadFrameTime> {
        (self.advance)(clock, seconds)
    }

    /// Sections 2.2 to 2.4: takes one step. It moves the particles, updates their histories,
    /// removes dead particles and makes new particles.
    pub fn step(&self, emitter: &mut Emitter) {
        (self.step)(emitter);
    }
}
