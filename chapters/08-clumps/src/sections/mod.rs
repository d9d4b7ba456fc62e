pub mod burst;
pub mod swallow;
pub mod wander;
pub mod world;

#[cfg(doctest)]
#[doc = include_str!("../../wander.md")]
#[doc = include_str!("../../swallow.md")]
#[doc = include_str!("../../burst.md")]
#[doc = include_str!("../../world.md")]
mod lessons {}
