//! A weather's numbers, and how they move and colour a particle.

use glam::DVec2;

use super::field::Rgba;

/// The minimum mass of a particle. A smaller random mass is replaced by this value.
pub const LEAST_MASS: f64 = 0.05;

/// A quantity that is sampled when a particle is born, from `middle - width` to `middle + width`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread<T> {
    /// The middle of the range, which is also the average.
    pub middle: T,
    /// The half-range: how far a random value may be from `middle`. It is never negative.
    pub width: T,
}

/// All the numbers that make one weather different from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weather {
    /// The number of the random stream that this weather uses. One seed has many streams.
    pub stream: u32,
    /// Where particles are born, in pixels.
    pub at: Spread<DVec2>,
    /// Births per tick. It does not have to be a whole number.
    pub rate: f64,
    /// The velocity at birth, in pixels per tick.
    pub velocity: Spread<DVec2>,
    /// The mass. Any unit works, if `push` and `air` use the same unit of mass.
    pub mass: Spread<f64>,
    /// The life: the lifetime, in ticks.
    pub life: Spread<u32>,
    /// The acceleration of gravity, in pixels/tick². A particle's weight is `mass * gravity`.
    pub gravity: DVec2,
    /// The wind force. It is the same for every mass.
    pub push: DVec2,
    /// The drag coefficient: force per unit of velocity. The drag force is `-air * velocity`.
    pub air: f64,
    /// The colour at birth.
    pub start_color: Rgba,
    /// The colour at death.
    pub end_color: Rgba,
    /// A particle's width and height in the image, in pixels.
    pub pixels: [u32; 2],
}

/// One raindrop, spark, pollen grain or snowflake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Particle {
    /// Its serial number: 1 for the first particle of its weather, 2 for the second, and so on.
    pub serial: u64,
    /// The position, in pixels. y increases downwards.
    pub position: DVec2,
    /// The velocity, in pixels per tick.
    pub velocity: DVec2,
    /// The mass, which is at least [`LEAST_MASS`].
    pub mass: f64,
    /// The tick in which it was born.
    pub born: u64,
    /// Its death tick. The particle is removed at the end of that tick.
    pub dies: u64,
}

impl Weather {
    /// Runs one tick for a particle. The forces on it are its weight, the wind force and drag.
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

    /// The smallest mass that a particle can be born with.
    #[must_use]
    pub fn lightest(&self) -> f64 {
        (self.mass.middle - self.mass.width).max(LEAST_MASS)
    }

    /// Whether the simulation is stable, so that no particle's speed grows without limit.
    ///
    /// If `air` is more than twice the mass, the velocity diverges: its difference from the
    /// terminal velocity changes sign and grows in every tick.
    #[must_use]
    pub fn is_stable(&self) -> bool {
        // The small tolerance is for rounding: 0.3 − 0.1 gives slightly less than 0.2.
        self.air / self.lightest() <= 2.0 + 1e-12
    }

    /// A particle's colour at `tick`, by linear interpolation with its life fraction.
    #[must_use]
    pub fn color(&self, particle: &Particle, tick: u64) -> Rgba {
        let life = particle.dies.saturating_sub(particle.born).max(1);
        let share = tick.saturating_sub(particle.born).min(life) as f32 / life as f32;
        std::array::from_fn(|part| {
            self.start_color[part] + (self.end_color[part] - self.start_color[part]) * share
        })
    }
}
