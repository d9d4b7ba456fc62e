//! `handout`.

use std::{path::Path, process::ExitCode};

use anyhow::Result;
use workbook::contents::Workbook;
use workbook::system::{
    archive,
    console::{count, say},
};

use crate::{handout, writing};

pub fn run(workbook: &Workbook, place: &Path, chapters: Option<&str>) -> Result<ExitCode> {
    let chapters = workbook.select_range(chapters)?;
    chapters[0].require_solutions()?;
    writing::ensure_free(place)?;
    let files = handout::make(workbook, &chapters)?;
    match place.file_stem().filter(|_| archive::is_zip(place)) {
        Some(stem) => writing::write_zip(place, &format!("{}/", stem.display()), &files)?,
        None => writing::write_folder(place, &files)?,
    }
    let sections = count(chapters.iter().flat_map(|chapter| chapter.sections()).count(), "section");
    say(&format!("Wrote {}: {}, {sections}.", place.display(), count(chapters.len(), "chapter")))?;
    Ok(ExitCode::SUCCESS)
}
