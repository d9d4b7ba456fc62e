//! Manifests and scenes. What cannot be read is refused, naming file, line and cause.
//!
//! It is apart from `particle_formats` because the checks read no TOML, and every crate that they
//! depend on makes every verdict slower.

mod document;
mod settings;

pub use document::from_toml;
pub use settings::{NumberKey, Settings};
