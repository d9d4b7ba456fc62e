//! The emitter of sections 2.4 and 2.5.

use std::time::Duration;

use particle_model::{Advance, BadFrameTime, Clock, ClockLimits, Vec2, Walls};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::particle::Particle;

/// The rhythm of births.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cadence {
    /// The simulated time from one turn to the next. A step or more.
    pub interval: Duration,
    /// The most particles that may be alive at once.
    pub capacity: usize,
    /// The simulated time since the last turn was due. Between steps it is below `interval`.
    pub waited: Duration,
}

/// The choices that an emitter is built from. Running it never changes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub limits: ClockLimits,
    pub interval: Duration,
    pub capacity: usize,
    /// Of each particle, in pixels.
    pub radius: f32,
    /// The generator before its first number.
    pub first_rng: Xoshiro256PlusPlus,
}

/// A source of particles, and all that it remembers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Emitter {
    pub setup: Setup,
    pub walls: Walls,
    /// Where particles are born. Always within the walls.
    pub origin: Vec2,
    pub paused: bool,
    pub clock: Clock,
    pub cadence: Cadence,
    pub rng: Xoshiro256PlusPlus,
    /// Steps taken so far.
    pub tick: u64,
    /// Particles born so far, dead or alive.
    pub born: u64,
    /// The living, in order of birth.
    pub particles: Vec<Particle>,
}

impl Emitter {
    /// A running emitter with no particles, its origin half way across and two thirds down.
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

/// What has happened outside since the display's last frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// As the system measured it, so it may be nonsense.
    pub seconds: f64,
    /// Where the pointer is, if it has moved. It is finite, but may be outside the viewport.
    pub pointer: Option<Vec2>,
}

/// A viewport is under one particle's diameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall;

/// The chapter's other sections. In the sketch they are yours; in the checks they are stand-ins.
pub struct Parts<'a> {
    pub(crate) advance: &'a dyn Fn(&mut Clock, f64) -> Result<Advance, BadFrameTime>,
    pub(crate) step: &'a dyn Fn(&mut Emitter),
}

impl Parts<'_> {
    /// Section 2.1: spends a frame's time on steps. After an error the clock is as it was.
    pub fn advance(&self, clock: &mut Clock, seconds: f64) -> Result<Advance, BadFrameTime> {
        (self.advance)(clock, seconds)
    }

    /// Sections 2.2 to 2.4: one step of moving, remembering, dying and being born.
    pub fn step(&self, emitter: &mut Emitter) {
        (self.step)(emitter);
    }
}
