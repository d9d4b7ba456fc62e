// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../population.md"))]
pub mod population;

#[cfg_attr(doctest, doc = include_str!("../../slots.md"))]
pub mod slots;

#[cfg_attr(doctest, doc = include_str!("../../swap.md"))]
pub mod swap;

#[cfg_attr(doctest, doc = include_str!("../../budget.md"))]
pub mod budget;

#[cfg_attr(doctest, doc = include_str!("../../offscreen.md"))]
pub mod offscreen;
