//! A weather's numbers, and how they move and colour a particle.

use glam::DVec2;

use super::field::Rgba;

/// No particle is lighter, whatever its weather's spread.
pub const LEAST_MASS: f64 = 0.05;

/// A quantity that is drawn at birth: `middle`, give or take up to `width`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread<T> {
    /// The average.
    pub middle: T,
    /// How far it may lie to either side. Never negative.
    pub width: T,
}

/// All that makes one weather unlike another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weather {
    /// Which of a seed's streams of random numbers is this weather's.
    pub stream: u32,
    /// Where particles are born.
    pub at: Spread<DVec2>,
    /// Births a tick, whole or not.
    pub rate: f64,
    /// At birth, in pixels a tick.
    pub velocity: Spread<DVec2>,
    /// In any unit, so long as `push` and `air` use the same.
    pub mass: Spread<f64>,
    /// In ticks.
    pub life: Spread<u32>,
    /// Weight for each unit of mass.
    pub gravity: DVec2,
    /// A force that is the same for any mass.
    pub push: DVec2,
    /// The force against the motion, for each pixel a tick of speed.
    pub air: f64,
    /// The colour at birth.
    pub start_color: Rgba,
    /// The colour at death.
    pub end_color: Rgba,
    /// A particle's width and height in the picture.
    pub pixels: [u32; 2],
}

/// One drop, ember, grain or flake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Particle {
    /// Its place in its weather's order of births, from 1.
    pub serial: u64,
    /// In pixels, with y down.
    pub position: DVec2,
    /// In pixels a tick.
    pub velocity: DVec2,
    /// At least [`LEAST_MASS`].
    pub mass: f64,
    /// The tick of its birth.
    pub born: u64,
    /// The tick at whose end it is retired.
    pub dies: u64,
}

impl Weather {
    /// Moves a particle on by one tick, under its weight, the push and the air.
    ///
    /// ```
    /// # use particle_model::weather::{Particle, Weather, dvec2};
    /// let mut drop = Particle { mass: 1.0, ..Particle::default() };
    /// (0..500).for_each(|_| Weather::RAIN.advance(&mut drop));
    /// assert!(drop.velocity.abs_diff_eq(dvec2(2.0, 7.0), 1e-9));
    /// ```
    #[inline]
    pub fn advance(&self, particle: &mut Particle) {
        let force = particle.mass * self.gravity + self.push - self.air * particle.velocity;
        particle.velocity += force / particle.mass;
        particle.position += particle.velocity;
    }

    /// The least mass that a particle can be born with.
    #[must_use]
    pub fn lightest(&self) -> f64 {
        (self.mass.middle - self.mass.width).max(LEAST_MASS)
    }

    /// Whether every particle's speed stays bounded. With `air` over twice the mass, a tick turns a
    /// velocity round and makes it larger.
    #[must_use]
    pub fn is_stable(&self) -> bool {
        // The allowance is for a subtraction such as 0.3 − 0.1, which falls short of 0.2.
        self.air / self.lightest() <= 2.0 + 1e-12
    }

    /// A particle's colour at `tick`.
    #[must_use]
    pub fn color(&self, particle: &Particle, tick: u64) -> Rgba {
        let life = particle.dies.saturating_sub(particle.born).max(1);
        let share = tick.saturating_sub(particle.born).min(life) as f32 / life as f32;
        std::array::from_fn(|part| {
            self.start_color[part] + (self.end_color[part] - self.start_color[part]) * share
        })
    }
}
