//! The part of the staff's program that its tests measure directly.

pub mod code;
