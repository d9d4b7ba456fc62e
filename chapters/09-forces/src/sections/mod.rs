pub mod attract;
pub mod collide;
pub mod flock;
pub mod flow;
pub mod rope;

#[cfg(doctest)]
#[doc = include_str!("../../attract.md")]
#[doc = include_str!("../../flow.md")]
#[doc = include_str!("../../rope.md")]
#[doc = include_str!("../../flock.md")]
#[doc = include_str!("../../collide.md")]
mod lessons {}
