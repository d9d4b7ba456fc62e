pub mod cells;
pub mod nearest;
pub mod pairs;
pub mod slices;
pub mod thread;

#[cfg(doctest)]
#[doc = include_str!("../../pairs.md")]
#[doc = include_str!("../../cells.md")]
#[doc = include_str!("../../nearest.md")]
#[doc = include_str!("../../slices.md")]
#[doc = include_str!("../../thread.md")]
mod lessons {}
