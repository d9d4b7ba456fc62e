//! A student's design must be different from these designs.

pub mod lesson;
pub mod ribbons;
