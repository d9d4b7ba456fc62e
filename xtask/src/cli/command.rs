//! What a student has asked for.

use std::{ffi::OsString, path::PathBuf};

use anyhow::Result;
use clap::ArgMatches;
use workbook::{
    contents::{Chapter, Workbook},
    sketch::ChosenAnswers,
};

use super::arguments::Given;

pub enum Command {
    Test(Test),
    Run(Run),
    List { format: Format },
    Hint { what: Option<String> },
    Watch { what: Option<String> },
    Reset { what: String },
    Undo { what: String },
    Doctor,
    Mistake { section: String, name: Option<String>, seed: u64, format: Format },
    Bench(Bench),
    Update { from: PathBuf },
}

pub struct Test {
    pub what: Option<String>,
    pub all: bool,
    pub solution: bool,
    pub seed: u64,
    pub format: Format,
}

pub struct Run {
    pub chapter: Option<String>,
    pub solution: bool,
    pub mistake: Option<String>,
    pub compare: bool,
    /// The sketch's.
    pub flags: Vec<OsString>,
}

pub struct Bench {
    pub name: Option<String>,
    pub solution: bool,
    pub count: Option<u32>,
    pub plot: Option<PathBuf>,
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl Command {
    /// `None` for no command, and for one of the staff's.
    pub fn of(matches: &ArgMatches) -> Option<Self> {
        let (name, given) = matches.subcommand()?;
        let format = || match &*given.value::<String>("format") {
            "json" => Format::Json,
            _ => Format::Text,
        };
        Some(match name {
            "test" => Self::Test(Test {
                what: given.optional("WHAT"),
                all: given.value("all"),
                solution: given.value("solution"),
                seed: given.value("seed"),
                format: format(),
            }),
            "run" => Self::Run(Run {
                chapter: given.optional("CHAPTER"),
                solution: given.value("solution"),
                mistake: given.optional("mistake"),
                compare: given.value("compare"),
                flags: given.all("FLAGS"),
            }),
            "list" => Self::List { format: format() },
            "hint" => Self::Hint { what: given.optional("WHAT") },
            "watch" => Self::Watch { what: given.optional("WHAT") },
            "reset" => Self::Reset { what: given.value("WHAT") },
            "undo" => Self::Undo { what: given.value("WHAT") },
            "doctor" => Self::Doctor,
            "mistake" => Self::Mistake {
                section: given.value("SECTION"),
                name: given.optional("NAME"),
                seed: given.value("seed"),
                format: format(),
            },
            "bench" => Self::Bench(Bench {
                name: given.optional("NAME"),
                solution: given.value("solution"),
                count: given.optional("count"),
                plot: given.optional("plot"),
                format: format(),
            }),
            "update" => Self::Update { from: given.value("FROM") },
            _ => return None,
        })
    }
}

impl Run {
    pub fn choose<'a>(
        &self,
        workbook: &'a Workbook,
    ) -> Result<(Option<&'a Chapter>, ChosenAnswers<'a>)> {
        ChosenAnswers::asked_for(
            workbook,
            self.chapter.as_deref(),
            self.solution,
            self.mistake.as_deref(),
        )
    }
}
