// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../pairs.md"))]
pub mod pairs;

#[cfg_attr(doctest, doc = include_str!("../../cells.md"))]
pub mod cells;

#[cfg_attr(doctest, doc = include_str!("../../nearest.md"))]
pub mod nearest;

#[cfg_attr(doctest, doc = include_str!("../../slices.md"))]
pub mod slices;

#[cfg_attr(doctest, doc = include_str!("../../thread.md"))]
pub mod thread;
