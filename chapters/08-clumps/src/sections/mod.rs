// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../wander.md"))]
pub mod wander;

#[cfg_attr(doctest, doc = include_str!("../../swallow.md"))]
pub mod swallow;

#[cfg_attr(doctest, doc = include_str!("../../burst.md"))]
pub mod burst;

#[cfg_attr(doctest, doc = include_str!("../../world.md"))]
pub mod world;
