// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../draw.md"))]
pub mod draw;

#[cfg_attr(doctest, doc = include_str!("../../forces.md"))]
pub mod forces;

#[cfg_attr(doctest, doc = include_str!("../../streams.md"))]
pub mod streams;

#[cfg_attr(doctest, doc = include_str!("../../blend.md"))]
pub mod blend;

#[cfg_attr(doctest, doc = include_str!("../../snow.md"))]
pub mod snow;
