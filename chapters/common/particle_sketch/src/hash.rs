//! The hashes in tables. They are FNV-1a, which unlike `std`'s hasher will never change.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hash(pub u64);

impl Default for Hash {
    fn default() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }
}

impl Hash {
    /// A table's `numbers`, of the particles that `visit` shows.
    pub fn of(visit: impl FnOnce(&mut dyn FnMut(u64, &[f64]))) -> Self {
        let mut hash = Self::default();
        visit(&mut |number, values| {
            let words = [number].into_iter().chain(values.iter().map(|value| value.to_bits()));
            hash.add_bytes(words.flat_map(u64::to_le_bytes));
        });
        hash
    }

    pub fn add_bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
