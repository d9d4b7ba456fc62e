//! `cargo xtask`: checks a student's answers, opens their sketches and keeps their work safe.
//!
//! It knows no chapter by name: `workbook` finds them, `build` compiles an answer against one,
//! `judge` runs it, and `render` words the verdict.

mod backups;
mod build;
mod bundle;
mod cli;
mod commands;
mod console;
mod files;
mod guard;
mod handout;
mod interrupt;
mod judge;
mod markdown;
mod pages;
mod parallel;
mod process;
mod progress;
mod render;
mod stage;
mod workbook;

use std::process::ExitCode;

use console::{BAD, paint};

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;
/// Wrong usage, or a damaged workbook.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let command = cli::parse();
    match interrupt::listen().and_then(|()| commands::run(command)) {
        Ok(code) => code,
        Err(error) if error.is::<interrupt::Interrupted>() => ExitCode::from(INTERRUPTED),
        Err(error) => {
            console::notice(&format!("{} {error:#}", paint(BAD, "error:")));
            ExitCode::from(TROUBLE)
        }
    }
}
