//! `try`.

use std::process::ExitCode;

use anyhow::Result;
use clap::ArgMatches;
use workbook::contents::Workbook;
use workbook::judge::{DEFAULT_SEED, own_inputs::Start, progress::Attempt, words};
use workbook::system::console::say;

use crate::{cli::arguments::Given, program::passed_if};

pub fn run(workbook: &Workbook, given: &ArgMatches) -> Result<ExitCode> {
    let section = workbook.select_section(&given.value::<String>("SECTION"))?;
    let cases = match Attempt::read(section).cases(DEFAULT_SEED)? {
        Ok(cases) => cases,
        Err(verdict) => return say(&words::in_full(section, &verdict)).map(|()| ExitCode::FAILURE),
    };
    let changes = given.all::<String>("INPUT=VALUE").join(" ");
    let tried = cases
        .try_inputs(given.text("case").map_or(Start::Preferably(0), Start::Named), &changes)?;
    say(&words::cases::tried(&cases, &tried, "Choose a case with --case NUMBER."))?;
    Ok(passed_if(tried.has_result()))
}
