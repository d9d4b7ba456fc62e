//! What the chapter's exercises are given.

use particle_check::unit;
use particle_draw::{Color, Vertex};
use particle_model::Vec2;
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

/// On a stage that runs from −1 to 1 on each axis, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Of its centre.
    pub position: Vec2,
    /// In the stage's units a second.
    pub velocity: Vec2,
    /// Half its width.
    pub size: f32,
    /// Its paint.
    pub color: Color,
}

/// A source of random choices.
#[derive(Clone, Debug)]
pub struct Chance {
    rng: Xoshiro256PlusPlus,
    /// What every draw gives, while it is held.
    held: Option<f32>,
    /// One draw to come that is fixed: how many come before it, and what it gives.
    fixed: Option<(u32, f32)>,
}

impl Chance {
    /// The same seed gives the same choices.
    #[must_use]
    pub fn seeded(seed: u64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), held: None, fixed: None }
    }

    /// A new number from `least` up to `most`, all equally likely.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        let fixed = self.fixed.filter(|(before, _)| *before == 0).map(|(_, share)| share);
        self.fixed = self.fixed.and_then(|(before, share)| Some((before.checked_sub(1)?, share)));
        least + self.held.or(fixed).unwrap_or_else(|| unit(&mut self.rng)) * (most - least)
    }

    /// One of `choices`, all equally likely.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f32) as usize]
    }

    /// One whose draw number `draw`, from 0, lies at this `share` of its range.
    pub(crate) fn with_fixed_draw(seed: u64, draw: u32, share: f32) -> Self {
        Self { fixed: Some((draw, share)), ..Self::seeded(seed) }
    }

    /// Draws one number, and gives it for all the draws until the next call. Two answers then make
    /// the same particle, in whichever order they draw.
    #[cfg(feature = "sketch")]
    pub(crate) fn hold(&mut self) {
        self.held = Some(unit(&mut self.rng));
    }
}

/// The last section, as `fill` is handed it.
pub struct Quads<'a> {
    /// A particle's four vertices.
    pub vertices: &'a dyn Fn(&Particle) -> [Vertex; 4],
    /// The six indices of a quad, from the index of its first vertex.
    pub indices: &'a dyn Fn(u16) -> [u16; 6],
}
