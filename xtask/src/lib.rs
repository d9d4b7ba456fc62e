//! The student's commands. The staff's program has them too, and adds its own.

mod backups;
pub mod cli;
pub mod commands;
mod json;
mod listing;
pub mod program;
mod saves;
