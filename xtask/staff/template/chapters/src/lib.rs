//! Chapter NUMBER, `CHAPTER`: the checks and the sketch that its starter and its solution share.

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
