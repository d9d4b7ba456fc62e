//! The real window, under an X server of its own, driven by real key and pointer events.
//!
//! These need Xvfb, xdotool, Openbox, GL and bubblewrap, so they run only when asked for:
//! `cargo test --package xtask --test window -- --ignored`.

mod benchmarks;
mod chapters;
mod classroom;
mod controls;
mod driver;
