//! One case of one check: what was given, and what came out wrong.

use std::{fmt::Debug, ops::RangeInclusive};

use approx::relative_eq;
use particle_formats::report::{Outcome, given_lines};
use particle_model::{Body, Vec2};

use crate::{allocator::allocations, last_given, panics::catch};

/// Room for a hundred roundings of an `f32`, so that the order of operations does not matter.
const RELATIVE_TOLERANCE: f32 = 1e-5;
/// Sums that cancel keep the error of their terms, so a small result is judged as if this large.
const LEAST_SCALE: f32 = 4.0;

#[derive(Default)]
pub struct Trial {
    given: String,
    faults: Vec<(String, String)>,
    /// The check has gone on past its first failure, and what follows from that is only noise.
    moved_on: bool,
    unwritten: Option<String>,
}

impl Trial {
    pub(crate) fn run(case: impl FnOnce(&mut Self)) -> Outcome {
        let mut trial = Self::default();
        match catch(|| case(&mut trial)) {
            Err(panic) if panic.todo().is_some() => trial.unwritten(panic.to_string()),
            Err(panic) => trial.fault("panic", panic.to_string()),
            Ok(()) => {}
        }
        if trial.faults.is_empty() {
            return trial.unwritten.map_or(Outcome::Passed, Outcome::Unwritten);
        }
        let given = given_lines(&trial.given);
        Outcome::Failed { lines: given.chain(trial.faults).collect(), printed: 0..0 }
    }

    /// Says what the answer is about to be given. Call it again for each step of a longer story.
    pub fn given(&mut self, inputs: impl Into<String>) {
        let inputs = inputs.into();
        last_given::set(&inputs);
        if self.faults.is_empty() {
            self.given = inputs;
        } else {
            self.moved_on = true;
        }
    }

    /// Fails the case.
    pub fn fault(&mut self, label: &str, text: impl Into<String>) {
        if !self.moved_on {
            self.faults.push((label.to_owned(), text.into()));
        }
    }

    /// Ends one part of a case. If anything is wrong so far, later faults are not shown.
    pub fn end_if_failed(&mut self) {
        self.moved_on = !self.faults.is_empty();
    }

    /// Marks the answer as not started.
    pub fn unwritten(&mut self, why: impl Into<String>) {
        self.unwritten = Some(why.into());
    }

    pub fn equal<T: PartialEq + Debug>(&mut self, label: &str, wanted: T, got: T) {
        if wanted != got {
            self.fault(label, format!("wanted {wanted:?}, got {got:?}"));
        }
    }

    pub fn near(&mut self, label: &str, wanted: f32, got: f32) {
        self.near_at_scale(label, wanted, got, 0.0);
    }

    /// For a result whose terms are as large as `scale`, though it may be small itself.
    pub fn near_at_scale(&mut self, label: &str, wanted: f32, got: f32, scale: f32) {
        let epsilon = RELATIVE_TOLERANCE * scale.max(LEAST_SCALE);
        if !relative_eq!(wanted, got, epsilon = epsilon, max_relative = RELATIVE_TOLERANCE) {
            self.fault(label, format!("wanted {}, got {}", plain(wanted), plain(got)));
        }
    }

    /// Labels the two parts `x` and `y`, after `prefix`. `scale` is no tolerance, but the size of the
    /// largest number that went into the result.
    pub fn near_vector(&mut self, prefix: &str, wanted: Vec2, got: Vec2, scale: f32) {
        self.near_at_scale(&format!("{prefix}x"), wanted.x, got.x, scale);
        self.near_at_scale(&format!("{prefix}y"), wanted.y, got.y, scale);
    }

