//! The terminal, files and other programs. Nothing here knows what a chapter is.

pub mod archive;
pub mod cargo;
pub mod console;
pub mod disk;
pub mod files;
pub mod interrupt;
pub mod new_folder;
pub mod parallel;
pub mod process;
pub mod zip;
