//! What goes into a workbook for students.

mod contents;
mod omissions;
mod readme;
mod recordings;
mod references;
mod selection;

use anyhow::Result;
use workbook::contents::{
    Chapter, Workbook,
    inventory::{self, Inventory},
};
use workbook::judge::table_check;
use workbook::system::{console::notice, files::Files};

pub use contents::gather;

/// All that a handout of these chapters holds.
pub fn make(workbook: &Workbook, chapters: &[&Chapter], with_solutions: bool) -> Result<Files> {
    let sections: Vec<_> = chapters.iter().flat_map(|chapter| chapter.sections()).collect();
    let mut files =
        gather(workbook, chapters, &table_check::try_public(&sections)?, with_solutions)?;
    for chapter in chapters {
        notice(&format!("Recording what `--compare` expects in {}.", chapter.name));
        files.insert(workbook::sketch::recordings::file(chapter), recordings::make(chapter)?);
    }
    files.insert(inventory::COURSE_FILE.to_owned(), inventory::course(workbook).into());
    files.insert(inventory::FILE.to_owned(), Inventory::of(&files).to_bytes()?);
    Ok(files)
}
