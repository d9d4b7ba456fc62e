//! A module for each of the student's commands.

mod bench;
mod doctor;
mod hint;
mod list;
mod mistake;
mod reset;
mod run;
mod test;
mod undo;
mod update;
mod watch;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use workbook::{contents::Workbook, system::interrupt};

use crate::cli::Command;

/// Of a workbook that is not in the middle of an update.
pub fn find_root() -> Result<PathBuf> {
    let root = Workbook::find_root()?;
    update::unfinished::refuse(&root).map(|()| root)
}

pub fn run(command: Option<Command>, try_sandbox: doctor::TrySandbox) -> Result<ExitCode> {
    interrupt::listen()?;
    // The doctor and an update must work on a workbook that cannot be opened.
    let open = || Workbook::open(&find_root()?);
    match command {
        None if watch::has_terminal() && !watch::is_dumb() => watch::run(&open()?, None),
        None => test::once(&open()?),
        Some(Command::Test(options)) => test::run(&open()?, &options),
        Some(Command::Run(options)) => run::run(&open()?, &options),
        Some(Command::List { format }) => list::run(&open()?, format),
        Some(Command::Hint { what }) => hint::run(&open()?, what.as_deref()),
        Some(Command::Watch { what }) => watch::run(&open()?, what.as_deref()),
        Some(Command::Reset { what }) => reset::run(&open()?, &what),
        Some(Command::Undo { what }) => undo::run(&open()?, &what),
        Some(Command::Doctor) => doctor::run(&find_root()?, try_sandbox),
        Some(Command::Mistake { section, name, seed, format }) => {
            mistake::run(open()?.select_section(&section)?, name.as_deref(), seed, format)
        }
        Some(Command::Bench(options)) => bench::run(&open()?, &options),
        Some(Command::Update { from }) => update::run(&Workbook::find_root()?, &from),
    }
}
