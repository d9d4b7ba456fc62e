//! The flags of the staff's commands, which `xtask` only lists.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, parser::ValueSource, value_parser};
use xtask::cli::arguments::{Given, option, path, seed, switch, word};

use crate::settings::Settings;

const GRADE_UNCONFINED: &str =
    "With --gradescope: grade even if there is no way to isolate an answer in the container";
const UNCONFINED: &str = "Grade even if there is no way to isolate an answer in the container";

pub struct Grade {
    pub submissions: PathBuf,
    pub out: PathBuf,
    pub settings: Option<PathBuf>,
    pub scheme: Scheme,
    pub gradebook: Option<Gradebook>,
    pub overrides: Option<PathBuf>,
    pub late_penalty: Option<String>,
    pub no_sandbox: bool,
    pub gradescope: bool,
    pub allow_unconfined: bool,
}

pub struct Gradebook {
    pub roster: PathBuf,
    pub column: Option<String>,
    pub out_of: Option<String>,
}

pub struct Autograder {
    pub file: PathBuf,
    pub scheme: Scheme,
    /// The settings have overrides or a late penalty, which are Gradescope's own business.
    pub has_adjustments: bool,
    pub time_limit: u32,
    pub allow_unconfined: bool,
}

pub struct Verify {
    pub chapter: Option<String>,
    pub record: bool,
    pub thorough: bool,
}

pub struct Scheme {
    pub chapters: Option<String>,
    pub seed: u64,
    pub weight: Vec<String>,
    pub partial: bool,
}

/// Of every command, the student's too.
pub fn definition() -> clap::Command {
    let chapters =
        option("chapters", "RANGE", "For example 1-2, or 1,3-5. The default is all chapters");
    let weight = "The points for a section, or for each section of a chapter, instead of 1. You can repeat this flag";
    let scheme = vec![
        path(option(
            "settings",
            "FILE.toml",
            "A file with the assignment's flags. A flag that you type wins",
        )),
        option(
            "chapters",
            "RANGE",
            "For example 1-2, 1.1-1.4, or 1,3-5. The default is all chapters",
        ),
        seed("Also run the generated checks with this seed, which students are never shown"),
        option("weight", "WHAT=POINTS", weight).action(ArgAction::Append),
        switch("partial", "Give a part of a section's points for each check that passes"),
    ];
    let out = "The folder for the reports. Use the same folder to continue after an interruption, or to add late work";
    let grade = vec![
        path(Arg::new("SUBMISSIONS")).help("A download from Canvas or Moodle, or a folder that contains a folder or a zip for each student"),
        path(option("out", "REPORTS", out)),
    ];
    let grade =
        grade.into_iter().map(|argument| argument.required_unless_present("settings")).collect();
    let course = [
        path(option(
            "roster",
            "FILE.csv",
            "Canvas's gradebook export, Moodle's grading worksheet, or a table of ids and names. With it, gradebook.csv is written",
        )),
        option("column", "NAME", "The gradebook's column for the scores"),
        option(
            "out-of",
            "POINTS",
            "What full marks are worth in the gradebook. The default is the roster's maximum",
        ),
        path(option(
            "overrides",
            "FILE.csv",
            "Your own points and extensions, in the columns student, section, points and reason",
        )),
        option("late-penalty", "AMOUNT", "What late work loses: for example 10%, 0.5 or 10%/day"),
    ];
    let course = course.map(|argument| argument.conflicts_with("gradescope")).to_vec();
    let confinement = vec![
        switch("no-sandbox", "Run the students' code without a sandbox"),
        switch(
            "gradescope",
            "Treat SUBMISSIONS as one submission, and write only Gradescope's results.json",
        ),
        switch("allow-unconfined", GRADE_UNCONFINED).requires("gradescope"),
    ];
    let timeout = "The assignment's timeout on Gradescope. Grading stops before this time, and \
        reports the sections graded so far";
    let minutes = value_parser!(u32).range(1..=600);
    let autograder = vec![
        path(word("FILE.zip")),
        option("time-limit", "MINUTES", timeout).value_parser(minutes).default_value("10"),
        switch("allow-unconfined", UNCONFINED),
    ];
    let place =
        path(word("DIR")).help("A new or empty folder, or a new file whose name ends in .zip");
    let record = switch("record", "Write each chapter's recorded files and generated code again");
    let thorough =
        "Try the mutants of every solution, and test their observations with another seed";
    let what = Arg::new("WHAT").help("A chapter, or particle_model. The default is all of them");
    let commands = [
        ("book", vec![switch("open", "Open the site in your browser after building it")]),
        (
            "handout",
            vec![
                place,
                chapters,
                switch(
                    "with-solutions",
                    "Include the solutions, for people who learn alone. Private cases are never included",
                ),
            ],
        ),
        ("grade", [grade, scheme.clone(), course, confinement].concat()),
        ("autograder", [scheme, autograder].concat()),
        ("new", vec![word("CHAPTER"), word("SECTION")]),
        ("verify", vec![Arg::new("CHAPTER"), record, switch("thorough", thorough)]),
        ("pictures", vec![Arg::new("CHAPTER")]),
        ("mutants", vec![what]),
    ];
    commands.into_iter().fold(xtask::cli::definition(), |all, (name, arguments)| {
        all.mut_subcommand(name, |command| command.args(arguments))
    })
}

