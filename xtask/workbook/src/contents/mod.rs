//! The workbook as its files describe it: chapters, sections, and where everything lies.

mod chapter;
mod combinations;
pub mod inventory;
mod language;
mod manifest;
pub mod members;
pub mod mistakes;
pub mod recorded;
mod select;
mod starters;
mod workbook;

pub use chapter::{Chapter, Section};
pub use language::Language;
pub use manifest::{Benchmark, Project, is_name};
pub use select::did_you_mean;
pub use workbook::Workbook;
