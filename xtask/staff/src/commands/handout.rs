//! `handout`.

use std::{path::Path, process::ExitCode};

use anyhow::{Result, ensure};
use workbook::contents::Workbook;
use workbook::system::{
    archive,
    console::{count, say},
    new_folder::{ensure_free, write_folder},
};

use crate::{handout, writing};

pub fn run(
    workbook: &Workbook,
    place: &Path,
    chapters: Option<&str>,
    with_solutions: bool,
) -> Result<ExitCode> {
    let sections = workbook.select_range(chapters)?;
    let chapters = workbook.chapters_of(&sections);
    for chapter in &chapters {
        ensure!(
            chapter.sections().all(|section| sections.contains(&section)),
            "--chapters has only a part of chapter {}, but a handout has whole chapters",
            chapter.number
        );
    }
    chapters.iter().try_for_each(|chapter| chapter.require_solutions())?;
    ensure_free(place)?;
    let files = handout::make(workbook, &chapters, with_solutions)?;
    match place.file_stem().filter(|_| archive::is_zip(place)) {
        Some(stem) => writing::write_zip(place, &format!("{}/", stem.display()), &files)?,
        None => write_folder(place, &files)?,
    }
    let sections = count(chapters.iter().flat_map(|chapter| chapter.sections()).count(), "section");
    let with = if with_solutions { ", with their solutions" } else { "" };
    say(&format!(
        "Wrote {}: {}, {sections}{with}.",
        place.display(),
        count(chapters.len(), "chapter")
    ))?;
    Ok(ExitCode::SUCCESS)
}
