//! The files that pass between people, the harness and the checks.
//!
//! People save their files from spreadsheets and editors, so the readers
//! forgive how a file was saved. What they cannot read they refuse, naming file, line and cause.

pub mod cases;
mod fixtures;
pub mod mistakes;
pub mod report;
mod seal;
mod sheet;
pub mod sketch;
mod table;
mod text;
mod values;

pub use fixtures::Fixtures;
pub use seal::Seal;
pub use sheet::{Record, Sheet};
pub use table::{Row, Table};
pub use text::{InputError, MAX_FILE_BYTES, Source, decode};
pub use values::{chosen, closest, plain_name, thousands, whole, within};
