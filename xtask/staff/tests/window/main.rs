//! The real window, under an X server of its own, driven by real key and pointer events.
//!
//! These need Xvfb, xdotool, xterm, Openbox, setxkbmap, xrdb, GL, Vulkan and bubblewrap, so they run only when asked for:
//! `cargo test --package xtask-staff --test window -- --ignored`.

mod answers;
mod benchmarks;
mod chapters;
mod classroom;
#[path = "../common/mod.rs"]
mod common;
mod controls;
mod displays;
mod driver;
#[cfg(target_os = "linux")]
mod live;
mod own_inputs;
mod shaders;
