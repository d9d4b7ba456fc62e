//! What the checks, the sketch and the benchmarks share.

pub mod plain;
pub mod samples;
