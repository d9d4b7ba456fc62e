//! Spawning: how many particles are born in a tick, and the values of each new particle.

use glam::dvec2;

use super::{
    rules::{LEAST_MASS, Particle, Weather},
    stream::Stream,
};

/// A weather, its random numbers, and the counts of its births so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Emitter {
    /// The weather's numbers. You may change them between ticks.
    pub weather: Weather,
    /// The source of this emitter's random numbers.
    pub stream: Stream,
    /// The accumulator: the fraction of a birth that remains from earlier ticks.
    pub carried: f64,
    /// The number of births so far, which is also the serial number of the newest particle.
    pub born: u64,
    /// The number of births that were refused because there was no space.
    pub refused: u64,
}

impl Emitter {
    /// An emitter before its first tick.
    #[must_use]
    pub const fn new(weather: Weather, stream: Stream) -> Self {
        Self { weather, stream, carried: 0.0, born: 0, refused: 0 }
    }

    /// The number of births that are due in this tick. Call it once per tick.
    pub fn due(&mut self) -> u32 {
        let owed = self.carried + self.weather.rate;
        // Adding 0.1 ten times gives slightly less than 1, but that should still be one birth.
        let due = (owed + 1e-9).floor();
        self.carried = owed - due;
        due as u32
    }

    /// Makes a new particle with random values. (Here `draw` means to sample, not to paint.)
    ///
    /// It samples x, y, vx, vy, mass and life from the stream, in that order. A quantity whose
    /// half-range (`width`) is zero uses no random number. The caller must update `born` and
    /// `refused`.
    pub fn draw(&mut self, tick: u64, serial: u64) -> Particle {
        let Weather { at, velocity, mass, life, .. } = self.weather;
        let mut around = |middle: f64, width: f64| match width {
            0.0 => middle,
            _ => middle + (2.0 * self.stream.unit() - 1.0) * width,
        };
        let position = dvec2(around(at.middle.x, at.width.x), around(at.middle.y, at.width.y));
        let vx = around(velocity.middle.x, velocity.width.x);
        let vy = around(velocity.middle.y, velocity.width.y);
        let mass = around(mass.middle, mass.width).max(LEAST_MASS);
        let life = (f64::from(life.middle) + around(0.0, life.width.into()).round()).max(1.0);
        Particle {
            serial,
            position,
            velocity: dvec2(vx, vy),
            mass,
            born: tick,
            dies: tick + life as u64,
        }
    }
}
