//! The command line. It is written with clap's builder, because its derive macro would add a
//! twentieth to a student's first build.

pub mod arguments;
mod definition;
mod run;

pub use definition::{definition, is_for_staff, parse};
pub use run::Run;
