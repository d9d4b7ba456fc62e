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
mod disk;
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
mod table_check;
mod workbook;

use std::{env, path::Path, process::ExitCode};

use anyhow::Result;

use console::{BAD, paint};

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;
/// Wrong usage, or a damaged workbook.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) if error.is::<interrupt::Interrupted>() => ExitCode::from(INTERRUPTED),
        Err(error) => {
            console::notice(&format!("{} {}", paint(BAD, "error:"), disk::explained(&error)));
            ExitCode::from(TROUBLE)
        }
    }
}

fn run() -> Result<ExitCode> {
    if let Some(failure) = guard::enter_landlock() {
        return Err(failure);
    }
    if let Some(ended) = build::wrap_rustc() {
        return ended;
    }
    // From `xtask/start`, which does not know where Cargo has put this program.
    if let Some(copy) = env::var_os("WORKBOOK_COPY_TO") {
        return files::copy_this_program(Path::new(&copy)).map(|()| ExitCode::SUCCESS);
    }
    let command = cli::parse();
    interrupt::listen()?;
    commands::run(command)
}