impl Grade {
    pub fn of(given: &ArgMatches) -> Result<Self> {
        let file = Settings::read(given.optional::<PathBuf>("settings").as_deref())?;
        let scheme = Scheme::of(given, &file);
        let required = |flag, key: &str, stored: Option<PathBuf>| {
            given.optional(flag).or(stored).with_context(|| {
                format!("the settings have no `{key}`, and the command does not give it")
            })
        };
        let column = given.optional("column").or(file.column);
        let out_of = given.optional("out-of").or(file.out_of.map(|typed| typed.0));
        let roster = given.optional("roster").or(file.roster);
        ensure!(
            roster.is_some() || column.is_none() && out_of.is_none(),
            "--column and --out-of need --roster"
        );
        Ok(Self {
            submissions: required("SUBMISSIONS", "submissions", file.submissions)?,
            out: required("out", "out", file.out)?,
            settings: given.optional("settings"),
            scheme,
            gradebook: roster.map(|roster| Gradebook { roster, column, out_of }),
            overrides: given.optional("overrides").or(file.overrides),
            late_penalty: given.optional("late-penalty").or(file.late_penalty.map(|typed| typed.0)),
            no_sandbox: given.value("no-sandbox"),
            gradescope: given.value("gradescope"),
            allow_unconfined: given.value("allow-unconfined"),
        })
    }
}

impl Autograder {
    pub fn of(given: &ArgMatches) -> Result<Self> {
        let file = Settings::read(given.optional::<PathBuf>("settings").as_deref())?;
        Ok(Self {
            file: given.value("FILE.zip"),
            scheme: Scheme::of(given, &file),
            has_adjustments: file.overrides.is_some() || file.late_penalty.is_some(),
            time_limit: given.value("time-limit"),
            allow_unconfined: given.value("allow-unconfined"),
        })
    }
}

impl Verify {
    pub fn of(given: &ArgMatches) -> Self {
        let (record, thorough) = (given.value("record"), given.value("thorough"));
        Self { chapter: given.optional("CHAPTER"), record, thorough }
    }
}

impl Scheme {
    fn of(given: &ArgMatches, file: &Settings) -> Self {
        let has_seed = given.value_source("seed") == Some(ValueSource::CommandLine);
        Self {
            chapters: given
                .optional("chapters")
                .or_else(|| Some(file.chapters.as_ref()?.0.clone())),
            seed: file.seed.filter(|_| !has_seed).unwrap_or(given.value("seed")),
            weight: [file.weight.clone(), given.all("weight")].concat(),
            partial: given.value("partial") || file.partial,
        }
    }
}

/// The command and its arguments, from what follows `cargo xtask` on a page. An error if it would be refused.
pub fn parse_line(line: &str) -> Result<Option<(String, ArgMatches)>> {
    let words = ["xtask".to_owned()].into_iter().chain(words(line)?).map(Into::into);
    match xtask::cli::parse(definition(), words.collect()) {
        Ok(mut matches) => Ok(matches.remove_subcommand()),
        Err(usage) if usage.use_stderr() => {
            bail!("{}", usage.to_string().lines().next().unwrap_or_default())
        }
        Err(_) => Ok(None),
    }
}

/// As a shell would divide the line.
pub fn words(line: &str) -> Result<Vec<String>> {
    shlex::split(line).context("a quotation mark is not closed")
}

/// The long flags of every command.
pub fn flags() -> Vec<String> {
    let all = definition();
    let arguments = all.get_subcommands().flat_map(|command| command.get_arguments());
    arguments.filter_map(|argument| Some(format!("--{}", argument.get_long()?))).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_is_sound_and_keeps_its_place_in_the_help() {
        super::definition().debug_assert();
        let help = |mut all: clap::Command| all.render_help().to_string();
        assert_eq!(help(super::definition()), help(xtask::cli::definition()));
    }
}
