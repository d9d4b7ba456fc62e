//! `pictures`.

use std::process::ExitCode;

use anyhow::{Context, Result};
use workbook::contents::Workbook;
use workbook::system::{
    console::{count, say},
    files,
};

use crate::pages::{Page, QuoteRunner, Quoted};

pub fn run(workbook: &Workbook, what: Option<&str>) -> Result<ExitCode> {
    let mut pages = Vec::new();
    for chapter in workbook.select_chapters(what)? {
        chapter.require_solutions()?;
        pages.extend(Page::of_chapter(chapter));
    }
    if what.is_none() {
        pages.extend(Page::general(&workbook.root));
    }
    let (runner, mut fresh) = (QuoteRunner::new(workbook), 0);
    for origin in pages.iter().flat_map(Page::origins) {
        let Quoted::Picture { file, .. } = &origin.quoted else { continue };
        match runner.redraw(&origin, file).with_context(|| format!("cannot draw {file}"))? {
            None => fresh += 1,
            Some(bytes) => {
                let written = files::replace(&workbook.root.join(file), &bytes);
                written.with_context(|| format!("cannot write {file}"))?;
                say(&format!("wrote {file}, {} KB", bytes.len().div_ceil(1000)))?;
            }
        }
    }
    if fresh > 0 {
        say(&format!("Already up to date: {}.", count(fresh, "picture")))?;
    }
    Ok(ExitCode::SUCCESS)
}
