//! An effect as data: its types, their limits, and their form in TOML.

pub mod curve;
pub mod effect;
pub mod error;
pub mod file;
mod limits;
mod reading;
pub mod ready;
pub mod shape;
pub mod values;
