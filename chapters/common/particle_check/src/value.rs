//! An input or an output, read from the text that a verdict shows for it.

use std::time::Duration;

use particle_model::{Vec2, weather::DVec2};

use crate::showing::plain;

const TIME_UNITS: [(&str, f64); 4] = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Seconds(f64),
    Vector([f64; 2]),
    /// The text between its brackets.
    List(String),
    Text(String),
    /// The check has no single value to give.
    Unknown,
}

impl Value {
    pub(crate) fn read(text: &str) -> Self {
        let special = || match text.as_bytes() {
            [b'[', .., b']'] => Some(Self::List(text[1..text.len() - 1].to_owned())),
            [b'(', .., b')'] => {
                let (x, y) = text[1..text.len() - 1].split_once(", ")?;
                Some(Self::Vector([x.parse().ok()?, y.parse().ok()?]))
            }
            [b'0'..=b'9', .., b's'] => TIME_UNITS.iter().find_map(|(unit, seconds)| {
                Some(Self::Seconds(text.strip_suffix(unit)?.parse::<f64>().ok()? * seconds))
            }),
            _ => text.parse().ok().map(Self::Number),
        };
        special().unwrap_or_else(|| Self::Text(text.to_owned()))
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) | Self::Seconds(number) => Some(number),
            _ => None,
        }
    }

    pub(crate) fn members(&self) -> Option<Vec<&str>> {
        let Self::List(text) = self else { return None };
        Some(split_outside_brackets(text))
    }

    /// `None` for a value that does not fit in a sentence.
    pub(crate) fn words(&self) -> Option<String> {
        match self {
            &Self::Number(number) => Some(plain(number as f32)),
            &Self::Seconds(seconds) => {
                Some(format!("{:?}", Duration::try_from_secs_f64(seconds).ok()?))
            }
            Self::Vector([x, y]) => Some(format!("({x}, {y})")),
            Self::List(text) => text.is_empty().then(|| "empty".to_owned()),
            Self::Text(text) => (text.len() <= 30).then(|| format!("`{text}`")),
            Self::Unknown => None,
        }
    }
}

/// Splits at commas, semicolons, colons and line ends.
pub(crate) fn split_outside_brackets(text: &str) -> Vec<&str> {
    let (bytes, mut parts) = (text.as_bytes(), Vec::new());
    let (mut start, mut at, mut depth) = (0, 0, 0);
    // A plain loop, because this crate is not optimised and this reads every case.
    while at < bytes.len() {
        match bytes[at] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            b',' | b';' | b':' | b'\n' if depth == 0 => {
                parts.push(text[start..at].trim_ascii());
                start = at + 1;
            }
            _ => {}
        }
        at += 1;
    }
    parts.extend((start < at).then(|| text[start..].trim_ascii()));
    parts
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(f32, f64, i32, u32, u64, usize);

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Text(flag.to_string())
    }
}

impl From<Duration> for Value {
    fn from(time: Duration) -> Self {
        Self::Seconds(time.as_secs_f64())
    }
}

impl From<Vec2> for Value {
    fn from(vector: Vec2) -> Self {
        vector.as_dvec2().into()
    }
}

impl From<DVec2> for Value {
    fn from(vector: DVec2) -> Self {
        Self::Vector(vector.to_array())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_debug_prints_is_read_back() {
        assert_eq!(Value::read("-3"), Value::Number(-3.0));
        assert_eq!(Value::read("1.5ms").number(), Some(0.0015));
        assert_eq!(Value::read("(1, 2)"), Value::Vector([1.0, 2.0]));
        assert_eq!(Value::read("[(1, 2), (3, 4)]").members().unwrap(), ["(1, 2)", "(3, 4)"]);
        assert_eq!(Value::read("[]").members().unwrap().len(), 0);
        assert_eq!(Value::read("Some(2)"), Value::Text("Some(2)".into()));
    }
}
