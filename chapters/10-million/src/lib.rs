//! Chapter 10, `million`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod plain;
mod samples;
mod types;

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;

pub use types::{Columns, Kernel, Look, Motion, Span};

#[cfg(feature = "sketch")]
pub mod bench {
    pub use crate::sketch::run;
}
