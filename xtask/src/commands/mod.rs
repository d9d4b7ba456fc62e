//! A module for each of the student's commands.

mod bench;
mod cases;
mod doctor;
mod hint;
mod list;
mod mistake;
mod project;
mod reset;
mod run;
mod solution;
mod submit;
mod test;
mod try_inputs;
mod undo;
mod update;
mod watch;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::ArgMatches;
use workbook::contents::Workbook;
use workbook::system::interrupt;

use crate::cli::{Run, arguments::Given};

/// Of a workbook that is not in the middle of an update.
pub fn find_root() -> Result<PathBuf> {
    let root = Workbook::find_root()?;
    update::unfinished::refuse(&root).map(|()| root)
}

pub fn run(matches: &ArgMatches, try_sandbox: doctor::TrySandbox) -> Result<ExitCode> {
    interrupt::listen()?;
    // The doctor and an update must work on a workbook that cannot be opened.
    let open = || Workbook::open(&find_root()?);
    match matches.subcommand() {
        None if watch::has_terminal() && !watch::is_dumb() => {
            watch::run(&open()?, Default::default())
        }
        None => test::once(&open()?),
        Some(("test", given)) => test::run(&open()?, given),
        Some(("run", given)) => run::run(&open()?, &Run::of(given)),
        Some(("list", given)) => list::run(&open()?, given.wants_json()),
        Some(("hint", given)) => hint::run(&open()?, given.text("WHAT"), given.value("again")),
        Some(("try", given)) => try_inputs::run(&open()?, given),
        Some(("solution", given)) => {
            solution::run(&open()?, &given.value::<String>("WHAT"), given.value("anyway"))
        }
        Some(("watch", given)) => {
            let (what, compare) = (given.text("WHAT"), given.value("compare"));
            watch::run(&open()?, watch::Options { what, compare, flags: given.all("FLAGS") })
        }
        Some(("reset", given)) => reset::run(&open()?, &given.value::<String>("WHAT")),
        Some(("undo", given)) => undo::run(&open()?, &given.value::<String>("WHAT")),
        Some(("doctor", _)) => doctor::run(&find_root()?, try_sandbox),
        Some(("mistake", given)) => mistake::run(&open()?, given),
        Some(("bench", given)) => bench::run(&open()?, given),
        Some(("project", given)) => {
            project::run(&open()?, &given.value::<PathBuf>("DIR"), given.text("effect"))
        }
        Some(("submit", given)) => {
            submit::run(&open()?, given.optional("FILE.zip"), given.text("chapters"))
        }
        Some(("update", given)) => {
            update::run(&Workbook::find_root()?, &given.value::<PathBuf>("FROM"))
        }
        Some((name, _)) => unreachable!("`{name}` is for the staff's program"),
    }
}
