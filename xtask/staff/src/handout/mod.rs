//! What goes into a workbook for students.

mod contents;
mod omissions;
mod readme;
pub mod recordings;
mod references;
mod selection;

pub use contents::gather;
