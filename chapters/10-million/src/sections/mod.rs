pub mod columns;
pub mod cores;
pub mod instances;
pub mod lanes;
pub mod sorted;

#[cfg(doctest)]
#[doc = include_str!("../../columns.md")]
#[doc = include_str!("../../lanes.md")]
#[doc = include_str!("../../cores.md")]
#[doc = include_str!("../../sorted.md")]
#[doc = include_str!("../../instances.md")]
mod lessons {}
