//! The command line. It is written with clap's builder, because its derive macro would add a
//! twentieth to a student's first build.

pub mod arguments;
mod command;
mod definition;

pub use command::{Bench, Command, Format, Run, Test};
pub use definition::{definition, is_for_staff, parse};
