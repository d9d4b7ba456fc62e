//! Chapter 7, `neighbours`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod scatter;
mod types;

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;

pub use types::{Meshes, NearestWithin, Points, Row, Search, SearchRow, Step, Upkeep};

#[cfg(feature = "sketch")]
pub mod bench {
    pub use crate::sketch::run;
}
