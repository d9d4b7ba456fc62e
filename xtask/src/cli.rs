//! The command line.

use std::{env, ffi::OsString, path::PathBuf};

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::judge::DEFAULT_SEED;

/// The Particle Workbook. With no command, starts or resumes it.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "WHAT is a section (1.2, motion/step, step, or its file) or a chapter (1, motion).\n\
                  Left out, it is the current section: the first that does not pass.\n\n\
                  Exit status: 0 passed, 1 not passed, 2 wrong usage or a damaged workbook."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the checks
    Test(Test),
    /// Open a chapter's sketch
    Run(Run),
    /// Show the sections and your progress
    List {
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Show the next of a section's three hints
    Hint { what: Option<String> },
    /// Check again at every save
    Watch { what: Option<String> },
    /// Put the starter back, keeping a backup of your work
    Reset { what: String },
    /// Bring back what `reset` replaced; again, for the backup before that
    Undo { what: String },
    /// Look for trouble with the toolchain, the display and the workbook's files
    Doctor,
    /// Show a known mistake failing, on a scratch copy
    Mistake {
        section: String,
        /// Left out, the section's first
        name: Option<String>,
        #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
        seed: u64,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Measure your code beside other ways of doing the same work
    Bench(Bench),
    /// Build the lessons into a web site, with live sketches
    Book {
        /// Then show it in your browser
        #[arg(long)]
        open: bool,
    },
    /// Bring in new chapters and corrections, keeping your work
    Update {
        /// A newer handout, as a folder or a zip
        from: PathBuf,
    },
    /// For instructors: make a workbook for students, without the solutions
    Handout {
        /// A new or empty folder, or a new file whose name ends in .zip
        #[arg(value_name = "DIR")]
        place: PathBuf,
        /// Such as 1-2, or 1,3-5. Left out, all of them
        #[arg(long, value_name = "RANGE")]
        chapters: Option<String>,
    },
    /// For instructors: grade a class's submissions, in a sandbox
    Grade(Grade),
    /// For instructors: make an autograder for Gradescope
    Autograder(Autograder),
    /// For authors: start a chapter, with its first section
    New { chapter: String, section: String },
    /// For authors: check starters, solutions, known mistakes and lessons
    Verify {
        chapter: Option<String>,
        /// Write each chapter's recorded.toml afresh
        #[arg(long)]
        record: bool,
    },
    /// For authors: draw afresh the pages' pictures that are stale or missing
    Pictures { chapter: Option<String> },
    /// For authors: test the checks with cargo-mutants
    Mutants {
        /// A chapter, or particle_model. Left out, all of them
        what: Option<String>,
    },
}

#[derive(Args)]
pub struct Bench {
    /// Left out, every benchmark
    pub name: Option<String>,
    /// Measure the solutions in place of your files
    #[arg(long)]
    pub solution: bool,
    /// Only with this many particles, up to a million
    #[arg(long, value_name = "N", requires = "name", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub count: Option<u32>,
    /// Draw the times against the counts
    #[arg(long, value_name = "FILE.png", requires = "name", conflicts_with = "count")]
    pub plot: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Args)]
pub struct Grade {
    /// Holds a folder or a zip for each student
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Where to write. Name it again to go on after an interruption, or to add late work
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub scheme: Scheme,
    /// Run the students' code without a sandbox
    #[arg(long)]
    pub no_sandbox: bool,
    /// Take DIR as one submission, and write only Gradescope's results.json
    #[arg(long)]
    pub gradescope: bool,
    /// With --gradescope: grade even if the container allows no way of confining an answer
    #[arg(long, requires = "gradescope")]
    pub allow_unconfined: bool,
}

#[derive(Args)]
pub struct Autograder {
    #[arg(value_name = "FILE.zip")]
    pub file: PathBuf,
    #[command(flatten)]
    pub scheme: Scheme,
    /// The assignment's timeout on Gradescope. Grading ends before it, with what has been graded
    #[arg(long, value_name = "MINUTES", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=600))]
    pub time_limit: u32,
    /// Grade even if the container allows no way of confining an answer
    #[arg(long)]
    pub allow_unconfined: bool,
}