    /// Runs `work`, and fails the case if that asks the heap for anything.
    pub fn without_allocating<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (result, allocated) = allocations(work);
        if allocated.count > 0 {
            let got = format!("got {}, with a total of {} bytes", allocated.count, allocated.bytes);
            self.fault("allocations", format!("wanted none, {got}"));
        }
        result
    }

    /// Fails the case unless `got` lies in `range`, give or take rounding.
    pub fn within(&mut self, label: &str, range: RangeInclusive<f32>, got: f32) {
        let (least, most) = range.into_inner();
        let room = RELATIVE_TOLERANCE * least.abs().max(most.abs());
        if !(least - room..=most + room).contains(&got) {
            let wanted = format!("{} to {}", plain(least), plain(most));
            self.fault(label, format!("wanted {wanted}, got {}", plain(got)));
        }
    }

    /// Fails the case if something that a law of physics keeps has strayed by over `tolerance`. Both
    /// are shares of its size.
    pub fn law(&mut self, label: &str, tolerance: f32, strayed: f32) {
        if strayed.is_nan() || strayed > tolerance {
            let percent = |share: f32| format!("{}%", plain((share * 1e5).round() / 1e3));
            self.fault(
                label,
                format!(
                    "wanted an error of at most {}, got {}",
                    percent(tolerance),
                    percent(strayed)
                ),
            );
        }
    }

    /// Labels each part of a colour: red, green, blue and, if there is a fourth, alpha.
    pub fn near_color(&mut self, wanted: &[f32], got: &[f32]) {
        for ((label, wanted), got) in ["red", "green", "blue", "alpha"].iter().zip(wanted).zip(got)
        {
            self.near(label, *wanted, *got);
        }
    }

    pub fn near_body(&mut self, wanted: Body, got: Body, scale: f32) {
        self.near_vector("", wanted.position, got.position, scale);
        self.near_vector("v", wanted.velocity, got.velocity, scale);
        self.near("age", wanted.age, got.age);
    }
}

/// A number as a person writes it: no `-0`, and no row of forty zeros.
pub fn plain(number: f32) -> String {
    match number.abs() {
        0.0 => "0".to_owned(),
        1e-5..1e9 => format!("{number}"),
        _ => format!("{number:e}"),
    }
}

/// A vector as the lessons write it: `(3, -4)`.
pub fn pair(vector: Vec2) -> String {
    tuple(&vector.to_array())
}

/// Numbers in a row, as [`pair`] writes two.
pub fn tuple(numbers: &[f32]) -> String {
    format!("({})", numbers.iter().map(|&number| plain(number)).collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(case: impl FnOnce(&mut Trial)) -> Vec<String> {
        match Trial::run(case) {
            Outcome::Failed { lines, .. } => {
                lines.iter().map(|(label, text)| format!("{label}: {text}")).collect()
            }
            _ => Vec::new(),
        }
    }

    #[test]
    fn rounding_passes_and_a_wrong_third_decimal_does_not() {
        assert_eq!(Trial::run(|trial| trial.near("y", 73.9046, 73.90465)), Outcome::Passed);
        assert_eq!(
            lines(|trial| trial.near("y", 73.904, 73.905)),
            ["y: wanted 73.904, got 73.905"]
        );
        assert_eq!(lines(|trial| trial.near("y", 0.0, f32::NAN)), ["y: wanted 0, got NaN"]);
        assert_eq!(
            lines(|trial| trial.near("y", 1e30, f32::INFINITY)),
            ["y: wanted 1e30, got inf"]
        );
    }

    #[test]
    fn a_story_stops_at_its_first_failing_step() {
        let story = |trial: &mut Trial| {
            for step in 0..4 {
                trial.given(format!("step {step}"));
                trial.equal("count", step.min(1), step);
            }
            panic!("a consequence");
        };
        assert_eq!(lines(story), ["given: step 2", "count: wanted 1, got 2"]);
    }

    #[test]
    fn a_todo_is_unwritten_and_another_panic_fails() {
        assert_eq!(
            Trial::run(|_| todo!("move it")),
            Outcome::Unwritten("todo!(\"move it\")".into())
        );
        assert_eq!(lines(|_| panic!("oh")), ["panic: oh"]);
    }
}
