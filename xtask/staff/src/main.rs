//! The commands for instructors and authors. `cargo xtask` builds this program the first time that
//! one of them is asked for. It has the student's commands too, so that it can run what a page quotes.

mod cli;
mod commands;
mod generated;
mod handout;
mod markdown;
mod pages;
mod sandbox;
mod settings;
mod walk;
mod writing;

use std::{env, process::ExitCode};

use anyhow::Result;

fn main() -> ExitCode {
    xtask::program::main::<sandbox::Confinement>(run)
}

fn run() -> Result<ExitCode> {
    if let Some(failure) = sandbox::enter_landlock() {
        return Err(failure);
    }
    let words: Vec<_> = env::args_os().collect();
    let is_for_staff = xtask::cli::is_for_staff(&words);
    let matches = xtask::cli::parse(cli::definition(), words).unwrap_or_else(|usage| usage.exit());
    match matches.subcommand().filter(|_| is_for_staff) {
        Some((name, given)) => commands::run(name, given),
        None => {
            xtask::commands::run(&matches, |first| Ok(sandbox::choice::sandbox(first, &[])?.err()))
        }
    }
}
