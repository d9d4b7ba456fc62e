//! `hint`.

use std::{fs, process::ExitCode};

use anyhow::Result;
use workbook::contents::{Section, Workbook};
use workbook::judge::progress;
use workbook::system::{
    console::{STRONG, paint, say, wrap},
    files,
};

pub fn run(workbook: &Workbook, what: Option<&str>) -> Result<ExitCode> {
    say(&next(progress::current(workbook, what)?))?;
    Ok(ExitCode::SUCCESS)
}

/// The hints so far, and one more.
pub fn next(section: Section<'_>) -> String {
    let counter = section.chapter.cache(&format!("{}.hints", section.name));
    let seen =
        fs::read_to_string(&counter).ok().and_then(|text| text.parse::<usize>().ok()).unwrap_or(0);
    let all = section.hints.len();
    let wanted = seen.saturating_add(1).min(all);
    // Where nothing can be remembered, the later hints must still be within reach.
    let shown =
        if files::replace(&counter, wanted.to_string().as_bytes()).is_ok() { wanted } else { all };

    let mut parts = vec![format!("{}: hint {shown} of {all}", paint(STRONG, section.label()))];
    parts.extend(
        (1..=shown).zip(&section.hints).map(|(number, hint)| wrap(&format!("  {number}. "), hint)),
    );
    parts.join("\n\n")
}
