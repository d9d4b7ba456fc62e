pub mod cadence;
pub mod clock;
pub mod controls;
pub mod design;
pub mod expiry;
pub mod history;

#[cfg(doctest)]
#[doc = include_str!("../../clock.md")]
#[doc = include_str!("../../expiry.md")]
#[doc = include_str!("../../history.md")]
#[doc = include_str!("../../cadence.md")]
#[doc = include_str!("../../controls.md")]
#[doc = include_str!("../../design.md")]
mod lessons {}
