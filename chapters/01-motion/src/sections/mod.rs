pub mod drift;
pub mod edges;
pub mod finite;
pub mod step;

#[cfg(doctest)]
#[doc = include_str!("../../drift.md")]
#[doc = include_str!("../../step.md")]
#[doc = include_str!("../../edges.md")]
#[doc = include_str!("../../finite.md")]
mod lessons {}
