//! The workbook's Markdown, and the commands that its pictures and figures come from.

mod origin;
mod page;
mod runner;

pub use origin::{Origin, Quoted};
pub use page::Page;
pub use runner::QuoteRunner;
