//! Births: how many are due, and what each is like.

use glam::dvec2;

use super::{
    rules::{LEAST_MASS, Particle, Weather},
    stream::Stream,
};

/// A weather, and how far its births have got.
#[derive(Clone, Debug, PartialEq)]
pub struct Emitter {
    /// Its numbers, which may change between ticks.
    pub weather: Weather,
    /// Its random numbers.
    pub stream: Stream,
    /// The fraction of a birth that is left from earlier ticks.
    pub carried: f64,
    /// Births so far, and so the last serial number.
    pub born: u64,
    /// Births that were due and found no room.
    pub refused: u64,
}

impl Emitter {
    /// An emitter before its first tick.
    #[must_use]
    pub const fn new(weather: Weather, stream: Stream) -> Self {
        Self { weather, stream, carried: 0.0, born: 0, refused: 0 }
    }

    /// The number of births that this tick is due. Call it once a tick.
    pub fn due(&mut self) -> u32 {
        let owed = self.carried + self.weather.rate;
        // Ten times 0.1 adds up to a hair under 1, which should still be a birth.
        let due = (owed + 1e-9).floor();
        self.carried = owed - due;
        due as u32
    }

    /// Draws a newborn from the stream: x, y, vx, vy, mass and life, in that order. A quantity of
    /// width zero takes no draw. The counts are the caller's to keep.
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
