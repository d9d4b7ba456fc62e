//! `verify`. Each part gives what an author must mend, in a sentence for each problem.

mod behaviour;
mod layout;
mod names;
mod quotes;

use std::process::ExitCode;

use anyhow::{Context, Result};
use workbook::contents::{
    Chapter, Workbook,
    recorded::{Record, Recorded},
};
use workbook::judge::same_outputs;
use workbook::system::{
    console::{BAD, GOOD, count, paint, say, wrap},
    files, parallel,
};
use xtask::program::passed_if;

use crate::{
    generated,
    pages::{Page, QuoteRunner, Quoted},
};

pub fn run(workbook: &Workbook, what: Option<&str>, record: bool) -> Result<ExitCode> {
    let (runner, mut problems) = (QuoteRunner::new(workbook), 0);
    for chapter in workbook.select_chapters(what)? {
        chapter.require_solutions()?;
        let (found, behaves) = verify(chapter, record)?;
        problems += found;
        // Otherwise every quoted command might fail, for the reason that has just been given.
        if behaves {
            problems += verify_pages(&chapter.file("*.md"), &Page::of_chapter(chapter), &runner)?;
        }
    }
    if what.is_none() {
        problems += verify_pages("README.md and docs/", &Page::general(&workbook.root), &runner)?;
    }
    say(&match problems {
        0 => format!("\n{}", paint(GOOD, "Verified.")),
        _ => format!("\n{}", paint(BAD, format!("{} to fix.", count(problems, "problem")))),
    })?;
    Ok(passed_if(problems == 0))
}

/// Says what is wrong with a chapter, and counts it. Also gives whether its answers behave.
fn verify(chapter: &Chapter, record: bool) -> Result<(usize, bool)> {
    if record {
        generated::refresh(chapter)?.iter().try_for_each(|file| say(&format!("wrote {file}")))?;
    }
    let stale = generated::stale(chapter).into_iter().map(|(file, _)| {
        format!(
            "{file} does not match chapter.toml. Run `cargo xtask verify {} --record`",
            chapter.name
        )
    });
    if let stale @ [_, ..] = &stale.collect::<Vec<_>>()[..] {
        return Ok((report(&chapter.file(""), stale, "")?, false));
    }
    let (mut fresh, mut problems, mut behaves) = (Recorded::new(), 0, true);
    for section in chapter.sections() {
        let mut found = layout::section(section);
        found.extend(behaviour::tuned(section)?);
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
        problems += report(&section.label(), &found, &summary)?;
    }

    let (mut found, file) = (layout::chapter(chapter), chapter.recorded_file());
    let is_fresh = chapter.recorded().is_ok_and(|stored| is_same(stored, &fresh));
    let mut summary = "ok".to_owned();
    match (behaves, is_fresh, record) {
        (true, false, true) => {
            let text = to_toml(&fresh)?;
            files::replace(&chapter.root.join(&file), text.as_bytes())
                .with_context(|| format!("cannot write {file}"))?;
            summary = format!("wrote {file}");
        }
        (true, false, false) if !chapter.root.join(&file).exists() => found
            .push(format!("{file} is missing. Run `cargo xtask verify {} --record`", chapter.name)),
        (true, false, false) => found.push(format!(
            "{file} is out of date: a starter, a probe or a known mistake has changed. If you \
             intended that change, run `cargo xtask verify --record`"
        )),
        (false, _, true) => {
            found.push(format!("{file} will not be written until the problems above are fixed"))
        }
        _ => {}
    }
    Ok((problems + report(&chapter.file(""), &found, &summary)?, behaves))
}

fn verify_pages(subject: &str, pages: &[Page<'_>], runner: &QuoteRunner<'_>) -> Result<usize> {
    let drawn = pages.iter().flat_map(Page::origins).filter_map(|origin| match origin.quoted {
        Quoted::Picture { file, .. } => Some(file),
        _ => None,
    });
    let drawn: Vec<_> = drawn.collect();
    let chapter = pages.first().and_then(|page| page.chapter);
    let sources = chapter.map(|chapter| (chapter, names::Sources::of(chapter, pages)));
    let found = parallel::map(pages, |page| {
        let mut found = layout::page(page, &runner.workbook.root, &drawn);
        if let Some((chapter, sources)) = &sources {
            found.extend(names::page(page, chapter, sources, runner));
        }
        found.extend(quotes::page(page, runner)?);
        Ok(found.iter().map(|lack| format!("{} {lack}", page.path)).collect::<Vec<_>>())
    })?;
    report(subject, &found.concat(), "ok")
}

/// Gives the number of problems.
fn report(subject: &str, found: &[String], otherwise: &str) -> Result<usize> {
    let state = match found.len() {
        0 => otherwise.to_owned(),
        some => paint(BAD, count(some, "problem")),
    };
    say(&format!("{subject}: {state}"))?;
    found.iter().try_for_each(|problem| say(&wrap("  - ", problem)))?;
    Ok(found.len())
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

fn to_toml(recorded: &Recorded) -> Result<String> {
    let heading = "# Written by `cargo xtask verify --record`, for `reset` and for naming mistakes. Do not edit.";
    Ok(format!("{heading}\n\n{}", toml::to_string_pretty(recorded)?))
}
