//! Which values a slider gives. A key's whole range is mostly far too wide to slide along.

use std::ops::RangeInclusive;

use particle_toml::NumberKey;

/// Unless the chapter gives its range, a track reaches this many times the number that the scene began with.
const REACH: f64 = 4.0;
/// A track has between this many notches and ten times as many, unless its numbers are whole.
const NOTCHES: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Track {
    pub ends: (f64, f64),
    /// The key's range, all of which the arrows reach.
    pub limits: (f64, f64),
    /// A notch is ten to this power.
    pub exponent: i32,
}

impl Track {
    /// A chapter's range, widened to include the number that the scene began with.
    pub fn over(useful: &RangeInclusive<f64>, number_key: &NumberKey, part: usize) -> Self {
        let value = number_key.values[part];
        Self::between(useful.start().min(value), useful.end().max(value), number_key)
    }

    pub fn around(number_key: &NumberKey) -> Self {
        let (least, most) = (*number_key.range.start(), *number_key.range.end());
        // An answer may have supplied the values, so they need not be in range, or finite.
        let largest = number_key.values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        let reach = match largest {
            _ if most - least <= 1.0 => most,
            0.0 => (most / 50.0).max(1.0),
            _ if number_key.is_whole => (largest * REACH).max(16.0),
            _ => largest * REACH,
        };
        let reach = reach.max(least * REACH);
        Self::between(-reach, reach, number_key)
    }

    fn between(left: f64, right: f64, number_key: &NumberKey) -> Self {
        let limits @ (least, most) = (*number_key.range.start(), *number_key.range.end());
        let ends = (least.max(left), most.min(right));
        let exponent = ((ends.1 - ends.0) / NOTCHES).log10().floor().max(-9.0) as i32;
        Self {
            ends,
            limits,
            exponent: if number_key.is_whole { exponent.max(0) } else { exponent },
        }
    }

    /// From 0 at the left end to 1 at the right.
    pub fn share_of(self, value: f64) -> f64 {
        let share = (value - self.ends.0) / (self.ends.1 - self.ends.0);
        if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
    }

    pub fn value_at(self, share: f64) -> f64 {
        self.on_a_notch(self.ends.0 + share.clamp(0.0, 1.0) * (self.ends.1 - self.ends.0))
    }

    pub fn nudged(self, value: f64, notches: f64) -> f64 {
        self.on_a_notch(value + notches * 10_f64.powi(self.exponent))
    }

    /// Without the digits that an `f32` gains on becoming an `f64`.
    pub fn written(self, value: f64) -> String {
        let digits = format!("{value:.0$}", (2 - self.exponent).max(0) as usize);
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.').to_owned()
        } else {
            digits
        }
    }

    fn on_a_notch(self, value: f64) -> f64 {
        // By way of its digits, so that a saved scene says 0.3 and not 0.30000000000000004.
        let notches = (value / 10_f64.powi(self.exponent)).round() as i64;
        let value: f64 = format!("{notches}e{}", self.exponent).parse().expect("it is a number");
        value.clamp(self.limits.0, self.limits.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn track(values: &[f64], least: f64, most: f64, is_whole: bool) -> Track {
        Track::around(&NumberKey {
            key: String::new(),
            values: values.to_vec(),
            range: least..=most,
            is_whole,
        })
    }

    #[test]
    fn a_track_is_a_few_times_its_number_and_gives_round_ones() {
        let along = |track: Track| [-1.0, 0.3719, 1.0].map(|share| track.value_at(share));
        assert_eq!(along(track(&[0.2], 0.0, 100.0, false)), [0.0, 0.3, 0.8]);
        assert_eq!(along(track(&[0.0, 600.0], -1e4, 1e4, false)), [-2400.0, -600.0, 2400.0]);
        assert_eq!(along(track(&[0.0], 0.0, 1.0, false)), [0.0, 0.37, 1.0]);
        assert_eq!(along(track(&[1.0], 1.0, 200.0, true)), [1.0, 7.0, 16.0]);
        assert_eq!(track(&[0.2], 0.0, 100.0, false).nudged(0.8, 1.0), 0.81);
        assert_eq!(track(&[0.3], 0.0, 10.0, false).written(0.3_f32.into()), "0.3");
    }

    #[test]
    fn a_wrong_answers_numbers_still_give_a_track_in_range() {
        for value in [f64::NAN, f64::INFINITY, -1e30, 1e-30] {
            let track = track(&[value], 20.0, 1200.0, false);
            assert!((0.0..=1.0).contains(&track.share_of(value)));
            assert!((20.0..=1200.0).contains(&track.nudged(value, 1.0)), "{value}");
        }
    }
}
