//! A module for each command.

mod autograder;
mod bench;
mod book;
mod doctor;
mod grade;
mod handout;
mod hint;
mod list;
mod mistake;
mod mutants;
mod new;
mod pictures;
mod reset;
mod run;
mod test;
mod undo;
mod update;
mod verify;
mod watch;

use std::process::ExitCode;

use anyhow::Result;

use crate::{cli::Command, workbook::Workbook};

pub fn run(command: Option<Command>) -> Result<ExitCode> {
    let root = Workbook::find_root()?;
    if !matches!(command, Some(Command::Update { .. })) {
        update::unfinished::refuse(&root)?;
    }
    // The doctor and an update must work on a workbook that cannot be opened.
    let open = || Workbook::open(&root);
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
        Some(Command::Doctor) => doctor::run(&root),
        Some(Command::Mistake { section, name, seed, format }) => {
            mistake::run(open()?.select_section(&section)?, name.as_deref(), seed, format)
        }
        Some(Command::Bench(options)) => bench::run(&open()?, &options),
        Some(Command::Book { open: show }) => book::run(&open()?, show),
        Some(Command::Update { from }) => update::run(&root, &from),
        Some(Command::Handout { place, chapters }) => {
            handout::run(&open()?, &place, chapters.as_deref())
        }
        Some(Command::Grade(options)) => grade::run(&open()?, &options),
        Some(Command::Autograder(options)) => autograder::run(&open()?, &options),
        Some(Command::Verify { chapter, record }) => {
            verify::run(&open()?, chapter.as_deref(), record)
        }
        Some(Command::New { chapter, section }) => new::run(&open()?, &chapter, &section),
        Some(Command::Pictures { chapter }) => pictures::run(&open()?, chapter.as_deref()),
        Some(Command::Mutants { what }) => mutants::run(&open()?, what.as_deref()),
    }
}

fn passed_if(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
