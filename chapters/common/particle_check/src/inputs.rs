//! Inputs drawn from a seed. Early cases get round numbers, so the first failure is easy to follow.

use std::ops::RangeInclusive;

use particle_model::{
    Vec2, vec2,
    weather::{DVec2, dvec2},
};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

pub(crate) const CASES: u32 = 120;
const CASES_PER_DIGIT: u32 = 30;

#[derive(Clone)]
pub struct Inputs {
    rng: Xoshiro256PlusPlus,
    pub(crate) case: u32,
    /// How many numbers have been taken.
    pub(crate) taken: usize,
    /// The one number that is replaced by another, to see what depends on it.
    pub(crate) replaced: Option<usize>,
}

impl Inputs {
    /// Each check has a stream of its own, so adding one changes no other's inputs.
    pub(crate) fn new(seed: u64, check: &str) -> Self {
        let mixed = check
            .bytes()
            .fold(seed, |mixed, byte| (mixed ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3));
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(mixed), case: 0, taken: 0, replaced: None }
    }

    pub fn bits(&mut self) -> u64 {
        let (bits, is_replaced) = (self.rng.next_u64(), self.replaced == Some(self.taken));
        self.taken += 1;
        if is_replaced { bits.rotate_left(29) } else { bits }
    }

    pub fn count(&mut self, range: RangeInclusive<u32>) -> u32 {
        let choices = u64::from(range.end() - range.start()) + 1;
        range.start() + (self.bits() % choices) as u32
    }

    /// A length for a list: short in early cases, anywhere in `range` in late ones.
    pub fn length(&mut self, range: RangeInclusive<u32>) -> u32 {
        let spread = (range.end() - range.start()) * (self.case + 1);
        self.count(*range.start()..=range.start() + spread.div_ceil(CASES))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.bits() % choices.len() as u64) as usize]
    }

    /// A number of one significant digit in early cases, and four in late ones.
    pub fn number(&mut self, range: RangeInclusive<f32>) -> f32 {
        let (least, most) = range.into_inner();
        let unit = unit_of(self.bits());
        let decimals = (self.case / CASES_PER_DIGIT) as usize;
        let rounded = format!("{:.decimals$e}", least + unit * (most - least));
        rounded.parse::<f32>().expect("a float reads back").clamp(least, most)
    }

    /// The `f64` that is written with the same few digits as [`Self::number`]'s.
    pub fn precise(&mut self, range: RangeInclusive<f32>) -> f64 {
        self.number(range).to_string().parse().expect("a float reads back")
    }

    pub fn precise_vector(&mut self, range: RangeInclusive<f32>) -> DVec2 {
        dvec2(self.precise(range.clone()), self.precise(range))
    }

    /// Red, green, blue and opacity.
    pub fn color(&mut self) -> [f32; 4] {
        [(); 4].map(|()| self.number(0.0..=1.0))
    }

    /// A generator for an answer to draw from.
    pub fn rng(&mut self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.bits())
    }

    pub fn vector(&mut self, range: RangeInclusive<f32>) -> Vec2 {
        vec2(self.number(range.clone()), self.number(range))
    }
}

/// The generator's next number, from 0 up to but not including 1.
pub fn unit(rng: &mut impl Rng) -> f32 {
    unit_of(rng.next_u64())
}

fn unit_of(bits: u64) -> f32 {
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// Runs `work` with random numbers that come from a list, round and round, and counts them.
pub fn dealing<N: Copy, T>(
    numbers: &[N],
    work: impl FnOnce(&mut dyn FnMut() -> N) -> T,
) -> (T, usize) {
    let mut dealt = 0;
    let result = work(&mut || {
        dealt += 1;
        numbers[(dealt - 1) % numbers.len()]
    });
    (result, dealt)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(seed: u64, case: u32) -> Vec<f32> {
        let mut inputs = Inputs { case, ..Inputs::new(seed, "a check") };
        (0..200).map(|_| inputs.number(12.0..=95.0)).collect()
    }

    #[test]
    fn a_seed_fixes_the_inputs_and_zero_is_a_seed() {
        assert_eq!(numbers(0, 99), numbers(0, 99));
        assert_ne!(numbers(0, 99), numbers(1, 99));
    }

    #[test]
    fn early_numbers_are_round_and_all_are_in_range() {
        assert!(numbers(3, 0).iter().all(|&n| n % 10.0 == 0.0 || n == 12.0 || n == 95.0));
        let late = numbers(3, CASES - 1);
        assert!(late.iter().all(|n| (12.0..=95.0).contains(n)));
        assert!(late.iter().any(|n| n.fract() != 0.0));
    }
}
