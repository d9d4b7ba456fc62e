//! `test`, and what a bare `cargo xtask` does without a terminal.

use std::process::ExitCode;

use anyhow::Result;
use clap::ArgMatches;
use particle_formats::{cases::Which, report::Status};
use workbook::contents::{Section, Workbook};
use workbook::judge::{
    DEFAULT_SEED, Verdict,
    cases::Cases,
    judge,
    progress::{self, Attempt, judge_among},
    words,
};
use workbook::system::{
    console::{say, wrap},
    parallel,
};

use super::cases;
use crate::{cli::arguments::Given, json, listing, program::passed_if};

pub fn run(workbook: &Workbook, given: &ArgMatches) -> Result<ExitCode> {
    let (solution, seed, as_json) =
        (given.value("solution"), given.value("seed"), given.wants_json());
    let with_cases: bool = given.value("cases");
    let cases_of = |section| match solution {
        true => Cases::of(section, &section.read_solution()?, seed),
        false => Attempt::read(section).cases(seed),
    };
    if let Some(name) = given.text("case") {
        let section = progress::current(workbook, given.text("WHAT"))?;
        match cases_of(section)? {
            Ok(cases) => return cases::run_named(&cases, name, with_cases, as_json),
            Err(verdict) if as_json => json::say(&[json::verdict(section, &verdict)])?,
            Err(verdict) => say(&words::in_full(section, &verdict))?,
        }
        return Ok(ExitCode::FAILURE);
    }
    let check = |&section: &Section<'_>| match solution {
        true => judge(section, &section.read_solution()?, seed),
        false => Attempt::read(section).judge(seed),
    };
    let sections = match given.text("WHAT") {
        Some(what) => workbook.select(what)?.sections(),
        None if given.value("all") => workbook.sections().collect(),
        None if solution || as_json || with_cases => vec![progress::current(workbook, None)?],
        None => return Ok(passed_if(resume(workbook, seed)?.passes())),
    };
    if let [section] = sections[..]
        && !(solution || as_json || with_cases)
    {
        let (verdict, rest) = judge_among(&Attempt::read(section), workbook.others(section), seed)?;
        say_one(workbook, section, &verdict, rest)?;
        return Ok(passed_if(verdict.passes()));
    }
    let verdicts = parallel::map(&sections, check)?;
    let results: Vec<_> = sections.into_iter().zip(&verdicts).collect();
    let list_of = |&(section, _): &_| -> Result<_> {
        let cases = with_cases.then(|| cases_of(section)).transpose()?.and_then(Result::ok);
        cases.map(|cases| cases.run(Which::All).map(|ran| (cases, ran))).transpose()
    };
    let lists = results.iter().map(list_of).collect::<Result<Vec<_>>>()?;
    let mut with_lists = results.iter().zip(&lists);
    match results[..] {
        _ if as_json => {
            json::say(&Vec::from_iter(with_lists.map(|(&(section, verdict), list)| {
                let mut report = json::verdict(section, verdict);
                list.iter().for_each(|(cases, ran)| report["cases"] = json::cases(cases, ran));
                report
            })))?
        }
        _ if with_cases => with_lists.try_for_each(|(&(section, verdict), list)| {
            cases::say_all(section, verdict, list.as_ref())
        })?,
        [(section, verdict)] => say(&words::in_full(section, verdict))?,
        _ => say_many(&results, solution)?,
    }
    Ok(passed_if(verdicts.iter().all(Verdict::passes)))
}

pub fn once(workbook: &Workbook) -> Result<ExitCode> {
    if !resume(workbook, DEFAULT_SEED)?.passes() {
        let advice = "Check your work with `cargo xtask test`. In a terminal, `cargo xtask` \
            checks it every time that you save.";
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
            let (verdict, rest) = judge_among(&attempt, workbook.others(section), seed)?;
            if is_last || !verdict.passes() {
                say_one(workbook, section, &verdict, rest)?;
                return Ok(verdict);
            }
            say(&format!("{}\n", words::in_full(section, &verdict)))?;
        }
    }
}

/// The next section is one of `rest`.
fn say_one(
    workbook: &Workbook,
    section: Section<'_>,
    verdict: &Verdict,
    rest: Vec<Section<'_>>,
) -> Result<()> {
    say(&format!("{}\n\n{}", words::in_full(section, verdict), words::ways_on(section, verdict)))?;
    // Trouble with another section is for that section's own verdict to report.
    if verdict.passes()
        && let Ok(next) = progress::first_unpassed(rest)
    {
        say(&format!("\n{}", listing::next(workbook, next)))?;
    }
    Ok(())
}

fn say_many(results: &[(Section<'_>, &Verdict)], solution: bool) -> Result<()> {
    for &(section, verdict) in results {
        say(&match verdict.status {
            Status::Passed | Status::NotStarted if !verdict.has_asides() => {
                words::headline(section, verdict)
            }
            Status::Passed => format!("{}\n", words::in_full(section, verdict)),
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
