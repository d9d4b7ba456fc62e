// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The checks of each section. The Rust in its lesson runs as doc tests.

#[cfg_attr(doctest, doc = include_str!("../../clock.md"))]
pub mod clock;

#[cfg_attr(doctest, doc = include_str!("../../expiry.md"))]
pub mod expiry;

#[cfg_attr(doctest, doc = include_str!("../../history.md"))]
pub mod history;

#[cfg_attr(doctest, doc = include_str!("../../cadence.md"))]
pub mod cadence;

#[cfg_attr(doctest, doc = include_str!("../../controls.md"))]
pub mod controls;

#[cfg_attr(doctest, doc = include_str!("../../design.md"))]
pub mod design;
