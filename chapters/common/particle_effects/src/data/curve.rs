//! A value that changes during a particle's life.

use serde::{Deserialize, Deserializer, de::Error};

use super::values::Rgba;

/// Keyframes, in order of time. A key's time is the fraction of the life that has passed.
///
/// In TOML it is a list such as `[[0, 1], [0.2, 3], [1, 0]]`, or one value that never changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve<T>(pub Vec<(f32, T)>);

/// What a [`Curve`] can hold.
pub trait Mix: Copy {
    /// How a curve of this type is written in TOML, for an error message.
    #[doc(hidden)]
    const EXAMPLE: &str;

    /// Linear interpolation: `self` if `fraction` is 0, and `other` if it is 1.
    #[must_use]
    fn mix(self, other: Self, fraction: f32) -> Self;
}

impl Mix for f32 {
    const EXAMPLE: &str = "a number, or keys such as [[0, 1], [1, 0.5]]";

    fn mix(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }
}

impl Mix for Rgba {
    const EXAMPLE: &str =
        "a colour such as \"#FF8800\", or keys such as [[0, \"#FF8800\"], [1, \"#FF000000\"]]";

    fn mix(self, other: Self, fraction: f32) -> Self {
        Self([0, 1, 2, 3].map(|part| self.0[part].mix(other.0[part], fraction)))
    }
}

impl<T: Mix> Curve<T> {
    /// The value at `time`, or `None` if there are no keys. Two keys at one time make a jump, and
    /// the later key counts at that time.
    ///
    /// ```
    /// let curve = particle_effects::Curve(vec![(0.0, 2.0), (0.5, 4.0), (0.5, 0.0)]);
    /// assert_eq!([0.25, 0.5, 1.0].map(|time| curve.sample(time)), [3.0, 0.0, 0.0].map(Some));
    /// ```
    #[must_use]
    pub fn sample(&self, time: f32) -> Option<T> {
        let (passed, coming) = self.0.split_at(self.0.partition_point(|key| key.0 <= time));
        match (passed.last(), coming.first()) {
            (Some(&(start, from)), Some(&(end, to))) => {
                Some(from.mix(to, (time - start) / (end - start)))
            }
            (last, first) => last.or(first).map(|key| key.1),
        }
    }
}

impl<T> From<T> for Curve<T> {
    fn from(value: T) -> Self {
        Self(vec![(0.0, value)])
    }
}

impl<'de, T: Mix + Deserialize<'de>> Deserialize<'de> for Curve<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written<T> {
            Constant(T),
            Keys(Vec<(f32, T)>),
        }
        match Written::deserialize(deserializer) {
            Ok(Written::Constant(value)) => Ok(Self(vec![(0.0, value)])),
            Ok(Written::Keys(keys)) => Ok(Self(keys)),
            Err(_) => Err(Error::custom(format!("must be {}", T::EXAMPLE))),
        }
    }
}
