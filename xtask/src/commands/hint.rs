//! `hint`.

use std::{fs, process::ExitCode};

use anyhow::Result;
use workbook::contents::{Section, Workbook};
use workbook::judge::progress;
use workbook::system::{
    console::{STRONG, paint, say, wrap},
    files,
};

pub fn run(workbook: &Workbook, what: Option<&str>, again: bool) -> Result<ExitCode> {
    let section = progress::current(workbook, what)?;
    say(&text(section, reveal(section, !again)))?;
    Ok(ExitCode::SUCCESS)
}

/// How many hints to show: those that have been seen, and maybe one more.
pub fn reveal(section: Section<'_>, one_more: bool) -> usize {
    let counter = section.chapter.cache(&format!("{}.hints", section.name));
    let seen =
        fs::read_to_string(&counter).ok().and_then(|text| text.parse::<usize>().ok()).unwrap_or(0);
    let all = section.hints.len();
    let wanted = seen.saturating_add(one_more.into()).min(all);
    let is_stored =
        wanted == seen || files::replace(&counter, wanted.to_string().as_bytes()).is_ok();
    // Where nothing can be remembered, the later hints must still be within reach.
    if is_stored || !one_more { wanted } else { all }
}

pub fn text(section: Section<'_>, shown: usize) -> String {
    if shown == 0 {
        return wrap("", &format!("You have seen no hint for {} yet.", section.label()));
    }
    let all = section.hints.len();
    let mut parts = vec![format!("{}: hint {shown} of {all}", paint(STRONG, section.label()))];
    parts.extend(
        (1..=shown).zip(&section.hints).map(|(number, hint)| wrap(&format!("  {number}. "), hint)),
    );
    parts.join("\n\n")
}
