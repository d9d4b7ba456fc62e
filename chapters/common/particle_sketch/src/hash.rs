//! The hashes in tables. They are FNV-1a, which unlike `std`'s hasher will never change.

use std::fmt;

use crate::Sketch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hash(pub u64);

impl Default for Hash {
    fn default() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }
}

impl Hash {
    /// A table's `numbers`.
    pub fn of(sketch: &impl Sketch) -> Self {
        let mut numbers = Self::default();
        sketch.visit(&mut |number, values| numbers.add_particle(number, values));
        numbers
    }

    pub fn add_bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }

    pub fn add_particle(&mut self, number: u64, values: &[f64]) {
        let words = [number].into_iter().chain(values.iter().map(|value| value.to_bits()));
        self.add_bytes(words.flat_map(u64::to_le_bytes));
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
