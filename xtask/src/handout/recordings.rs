//! What `--compare` expects, for a workbook without solutions: a run of the chapter's script for
//! every set of its sections, because a student may have finished any of them.

use anyhow::{Context, Result};

use crate::{
    bundle, parallel,
    stage::Stage,
    workbook::{Chapter, Section},
};

pub fn file(chapter: &Chapter) -> String {
    chapter.file("expected.zip")
}

fn name(sections: &[Section<'_>]) -> String {
    let names: Vec<_> = sections.iter().map(|section| section.name.as_str()).collect();
    format!("{}.json", names.join("+"))
}

/// The bytes of [`file`].
pub fn make(chapter: &Chapter) -> Result<Vec<u8>> {
    let all: Vec<_> = chapter.sections().filter(|section| !section.is_studio()).collect();
    let mut sets = vec![Vec::new()];
    for &section in &all {
        sets.extend(sets.clone().into_iter().map(|set| [set, vec![section]].concat()));
    }
    let stage = Stage::solved(&chapter.sections().collect::<Vec<_>>())?;
    let runs = parallel::map(&sets[1..], |set| Ok((name(set), stage.record(set)?)))?;
    bundle::zip(runs.iter().map(|(name, run)| (name.clone(), &run[..])))
}

/// The run of these sections, which are of one chapter and in its order.
pub fn read(sections: &[Section<'_>]) -> Result<Vec<u8>> {
    let (chapter, name, mut found) = (sections[0].chapter, name(sections), None);
    let file = file(chapter);
    if !chapter.root.join(&file).exists() {
        chapter.require_solutions().context(format!("there is no {file} to compare with"))?;
    }
    let visit = bundle::visit(&chapter.root.join(&file), &mut |item| {
        found = found.take().or_else(|| (item.path == name).then(|| item.read()));
    });
    let run = visit.and_then(|()| found.context("it is out of date")?);
    run.with_context(|| {
        format!("cannot use {file}. `cargo xtask update` from your handout mends it")
    })
}
