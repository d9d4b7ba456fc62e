// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../rate.md"))]
pub mod rate;

#[cfg_attr(doctest, doc = include_str!("../../spawn.md"))]
pub mod spawn;

#[cfg_attr(doctest, doc = include_str!("../../fade.md"))]
pub mod fade;

#[cfg_attr(doctest, doc = include_str!("../../frame.md"))]
pub mod frame;

#[cfg_attr(doctest, doc = include_str!("../../sharing.md"))]
pub mod sharing;
