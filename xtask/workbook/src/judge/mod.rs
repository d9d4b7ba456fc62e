//! From an answer's text to a verdict, and from that to words.

mod behaviour;
mod candidate;
pub mod cases;
mod naming;
pub mod own_inputs;
pub mod own_tests;
pub mod progress;
mod rules;
mod session;
pub mod table_check;
mod variants;
mod verdict;
pub mod words;

pub use behaviour::{Behaviour, digest, is_same_digest, same_outputs};
pub use candidate::{Candidate, DEFAULT_SEED, judge, judge_under, unexplained};
pub use naming::Catalogue;
pub use variants::each_variant;
pub use verdict::{Check, Finding, Names, Verdict};
