//! From an answer's text to a verdict, and from that to words.

mod candidate;
pub mod cases;
pub mod own_inputs;
pub mod own_tests;
pub mod progress;
mod rules;
mod session;
pub mod table_check;
mod variants;
mod verdict;
pub mod words;

pub use candidate::{Candidate, DEFAULT_SEED, judge, judge_under, unexplained};
pub use variants::each_variant;
pub use verdict::{Check, Finding, Verdict};
