// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../drift.md"))]
pub mod drift;

#[cfg_attr(doctest, doc = include_str!("../../step.md"))]
pub mod step;

#[cfg_attr(doctest, doc = include_str!("../../edges.md"))]
pub mod edges;

#[cfg_attr(doctest, doc = include_str!("../../finite.md"))]
pub mod finite;
