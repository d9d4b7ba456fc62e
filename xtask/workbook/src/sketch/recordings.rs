//! What `--compare` expects, for a workbook without solutions: a run of the chapter's script for
//! every set of its sections, because a student may have finished any of them.

use anyhow::{Context, Result};

use crate::{
    contents::{Chapter, Section},
    system::archive,
};

pub fn file(chapter: &Chapter) -> String {
    chapter.file("expected.zip")
}

/// Within the zip.
pub fn name(sections: &[Section<'_>]) -> String {
    let names: Vec<_> = sections.iter().map(|section| section.name.as_str()).collect();
    format!("{}.json", names.join("+"))
}

/// The run of these sections, which are of one chapter and in its order.
pub fn read(sections: &[Section<'_>]) -> Result<Vec<u8>> {
    let (chapter, name, mut found) = (sections[0].chapter, name(sections), None);
    let file = file(chapter);
    if !chapter.root.join(&file).exists() {
        chapter.require_solutions().context(format!("there is no {file} to compare with"))?;
    }
    let visit = archive::visit(&chapter.root.join(&file), &mut |item| {
        found = found.take().or_else(|| (item.path == name).then(|| item.read()));
    });
    let run = visit.and_then(|()| found.context("it is out of date")?);
    run.with_context(|| {
        format!("cannot use {file}. To restore it, run `cargo xtask update` with your handout")
    })
}
