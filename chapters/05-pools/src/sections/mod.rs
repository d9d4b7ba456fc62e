pub mod budget;
pub mod offscreen;
pub mod population;
pub mod slots;
pub mod swap;

#[cfg(doctest)]
#[doc = include_str!("../../population.md")]
#[doc = include_str!("../../slots.md")]
#[doc = include_str!("../../swap.md")]
#[doc = include_str!("../../budget.md")]
#[doc = include_str!("../../offscreen.md")]
mod lessons {}
