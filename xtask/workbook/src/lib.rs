//! The workbook, for the student's commands and for the staff's. It knows no chapter by name, and
//! nothing of the command line.
//!
//! Each layer uses only those before it: [`system`], [`rust`], [`contents`], [`build`], [`judge`],
//! [`sketch`].

pub mod build;
pub mod contents;
pub mod judge;
pub mod rust;
pub mod sketch;
pub mod system;
