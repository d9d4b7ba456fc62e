pub mod batch;
pub mod bursts;
pub mod quads;
pub mod recycle;

#[cfg(doctest)]
#[doc = include_str!("../../recycle.md")]
#[doc = include_str!("../../quads.md")]
#[doc = include_str!("../../batch.md")]
#[doc = include_str!("../../bursts.md")]
mod lessons {}
