//! Chapter 7, `neighbours`: all that its starter and its solution share.

#[cfg(feature = "sketch")]
pub mod bench;
pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod support;
mod types;

pub use types::{Meshes, NearestWithin, Points, Row, Search, SearchRow, Step, Upkeep};
