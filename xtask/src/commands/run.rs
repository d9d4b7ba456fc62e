//! `run`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use workbook::contents::Workbook;
use workbook::judge::progress;
use workbook::sketch::{ChosenAnswers, SketchProgram};
use workbook::system::{
    console::notice,
    process::{self, Running},
};

use crate::cli::Run;

pub fn run(workbook: &Workbook, options: &Run) -> Result<ExitCode> {
    let (chapter, chosen) = options.choose(workbook)?;
    let chapter = match chapter {
        Some(chapter) => chapter,
        None => progress::current(workbook, None)?.chapter,
    };
    let sketch = SketchProgram::new(chapter, &chosen, options.compare)?;
    let mut sketch =
        if matches!(chosen, ChosenAnswers::Solution) { sketch } else { sketch.supervised() };
    let status = loop {
        let status = Running::in_foreground(sketch.command()?.args(&options.flags))?.wait()?;
        match sketch.recover(status) {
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
