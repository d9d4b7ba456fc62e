//! Chapter 5, `pools`: all that its starter and its solution share.

#[cfg(feature = "sketch")]
pub mod bench;
pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod support;
mod types;

pub use types::{IsDone, Packed, Pool, Slots};
