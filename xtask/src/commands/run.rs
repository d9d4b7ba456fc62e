//! `run`.

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use crate::{
    cli::Run,
    process::Running,
    progress,
    stage::{Lineup, Stage},
    workbook::{Chapter, Workbook},
};

pub fn run(workbook: &Workbook, options: &Run) -> Result<ExitCode> {
    let named = options.chapter.as_ref().map(|what| workbook.select(what)).transpose()?;
    let named = named.map(|selection| selection.chapter());
    let lineup = match &options.mistake {
        Some(mistake) => mistaken(workbook, named, mistake)?,
        None if options.solution => Lineup::Solution,
        None => Lineup::Student,
    };
    let chapter = match (&lineup, named) {
        (_, Some(chapter)) => chapter,
        (Lineup::Mistake(section, _), None) => section.chapter,
        (_, None) => progress::current(workbook, None)?.chapter,
    };
    let stage = Stage::new(chapter, &lineup, options.compare)?;
    let status = Running::in_foreground(stage.command()?.args(&options.flags))?.wait()?;
    match status.code().map(u8::try_from) {
        Some(Ok(code)) => Ok(ExitCode::from(code)),
        _ => {
            bail!("the sketch crashed ({status}). `cargo xtask test {}` may show why", chapter.name)
        }
    }
}

fn mistaken<'a>(
    workbook: &'a Workbook,
    chapter: Option<&'a Chapter>,
    typed: &str,
) -> Result<Lineup<'a>> {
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
    Ok(Lineup::Mistake(section, section.mistake_named(name)?))
}
