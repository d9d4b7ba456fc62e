//! `test`, and what a bare `cargo xtask` does without a terminal.

use std::process::ExitCode;

use anyhow::Result;
use particle_formats::report::Status;
use workbook::{
    contents::{Section, Workbook},
    judge::{
        DEFAULT_SEED, Verdict, judge,
        progress::{self, Attempt},
        words,
    },
    system::{
        console::{say, wrap},
        parallel,
    },
};

use crate::{
    cli::{Format, Test},
    json, listing,
    program::passed_if,
};

pub fn run(workbook: &Workbook, options: &Test) -> Result<ExitCode> {
    let &Test { ref what, all, solution, seed, format } = options;
    let check = |&section: &Section<'_>| match solution {
        true => judge(section, &section.read_solution()?, seed),
        false => Attempt::read(section).judge(seed),
    };
    let sections = match what {
        Some(what) => workbook.select(what)?.sections(),
        None if all => workbook.sections().collect(),
        None if solution || format == Format::Json => vec![progress::current(workbook, None)?],
        None => return Ok(passed_if(resume(workbook, seed)?.passes())),
    };
    let verdicts = parallel::map(&sections, check)?;
    let results: Vec<_> = sections.into_iter().zip(&verdicts).collect();
    match (format, &results[..]) {
        (Format::Json, _) => {
            json::say(
                &results
                    .iter()
                    .map(|&(section, verdict)| json::verdict(section, verdict))
                    .collect::<Vec<_>>(),
            )?;
        }
        (Format::Text, &[(section, verdict)]) if solution => {
            say(&words::in_full(section, verdict))?
        }
        (Format::Text, &[(section, verdict)]) => say_one(workbook, section, verdict)?,
        (Format::Text, _) => say_many(&results, solution)?,
    }
    Ok(passed_if(verdicts.iter().all(Verdict::passes)))
}

pub fn once(workbook: &Workbook) -> Result<ExitCode> {
    if !resume(workbook, DEFAULT_SEED)?.passes() {
        let advice = "Check your work with `cargo xtask test`. In a terminal, `cargo xtask` checks it at every save.";
        say(&format!("\n{}", wrap("", advice)))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Checks the current section, and mentions those that have come to pass on the way to it.
fn resume(workbook: &Workbook, seed: u64) -> Result<Verdict> {
    let mut sections = workbook.sections().peekable();
    loop {
        let section = sections.next().expect("the last section ends the loop");
        let (attempt, is_last) = (Attempt::read(section), sections.peek().is_none());
        if is_last || attempt.known_status()? != Some(Status::Passed) {
            let verdict = attempt.judge(seed)?;
            if is_last || !verdict.passes() {
                say_one(workbook, section, &verdict)?;
                return Ok(verdict);
            }
            say(&format!("{}\n", words::in_full(section, &verdict)))?;
        }
    }
}

fn say_one(workbook: &Workbook, section: Section<'_>, verdict: &Verdict) -> Result<()> {
    say(&format!("{}\n\n{}", words::in_full(section, verdict), words::ways_on(section, verdict)))?;
    // Trouble with another section is for that section's own verdict to report.
    if verdict.passes()
        && let Ok(next) = progress::first_unpassed(workbook.others(section))
    {
        say(&format!("\n{}", listing::next(next)))?;
    }
    Ok(())
}

fn say_many(results: &[(Section<'_>, &Verdict)], solution: bool) -> Result<()> {
    for &(section, verdict) in results {
        say(&match verdict.status {
            Status::Passed | Status::NotStarted => words::headline(section, verdict),
            _ if solution => format!("{}\n", words::in_full(section, verdict)),
            _ => format!(
                "{}\n\n{}\n",
                words::in_full(section, verdict),
                words::ways_on(section, verdict)
            ),
        })?;
    }
    let statuses: Vec<_> = results.iter().map(|(_, verdict)| verdict.status).collect();
    say(&format!("\n{}.", listing::tally(&statuses)))
}
