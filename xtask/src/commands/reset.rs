//! `reset`.

use std::process::ExitCode;

use anyhow::Result;
use workbook::contents::{Section, Workbook};
use workbook::system::console::{say, wrap};

use crate::backups::Backups;

pub fn run(workbook: &Workbook, what: &str) -> Result<ExitCode> {
    for section in workbook.select(what)?.sections() {
        say(&reset(section)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Puts the starter back, and says what became of the work.
pub fn reset(section: Section<'_>) -> Result<String> {
    let (starter, exercise) = (section.starter()?, section.exercise());
    let backups = Backups::open(section)?;
    if section.read_exercise().is_ok_and(|source| source.text == starter) {
        return Ok(wrap("", &format!("{exercise} is already the starter.")));
    }
    // Only the newest will do, for that is the one that `undo` brings back.
    let newest = backups.all()?.pop();
    let kept = backups.replace(starter.as_bytes(), newest.as_slice())?.map(|backup| {
        format!(
            " Your work is in {backup}, and `cargo xtask undo {}` restores it.",
            section.number()
        )
    });
    Ok(wrap("", &format!("{exercise} is the starter again.{}", kept.unwrap_or_default())))
}
