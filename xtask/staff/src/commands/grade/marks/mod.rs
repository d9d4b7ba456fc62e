//! From answers to verdicts, and from verdicts to points.

pub mod frames;
pub mod marker;
pub mod points;
pub mod report;
pub mod rubric;
pub mod terms;
