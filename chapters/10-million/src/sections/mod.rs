// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../columns.md"))]
pub mod columns;

#[cfg_attr(doctest, doc = include_str!("../../lanes.md"))]
pub mod lanes;

#[cfg_attr(doctest, doc = include_str!("../../cores.md"))]
pub mod cores;

#[cfg_attr(doctest, doc = include_str!("../../sorted.md"))]
pub mod sorted;

#[cfg_attr(doctest, doc = include_str!("../../instances.md"))]
pub mod instances;
