//! What `run` is asked for, on the command line or on a page.

use std::ffi::OsString;

use anyhow::Result;
use clap::ArgMatches;
use workbook::contents::{Chapter, Workbook};
use workbook::sketch::ChosenAnswers;

use super::arguments::Given;

pub struct Run {
    pub chapter: Option<String>,
    pub solution: bool,
    pub mistake: Option<String>,
    pub compare: bool,
    /// The sketch's.
    pub flags: Vec<OsString>,
}

impl Run {
    pub fn of(given: &ArgMatches) -> Self {
        Self {
            chapter: given.optional("CHAPTER"),
            solution: given.value("solution"),
            mistake: given.optional("mistake"),
            compare: given.value("compare"),
            flags: given.all("FLAGS"),
        }
    }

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
