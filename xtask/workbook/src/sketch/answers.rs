//! Whose code a sketch plays.

use anyhow::{Context, Result, ensure};

use crate::contents::{Chapter, Section, Workbook, mistakes::Mistake};

pub enum ChosenAnswers<'a> {
    Student,
    Solution,
    /// The solutions, but for this.
    Mistake(Section<'a>, Mistake),
}

impl<'a> ChosenAnswers<'a> {
    /// With the chapter, if `what` or the mistake names one.
    pub fn asked_for(
        workbook: &'a Workbook,
        what: Option<&str>,
        solution: bool,
        mistake: Option<&str>,
    ) -> Result<(Option<&'a Chapter>, Self)> {
        let named = what.map(|what| workbook.select(what)).transpose()?;
        let named = named.map(|selection| selection.chapter());
        let Some(typed) = mistake else {
            return Ok((named, if solution { Self::Solution } else { Self::Student }));
        };
        let (section, mistake) = mistaken(workbook, named, typed)?;
        Ok((Some(section.chapter), Self::Mistake(section, mistake)))
    }
}

fn mistaken<'a>(
    workbook: &'a Workbook,
    chapter: Option<&'a Chapter>,
    typed: &str,
) -> Result<(Section<'a>, Mistake)> {
    let (what, name) = typed.rsplit_once('/').with_context(|| {
        format!(
            "--mistake {typed}: write SECTION/NAME. `cargo xtask mistake SECTION` lists the names"
        )
    })?;
    let own = chapter.and_then(|chapter| {
        chapter.sections().find(|section| section.name.eq_ignore_ascii_case(what))
    });
    let section = own.map_or_else(|| workbook.select_section(what), Ok)?;
    if let Some(chapter) = chapter {
        ensure!(
            chapter.number == section.chapter.number,
            "{} is not in the chapter {}",
            section.id(),
            chapter.name
        );
    }
    Ok((section, section.mistake_named(name)?))
}
