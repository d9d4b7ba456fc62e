//! A sketch that runs beside the watch.

use std::{fs::File, process::Stdio};

use anyhow::Result;
use workbook::contents::{Chapter, Section};
use workbook::sketch::{ChosenAnswers, SketchProgram};
use workbook::system::process::{self, Running};

pub struct Window<'a> {
    chapter: &'a Chapter,
    compare: bool,
    // Declared before the sketch, so that the program stops before its folder is removed.
    running: Running,
    errors: File,
    sketch: SketchProgram,
}

pub enum News {
    /// It goes on, with this change.
    Recovered(String),
    /// With its last words, which are empty if it was simply closed.
    Ended(String),
}

/// Also gives the file that its standard error leads to.
fn start(sketch: &SketchProgram) -> Result<(Running, File)> {
    let (errors, mut command) = (tempfile::tempfile()?, sketch.command()?);
    Ok((Running::in_group(command.stdout(Stdio::null()).stderr(errors.try_clone()?))?, errors))
}

impl<'a> Window<'a> {
    pub fn open(chapter: &'a Chapter, compare: bool) -> Result<Self> {
        let sketch = SketchProgram::new(chapter, &ChosenAnswers::Student, compare)?.supervised();
        let (running, errors) = start(&sketch)?;
        Ok(Self { chapter, compare, running, errors, sketch })
    }

    pub fn shows(&self, section: Section<'_>) -> bool {
        section.chapter.number == self.chapter.number
    }

    /// The old window stays until the new one is built.
    pub fn restart(&mut self) -> Result<()> {
        *self = Self::open(self.chapter, self.compare)?;
        Ok(())
    }

    pub fn news(&mut self) -> Result<Option<News>> {
        let Some(status) = self.running.has_ended()? else { return Ok(None) };
        if status.success() {
            return Ok(Some(News::Ended(String::new())));
        }
        if let Some(change) = self.sketch.recover(status) {
            (self.running, self.errors) = start(&self.sketch)?;
            return Ok(Some(News::Recovered(change)));
        }
        let errors = process::read_back(self.errors.try_clone()?)?;
        let lines: Vec<_> = errors.lines().collect();
        Ok(Some(News::Ended(format!(
            "The sketch has stopped.\n{}",
            lines[lines.len().saturating_sub(5)..].join("\n")
        ))))
    }
}
