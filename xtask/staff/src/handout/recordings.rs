//! Records what `--compare` expects, for every set of a chapter's sections.

use anyhow::Result;
use workbook::contents::Chapter;
use workbook::sketch::{SketchProgram, recordings::name};
use workbook::system::parallel;

use crate::writing::zip;

/// The bytes of the zip.
pub fn make(chapter: &Chapter) -> Result<Vec<u8>> {
    let all: Vec<_> = chapter.sections().filter(|section| !section.is_studio()).collect();
    let mut sets = vec![Vec::new()];
    for &section in &all {
        sets.extend(sets.clone().into_iter().map(|set| [set, vec![section]].concat()));
    }
    let sketch = SketchProgram::solved(&chapter.sections().collect::<Vec<_>>())?;
    let runs = parallel::map(&sets[1..], |set| Ok((name(set), sketch.record(set)?)))?;
    zip(runs.iter().map(|(name, run)| (name.clone(), &run[..])))
}
