pub mod blend;
pub mod draw;
pub mod forces;
pub mod snow;
pub mod streams;

#[cfg(doctest)]
#[doc = include_str!("../../draw.md")]
#[doc = include_str!("../../forces.md")]
#[doc = include_str!("../../streams.md")]
#[doc = include_str!("../../blend.md")]
#[doc = include_str!("../../snow.md")]
mod lessons {}
