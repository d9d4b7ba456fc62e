//! Counts, pairs, ranges and colours, as people write them.

use serde::{Deserialize, Deserializer, de::Error};

/// Accepts `3.0` and `1e3` too.
pub fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let fits = |number: &f64| f64::from(*number as u32) == *number;
    let number = f64::deserialize(deserializer).ok().filter(fits);
    let refusal = || Error::custom("must be a whole number above 0, and at most 1000000");
    number.map(|number| number as u32).ok_or_else(refusal)
}

/// Read as a plain array, `[1, 2, 3]` would silently lose its third number.
#[derive(Deserialize)]
#[serde(untagged, expecting = "must be two numbers, such as [0, 400]")]
enum Pair {
    Two([f32; 2]),
}

pub fn pair<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[f32; 2], D::Error> {
    Pair::deserialize(deserializer).map(|Pair::Two(pair)| pair)
}

pub fn pairs<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<[f32; 2]>, D::Error> {
    let refusal = |_| Error::custom("must be a list of points, such as [[0, 500], [960, 450]]");
    let pairs = Vec::deserialize(deserializer).map_err(refusal)?;
    Ok(pairs.into_iter().map(|Pair::Two(pair)| pair).collect())
}

/// A range from which each particle samples its own value. In TOML it is `[least, most]`, or one
/// number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "WrittenSpan")]
pub struct Span {
    /// The smallest value.
    pub least: f32,
    /// The largest value.
    pub most: f32,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "must be one number, or two numbers such as [1, 2]")]
enum WrittenSpan {
    One(f32),
    Two([f32; 2]),
}

impl Span {
    pub(crate) fn at(self, fraction: f32) -> f32 {
        self.least + (self.most - self.least) * fraction
    }
}

impl From<f32> for Span {
    fn from(value: f32) -> Self {
        Self { least: value, most: value }
    }
}

impl From<[f32; 2]> for Span {
    fn from([least, most]: [f32; 2]) -> Self {
        Self { least, most }
    }
}

impl From<WrittenSpan> for Span {
    fn from(written: WrittenSpan) -> Self {
        match written {
            WrittenSpan::One(value) => value.into(),
            WrittenSpan::Two(pair) => pair.into(),
        }
    }
}

/// Red, green, blue and opacity, each from 0 to 1, and not premultiplied. In TOML it is
/// `"#RRGGBB"` or `"#RRGGBBAA"`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgba(pub [f32; 4]);

impl Rgba {
    /// Opaque white.
    pub const WHITE: Self = Self([1.0; 4]);

    /// A colour from `0xRRGGBBAA`.
    #[must_use]
    pub fn hex(rgba: u32) -> Self {
        Self(rgba.to_be_bytes().map(|byte| f32::from(byte) / 255.0))
    }

    /// Its bytes with premultiplied alpha. A `glow` of 0 covers, and a `glow` of 1 only adds light.
    #[must_use]
    pub fn premultiplied(self, glow: f32) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        [r * a, g * a, b * a, a * (1.0 - glow)].map(|part| (part * 255.0 + 0.5) as u8)
    }
}

impl TryFrom<String> for Rgba {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.trim().trim_start_matches('#');
        let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        match (u32::from_str_radix(digits, 16), digits.len()) {
            (Ok(rgb), 6) if is_hex => Ok(Self::hex(rgb << 8 | 0xFF)),
            (Ok(rgba), 8) if is_hex => Ok(Self::hex(rgba)),
            _ => Err("must be a colour, such as \"#FF8800\" or \"#FF880080\""),
        }
    }
}
