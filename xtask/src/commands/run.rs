//! `run`.

use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::{
    cli::Run,
    process::Running,
    progress,
    stage::{Lineup, Stage},
    workbook::Workbook,
};

pub fn run(workbook: &Workbook, options: &Run) -> Result<ExitCode> {
    let (chapter, lineup) = Lineup::asked_for(workbook, options)?;
    let chapter = match chapter {
        Some(chapter) => chapter,
        None => progress::current(workbook, None)?.chapter,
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
