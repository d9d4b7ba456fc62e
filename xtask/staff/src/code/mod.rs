//! Reads students' code without compiling it. No mark depends on this reading.

pub mod anonymous;
pub mod copies;
pub mod texts;
mod tokens;
