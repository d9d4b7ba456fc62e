//! Points, in hundredths, so that sums are exact.

use std::{fmt, iter::Sum};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    pub const ONE: Self = Self(100);
    pub const HUNDRED: Self = Self(100 * 100);
    /// The end of a sentence about text that is no number of points.
    pub const FORM: &str = "a number from 0 to 1000, with at most two decimals";

    pub fn parse(text: &str) -> Option<Self> {
        let points: f64 = text.trim().replace(',', ".").parse().ok()?;
        let hundredths = (points * 100.0).round();
        let is_sound =
            (0.0..=1000.0).contains(&points) && (points * 100.0 - hundredths).abs() < 1e-6;
        // "1,000" may be one or a thousand.
        let decimals = text.trim().split_once(',').map_or(0, |(_, decimals)| decimals.len());
        (is_sound && decimals <= 2).then_some(Self(hundredths as u64))
    }

    pub fn as_number(self) -> f64 {
        self.0 as f64 / 100.0
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Rounded down, so that a part never gets all the points.
    pub fn share(self, part: usize, whole: usize) -> Self {
        Self((self.0 * part as u64).checked_div(whole as u64).unwrap_or(0))
    }

    /// What these points of `most` are of `new_most`, to the nearest hundredth.
    pub fn scaled(self, most: Self, new_most: Self) -> Self {
        Self((self.0 * new_most.0 + most.0 / 2).checked_div(most.0).unwrap_or(0))
    }

    pub fn times(self, number: u32) -> Self {
        Self(self.0 * u64::from(number))
    }

    /// Never below zero.
    pub fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_number().fmt(formatter)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}
