//! `handout`.

use std::{path::Path, process::ExitCode};

use anyhow::Result;
use workbook::contents::{
    Workbook,
    inventory::{self, Inventory},
};
use workbook::judge::table_check;
use workbook::system::{
    archive,
    console::{count, notice, say},
};

use crate::{
    handout::{self, recordings},
    writing,
};

pub fn run(workbook: &Workbook, place: &Path, chapters: Option<&str>) -> Result<ExitCode> {
    let chapters = workbook.select_range(chapters)?;
    chapters[0].require_solutions()?;
    writing::ensure_free(place)?;
    let sections: Vec<_> = chapters.iter().flat_map(|chapter| chapter.sections()).collect();
    let mut files = handout::gather(workbook, &chapters, &table_check::try_public(&sections)?)?;
    for chapter in &chapters {
        notice(&format!("Recording what `--compare` expects in {}.", chapter.name));
        files.insert(workbook::sketch::recordings::file(chapter), recordings::make(chapter)?);
    }
    files.insert(inventory::FILE.to_owned(), Inventory::of(&files).to_bytes()?);
    match place.file_stem().filter(|_| archive::is_zip(place)) {
        Some(stem) => writing::write_zip(place, &format!("{}/", stem.display()), &files)?,
        None => writing::write_folder(place, &files)?,
    }
    let sections = count(sections.len(), "section");
    say(&format!("Wrote {}: {}, {sections}.", place.display(), count(chapters.len(), "chapter")))?;
    Ok(ExitCode::SUCCESS)
}
