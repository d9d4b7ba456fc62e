//! Chapter 5, `pools`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod crowd;
mod published;
mod types;

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;

pub use types::{IsDone, Packed, Pool, Slots};

#[cfg(feature = "sketch")]
pub mod bench {
    pub use crate::sketch::run;
}
