// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../recycle.md"))]
pub mod recycle;

#[cfg_attr(doctest, doc = include_str!("../../quads.md"))]
pub mod quads;

#[cfg_attr(doctest, doc = include_str!("../../batch.md"))]
pub mod batch;

#[cfg_attr(doctest, doc = include_str!("../../bursts.md"))]
pub mod bursts;