#[derive(Args)]
pub struct Scheme {
    /// Such as 1-2, or 1,3-5. Left out, all of them
    #[arg(long, value_name = "RANGE")]
    pub chapters: Option<String>,
    /// Also run the generated checks with this seed, which students are never shown
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// The points for a section, or for each of a chapter's, in place of 1. May be repeated
    #[arg(long, value_name = "WHAT=POINTS")]
    pub weight: Vec<String>,
}

#[derive(Args)]
pub struct Test {
    pub what: Option<String>,
    /// Check every section
    #[arg(long, conflicts_with = "what")]
    pub all: bool,
    /// Check the solution in place of your file
    #[arg(long)]
    pub solution: bool,
    /// Draw other inputs for the generated checks
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Args)]
#[command(
    override_usage = "cargo xtask run [CHAPTER] [OPTIONS] [SKETCH FLAGS]",
    after_help = "`cargo xtask run CHAPTER --help` lists the sketch's flags."
)]
pub struct Run {
    /// Left out, the current section's
    pub chapter: Option<String>,
    /// Run the solutions in place of your files
    #[arg(long)]
    pub solution: bool,
    /// Run the solutions with one known mistake in them
    #[arg(long, value_name = "SECTION/NAME")]
    pub mistake: Option<String>,
    /// Draw your particles over the expected ones, and stop where they part
    #[arg(long)]
    pub compare: bool,
    #[arg(last = true, hide = true)]
    pub flags: Vec<OsString>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn parse() -> Option<Command> {
    parse_words(env::args_os().collect()).unwrap_or_else(|usage| usage.exit())
}

/// For what follows `cargo xtask` on a page.
pub fn parse_line(line: &str) -> anyhow::Result<Option<Command>> {
    let words = ["xtask"].into_iter().chain(line.split_whitespace()).map(Into::into);
    parse_words(words.collect()).or_else(|usage| match usage.use_stderr() {
        true => anyhow::bail!("{}", usage.to_string().lines().next().unwrap_or_default()),
        false => Ok(None),
    })
}

fn parse_words(mut words: Vec<OsString>) -> Result<Option<Command>, clap::Error> {
    if words.get(1).is_some_and(|command| command == "run") {
        let rest = words.split_off(2);
        words.extend(own_flags_first(rest));
    }
    Ok(Cli::try_parse_from(words)?.command)
}

/// The long flags of every command.
pub fn flags() -> Vec<String> {
    let cli = Cli::command();
    let arguments = cli.get_subcommands().flat_map(|command| command.get_arguments());
    arguments.filter_map(|argument| Some(format!("--{}", argument.get_long()?))).collect()
}

/// Puts the sketch's flags behind a `--`, so that they and `run`'s own can come in any order.
fn own_flags_first(words: Vec<OsString>) -> Vec<OsString> {
    let (mut own, mut foreign, mut has_chapter) = (Vec::new(), Vec::new(), false);
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        match &*word.to_string_lossy() {
            "--" => {}
            "--solution" | "--compare" => own.push(word),
            "--mistake" => own.extend([word].into_iter().chain(words.next())),
            "--help" | "-h" if !has_chapter => own.push(word),
            text if text.starts_with("--mistake=") => own.push(word),
            text if !text.starts_with('-') && foreign.is_empty() && !has_chapter => {
                has_chapter = true;
                own.push(word);
            }
            _ => foreign.push(word),
        }
    }
    own.into_iter().chain(["--".into()]).chain(foreign).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn flags_of_run_may_stand_among_the_sketchs() {
        let sorted = |line: &str| {
            super::own_flags_first(line.split(' ').map(Into::into).collect()).join(" ".as_ref())
        };
        assert_eq!(sorted("1 --seed 3 --solution --table"), "1 --solution -- --seed 3 --table");
        assert_eq!(sorted("--mistake a/b 1 -- --help"), "--mistake a/b 1 -- --help");
        assert_eq!(sorted("--seed 3 --help"), "--help -- --seed 3");
    }
}
