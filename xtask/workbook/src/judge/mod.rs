//! From an answer's text to a verdict, and from that to words.

mod candidate;
mod diagnosis;
pub mod progress;
mod rules;
mod session;
pub mod table_check;
mod verdict;
pub mod words;

pub use candidate::{Candidate, DEFAULT_SEED, judge, judge_under, unexplained};
pub use diagnosis::{Behaviour, same_outputs};
pub use verdict::{Check, Finding, Verdict};
