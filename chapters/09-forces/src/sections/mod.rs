// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../attract.md"))]
pub mod attract;

#[cfg_attr(doctest, doc = include_str!("../../flow.md"))]
pub mod flow;

#[cfg_attr(doctest, doc = include_str!("../../rope.md"))]
pub mod rope;

#[cfg_attr(doctest, doc = include_str!("../../flock.md"))]
pub mod flock;

#[cfg_attr(doctest, doc = include_str!("../../collide.md"))]
pub mod collide;
