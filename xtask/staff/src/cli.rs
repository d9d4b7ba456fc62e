//! The flags of the staff's commands, which `xtask` only lists.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use xtask::cli::arguments::{Given, option, path, seed, switch, word};

const GRADE_UNCONFINED: &str =
    "With --gradescope: grade even if there is no way to isolate an answer in the container";
const UNCONFINED: &str = "Grade even if there is no way to isolate an answer in the container";

pub struct Grade {
    pub folder: PathBuf,
    pub out: PathBuf,
    pub scheme: Scheme,
    pub no_sandbox: bool,
    pub gradescope: bool,
    pub allow_unconfined: bool,
}

pub struct Autograder {
    pub file: PathBuf,
    pub scheme: Scheme,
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
}

/// Of every command, the student's too.
pub fn definition() -> clap::Command {
    let chapters =
        option("chapters", "RANGE", "For example 1-2, or 1,3-5. The default is all chapters");
    let weight = "The points for a section, or for each section of a chapter, instead of 1. You can repeat this flag";
    let scheme = vec![
        chapters.clone(),
        seed("Also run the generated checks with this seed, which students are never shown"),
        option("weight", "WHAT=POINTS", weight).action(ArgAction::Append),
    ];
    let out = "The folder for the reports. Use the same folder to continue after an interruption, or to add late work";
    let grade = vec![
        path(word("SUBMISSIONS"))
            .help("The folder that contains a folder or a zip for each student"),
        path(option("out", "REPORTS", out)).required(true),
    ];
    let confinement = vec![
        switch("no-sandbox", "Run the students' code without a sandbox"),
        switch(
            "gradescope",
            "Treat DIR as one submission, and write only Gradescope's results.json",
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
        ("grade", [grade, scheme.clone(), confinement].concat()),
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
    pub fn of(given: &ArgMatches) -> Self {
        Self {
            folder: given.value("SUBMISSIONS"),
            out: given.value("out"),
            scheme: Scheme::of(given),
            no_sandbox: given.value("no-sandbox"),
            gradescope: given.value("gradescope"),
            allow_unconfined: given.value("allow-unconfined"),
        }
    }
}

impl Autograder {
    pub fn of(given: &ArgMatches) -> Self {
        Self {
            file: given.value("FILE.zip"),
            scheme: Scheme::of(given),
            time_limit: given.value("time-limit"),
            allow_unconfined: given.value("allow-unconfined"),
        }
    }
}

impl Verify {
    pub fn of(given: &ArgMatches) -> Self {
        let (record, thorough) = (given.value("record"), given.value("thorough"));
        Self { chapter: given.optional("CHAPTER"), record, thorough }
    }
}

impl Scheme {
    fn of(given: &ArgMatches) -> Self {
        let (chapters, seed) = (given.optional("chapters"), given.value("seed"));
        Self { chapters, seed, weight: given.all("weight") }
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
