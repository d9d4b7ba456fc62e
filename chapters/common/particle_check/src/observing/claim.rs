//! A sentence about an answer, with the test of whether it is true.

use super::survey::{Case, Survey};
use crate::sample::Sample;

/// A few rare failures can all look alike by chance, so generated ones count only in such numbers.
const LEAST_GENERATED: usize = 20;

pub type Test = Box<dyn Fn(&Survey<'_>) -> bool>;

pub struct Claim {
    pub kind: Kind,
    pub sentence: String,
    /// False if a case of the survey contradicts the sentence.
    pub holds: Test,
}

/// The most helpful comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// How to compute the wrong value.
    Exactly,
    IgnoredInput,
    NeedlessInput,
    Condition,
    /// Too large, or too short.
    Roughly,
    WhichOutputs,
    HowOften,
}

/// Whether these failures are enough to trust what they have in common. Fixed cases are the same
/// on every seed, so `least_fixed` of them are enough.
pub fn is_confirmed(failures: &[(&Case, &Sample)], least_fixed: usize) -> bool {
    match failures.iter().filter(|(case, _)| case.is_generated).count() {
        0 => failures.len() >= least_fixed,
        generated => generated >= LEAST_GENERATED,
    }
}

/// `` `x`, `y` and `age` ``.
pub fn listed(labels: &[String], conjunction: &str) -> String {
    let quoted: Vec<_> =
        labels.iter().map(|label| format!("`{}`", label.replace('`', ""))).collect();
    match quoted.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

pub fn is_or_are(labels: &[String]) -> &'static str {
    if labels.len() == 1 { "is" } else { "are" }
}
