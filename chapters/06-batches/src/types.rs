//! The types that the exercises of this chapter use.

use particle_check::unit;
use particle_draw::{Color, Vertex};
use particle_model::Vec2;
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

/// A particle on the stage. The stage goes from −1 to 1 on each axis, and y points down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// The position of its centre, in units.
    pub position: Vec2,
    /// Its velocity, in units/s.
    pub velocity: Vec2,
    /// Half of its width, in units.
    pub size: f32,
    /// Its colour.
    pub color: Color,
}

/// A random number generator.
#[derive(Clone, Debug)]
pub struct Chance {
    rng: Xoshiro256PlusPlus,
    /// If this is set, every sample uses this fraction instead of a random fraction.
    held: Option<f32>,
    /// One future sample that is not random: the number of samples before it, and its fraction.
    fixed: Option<(u32, f32)>,
}

impl Chance {
    /// Makes a generator. The same seed always gives the same numbers.
    #[must_use]
    pub fn seeded(seed: u64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), held: None, fixed: None }
    }

    /// Samples a number from `least` to `most`. All values are equally likely.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        let fixed = self.fixed.filter(|(before, _)| *before == 0).map(|(_, fraction)| fraction);
        self.fixed =
            self.fixed.and_then(|(before, fraction)| Some((before.checked_sub(1)?, fraction)));
        least + self.held.or(fixed).unwrap_or_else(|| unit(&mut self.rng)) * (most - least)
    }

    /// Returns one item of `choices`. All items are equally likely.
    ///
    /// # Panics
    ///
    /// If `choices` is empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f32) as usize]
    }

    /// Makes a generator in which one sample is fixed at this `fraction` of its range.
    /// `sample` is the number of that sample, counted from 0.
    pub(crate) fn with_fixed_sample(seed: u64, sample: u32, fraction: f32) -> Self {
        Self { fixed: Some((sample, fraction)), ..Self::seeded(seed) }
    }

    /// Samples one number, and uses it for every sample until the next call. Two answers then make
    /// the same particle, even if they sample their values in a different order.
    #[cfg(feature = "sketch")]
    pub(crate) fn hold(&mut self) {
        self.held = Some(unit(&mut self.rng));
    }
}

/// The two functions from section 6.2 that `fill` must use.
pub struct Quads<'a> {
    /// Returns the four vertices of a particle.
    pub vertices: &'a dyn Fn(&Particle) -> [Vertex; 4],
    /// Takes the index of a quad's first vertex, and returns the six indices of the quad.
    pub indices: &'a dyn Fn(u16) -> [u16; 6],
}
