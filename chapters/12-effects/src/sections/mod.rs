// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../between.md"))]
pub mod between;

#[cfg_attr(doctest, doc = include_str!("../../moving.md"))]
pub mod moving;

#[cfg_attr(doctest, doc = include_str!("../../shapes.md"))]
pub mod shapes;

#[cfg_attr(doctest, doc = include_str!("../../curves.md"))]
pub mod curves;

#[cfg_attr(doctest, doc = include_str!("../../sprites.md"))]
pub mod sprites;

#[cfg_attr(doctest, doc = include_str!("../../ground.md"))]
pub mod ground;

#[cfg_attr(doctest, doc = include_str!("../../chains.md"))]
pub mod chains;

#[cfg_attr(doctest, doc = include_str!("../../showpiece.md"))]
pub mod showpiece;
