//! Chapter 10, `million`: all that its starter and its solution share.

#[cfg(feature = "sketch")]
pub mod bench;
pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod support;
mod types;

pub use types::{Columns, Kernel, Look, Motion, Span};
