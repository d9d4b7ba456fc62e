//! `run`.

use std::{
    process::{ExitCode, ExitStatus},
    thread,
};

use anyhow::{Result, bail};
use workbook::contents::{Chapter, Workbook};
use workbook::judge::progress;
use workbook::sketch::{ChosenAnswers, LiveOptions, LiveWindow, SketchProgram};
use workbook::system::{
    console::notice,
    disk,
    interrupt::Interrupted,
    process::{self, Running},
};

use crate::{
    cli::Run,
    saves::{POLL, Saves},
};

pub fn run(workbook: &Workbook, options: &Run) -> Result<ExitCode> {
    let (chapter, chosen) = options.choose(workbook)?;
    let chapter = match chapter {
        Some(chapter) => chapter,
        None => progress::current(workbook, None)?.chapter,
    };
    let built = || -> Result<_> {
        let mut sketch = SketchProgram::new(chapter, &chosen, options.compare)?;
        sketch.offer_device(chapter, &options.flags)?;
        Ok(sketch)
    };
    let status = match chosen {
        ChosenAnswers::Student => follow(workbook, chapter, options)?,
        ChosenAnswers::Solution => play(built()?, options)?,
        ChosenAnswers::Mistake(..) => play(built()?.supervised(), options)?,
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

fn play(mut sketch: SketchProgram, options: &Run) -> Result<ExitStatus> {
    loop {
        let status = Running::in_foreground(sketch.command()?.args(&options.flags))?.wait()?;
        match sketch.recover(status) {
            Some(change) => notice(&format!("note: {change}")),
            None => return Ok(status),
        }
    }
}

/// A window gets the student's new code at each save.
fn follow(workbook: &Workbook, chapter: &Chapter, options: &Run) -> Result<ExitStatus> {
    let mut saves = Saves::new(workbook);
    let live = LiveOptions {
        compare: options.compare,
        flags: options.flags.clone(),
        ..Default::default()
    };
    let mut window = match LiveWindow::open(chapter, live, None)? {
        Ok(window) => window,
        Err((sketch, _)) => return play(sketch, options),
    };
    let first = chapter.sections().next().expect("no chapter is empty");
    let mut had_note = false;
    loop {
        thread::sleep(POLL);
        if let Some(status) = window.has_ended()? {
            return Ok(status);
        }
        if saves.take(first).iter().any(|saved| saved.chapter.number == chapter.number) {
            match window.update(|| Ok(())) {
                Ok(update) => {
                    match (std::mem::replace(&mut had_note, update.note.is_some()), update.note) {
                        (_, Some(note)) => notice(&format!(
                            "note: {note}. For the errors: cargo xtask test {}",
                            chapter.name
                        )),
                        (true, None) => notice("note: the sketch runs your new code"),
                        (false, None) => {}
                    }
                }
                Err(error) if error.is::<Interrupted>() => return Err(error),
                Err(error) => {
                    notice(&format!("note: the code was not replaced: {}", disk::explained(&error)))
                }
            }
        }
    }
}
