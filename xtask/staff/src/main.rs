//! The commands for instructors and authors. `cargo xtask` builds this program the first time that
//! one of them is asked for. It has the student's commands too, so that it can run what a page quotes.

mod cli;
mod commands;
mod generated;
mod handout;
mod markdown;
mod pages;
mod sandbox;
mod walk;
mod writing;

use std::{env, process::ExitCode};

use anyhow::Result;
use xtask::cli::Command;

fn main() -> ExitCode {
    xtask::program::main::<sandbox::Confinement>(run)
}

fn run() -> Result<ExitCode> {
    if let Some(failure) = sandbox::enter_landlock() {
        return Err(failure);
    }
    let matches = xtask::cli::parse(cli::definition(), env::args_os().collect());
    let matches = matches.unwrap_or_else(|usage| usage.exit());
    match (Command::of(&matches), matches.subcommand()) {
        (None, Some((name, given))) => commands::run(name, given),
        (students, _) => xtask::commands::run(students, |section| {
            Ok(sandbox::choice::sandbox(section, &[])?.err())
        }),
    }
}
