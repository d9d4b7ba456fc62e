//! `run`.

use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::{
    cli::Run,
    console::notice,
    process::{self, Running},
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
    let mut stage = if matches!(lineup, Lineup::Solution) { stage } else { stage.supervised() };
    let status = loop {
        let status = Running::in_foreground(stage.command()?.args(&options.flags))?.wait()?;
        match stage.recover(status) {
            Some(change) => notice(&format!("note: {change}")),
            None => break status,
        }
    };
    match status.code().map(u8::try_from) {
        Some(Ok(code)) => Ok(ExitCode::from(code)),
        _ => bail!(
            "the sketch crashed ({}). `cargo xtask test {}` may show why",
            process::describe(status),
            chapter.name
        ),
    }
}
