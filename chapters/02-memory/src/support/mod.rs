//! The designs that a student's own must be unlike.

pub mod lesson;
pub mod ribbons;
