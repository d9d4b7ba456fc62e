// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../double.md"))]
pub mod double;

#[cfg_attr(doctest, doc = include_str!("../../total.md"))]
pub mod total;
