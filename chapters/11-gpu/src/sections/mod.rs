// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../invocation.md"))]
pub mod invocation;

#[cfg_attr(doctest, doc = include_str!("../../layout.md"))]
pub mod layout;

#[cfg_attr(doctest, doc = include_str!("../../hashing.md"))]
pub mod hashing;

#[cfg_attr(doctest, doc = include_str!("../../births.md"))]
pub mod births;

#[cfg_attr(doctest, doc = include_str!("../../compact.md"))]
pub mod compact;

#[cfg_attr(doctest, doc = include_str!("../../cull.md"))]
pub mod cull;
