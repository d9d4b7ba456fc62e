pub mod fade;
pub mod frame;
pub mod rate;
pub mod sharing;
pub mod spawn;

#[cfg(doctest)]
#[doc = include_str!("../../rate.md")]
#[doc = include_str!("../../spawn.md")]
#[doc = include_str!("../../fade.md")]
#[doc = include_str!("../../frame.md")]
#[doc = include_str!("../../sharing.md")]
mod lessons {}
