//! A sketch that runs beside the watch.

use std::{fs::File, process::Stdio};

use anyhow::Result;

use crate::{
    process::{self, Running},
    stage::{Lineup, Stage},
    workbook::{Chapter, Section},
};

pub struct Window<'a> {
    chapter: &'a Chapter,
    compare: bool,
    // Declared before the stage, so that the program stops before its folder is removed.
    running: Running,
    errors: File,
    _stage: Stage,
}

impl<'a> Window<'a> {
    pub fn open(chapter: &'a Chapter, compare: bool) -> Result<Self> {
        let stage = Stage::new(chapter, &Lineup::Student, compare)?;
        let errors = tempfile::tempfile()?;
        let running =
            Running::in_group(stage.command()?.stdout(Stdio::null()).stderr(errors.try_clone()?))?;
        Ok(Self { chapter, compare, running, errors, _stage: stage })
    }

    pub fn shows(&self, section: Section<'_>) -> bool {
        section.chapter.number == self.chapter.number
    }

    /// The old window stays until the new one is built.
    pub fn restart(&mut self) -> Result<()> {
        *self = Self::open(self.chapter, self.compare)?;
        Ok(())
    }

    /// `None` while it is open. Empty if it was simply closed.
    pub fn last_words(&mut self) -> Result<Option<String>> {
        let Some(status) = self.running.has_ended()? else { return Ok(None) };
        if status.success() {
            return Ok(Some(String::new()));
        }
        let errors = process::read_back(self.errors.try_clone()?)?;
        let lines: Vec<_> = errors.lines().collect();
        Ok(Some(format!(
            "The sketch has stopped.\n{}",
            lines[lines.len().saturating_sub(5)..].join("\n")
        )))
    }
}
