//! A module for each of the staff's commands.

mod autograder;
mod book;
mod grade;
mod handout;
mod mutants;
mod new;
mod pictures;
mod verify;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::ArgMatches;
use workbook::contents::Workbook;
use workbook::system::interrupt;
use xtask::cli::arguments::Given;

use crate::cli::{Autograder, Grade, Verify};

pub fn run(name: &str, given: &ArgMatches) -> Result<ExitCode> {
    interrupt::listen()?;
    let workbook = &Workbook::open(&xtask::commands::find_root()?)?;
    match name {
        "book" => book::run(workbook, given.value("open")),
        "handout" => handout::run(
            workbook,
            &given.value::<PathBuf>("DIR"),
            given.text("chapters"),
            given.value("with-solutions"),
        ),
        "grade" => grade::run(workbook, &Grade::of(given)?),
        "autograder" => autograder::run(workbook, &Autograder::of(given)?),
        "new" => {
            new::run(workbook, &given.value::<String>("CHAPTER"), &given.value::<String>("SECTION"))
        }
        "verify" => verify::run(workbook, &Verify::of(given)),
        "pictures" => pictures::run(workbook, given.text("CHAPTER")),
        "mutants" => mutants::run(workbook, given.text("WHAT")),
        _ => unreachable!("the command line has no `{name}`"),
    }
}
