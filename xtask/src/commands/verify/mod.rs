//! `verify`.

mod behaviour;
mod layout;

use std::process::ExitCode;

use anyhow::{Context, Result};

use super::passed_if;
use crate::{
    console::{BAD, GOOD, count, paint, say, wrap},
    files,
    judge::same_outputs,
    workbook::{
        Chapter, Workbook,
        recorded::{self, Record, Recorded},
    },
};

/// What an author must mend, a sentence each.
type Problems = Vec<String>;

pub fn run(workbook: &Workbook, what: Option<&str>, record: bool) -> Result<ExitCode> {
    let mut problems = 0;
    for chapter in workbook.select_chapters(what)? {
        chapter.require_solutions()?;
        problems += verify(chapter, record)?;
    }
    say(&match problems {
        0 => format!("\n{}", paint(GOOD, "Verified.")),
        _ => format!("\n{}", paint(BAD, format!("{} to mend.", count(problems, "problem")))),
    })?;
    Ok(passed_if(problems == 0))
}

/// Says what is wrong with a chapter, and counts it.
fn verify(chapter: &Chapter, record: bool) -> Result<usize> {
    let (mut fresh, mut problems, mut behaves) = (Recorded::new(), 0, true);
    let mut report = |subject: &str, found: Problems, otherwise: &str| {
        problems += found.len();
        let state = if found.is_empty() {
            otherwise.to_owned()
        } else {
            paint(BAD, count(found.len(), "problem"))
        };
        say(&format!("{subject}: {state}"))?;
        found.iter().try_for_each(|problem| say(&wrap("  - ", problem)))
    };
    for section in chapter.sections() {
        let mut found = layout::section(section);
        let mut summary = String::new();
        match behaviour::section(section)? {
            Ok(record) => {
                summary = format!("ok, {}", count(record.mistakes.len(), "known mistake"));
                fresh.insert(section.name.clone(), record);
            }
            Err(more) => {
                found.extend(more);
                behaves = false;
            }
        }
        report(&section.label(), found, &summary)?;
    }

    let (mut found, file) = (layout::chapter(chapter), chapter.recorded_file());
    let is_fresh = chapter.recorded().is_ok_and(|stored| is_same(stored, &fresh));
    let mut summary = "ok".to_owned();
    match (behaves, is_fresh, record) {
        (true, false, true) => {
            let text = recorded::to_toml(&fresh)?;
            files::replace(&chapter.root.join(&file), text.as_bytes()).with_context(|| format!("cannot write {file}"))?;
            summary = format!("wrote {file}");
        }
        (true, false, false) => found.push(format!(
            "{file} is stale: a starter, a probe or a known mistake has changed. If that is meant, run `cargo xtask verify --record`"
        )),
        (false, _, true) => found.push(format!("{file} is left as it was until the problems above are mended")),
        _ => {}
    }
    report(&chapter.file(""), found, &summary)?;
    Ok(problems)
}

/// Another platform's rounding does not make a recording stale.
fn is_same(stored: &Recorded, fresh: &Recorded) -> bool {
    let same_record = |(stored, fresh): (&Record, &Record)| {
        let mut fresh = fresh.clone();
        for (fresh, stored) in fresh.mistakes.iter_mut().zip(&stored.mistakes) {
            if same_outputs(&fresh.outputs, &stored.outputs) {
                fresh.outputs.clone_from(&stored.outputs);
            }
        }
        fresh == *stored
    };
    stored.keys().eq(fresh.keys()) && stored.values().zip(fresh.values()).all(same_record)
}
