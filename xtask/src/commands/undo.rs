//! `undo`.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use workbook::contents::{Section, Workbook};
use workbook::system::console::{say, wrap};

use crate::backups::Backups;

pub fn run(workbook: &Workbook, what: &str) -> Result<ExitCode> {
    let mut has_backups = false;
    for section in workbook.select(what)?.sections() {
        if let Some(report) = undo(section)? {
            has_backups = true;
            say(&report)?;
        }
    }
    ensure!(
        has_backups,
        "there is nothing to undo: `reset` has never replaced any work in `{what}`"
    );
    Ok(ExitCode::SUCCESS)
}

/// Brings back the newest backup. If the file holds a backup already, brings back the one before
/// it, and after the oldest the newest again. `None` if there are none.
pub fn undo(section: Section<'_>) -> Result<Option<String>> {
    let backups = Backups::open(section)?;
    let (all, work, exercise) = (backups.all()?, backups.work()?, section.exercise());
    let is_latest_copy =
        |&index: &usize| all[index + 1..].iter().all(|later| later.bytes != all[index].bytes);
    let newest_first: Vec<_> =
        (0..all.len()).rev().filter(is_latest_copy).map(|index| &all[index]).collect();
    let held = newest_first.iter().position(|backup| Some(&backup.bytes) == work.as_ref());
    let Some(backup) = newest_first.iter().cycle().nth(held.map_or(0, |held| held + 1)) else {
        return Ok(None);
    };
    let report = if Some(&backup.bytes) == work.as_ref() {
        format!("{exercise} is already the same as its only backup.")
    } else {
        let kept = backups
            .replace(&backup.bytes, &all)?
            .map(|kept| format!(" The text that was replaced is saved in {kept}."));
        format!("{exercise} has been restored from {}.{}", backup.path, kept.unwrap_or_default())
    };
    Ok(Some(wrap("", &report)))
}
