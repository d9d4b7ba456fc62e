//! Chapter NUMBER, `CHAPTER`: all that its starter and its solution share.

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
