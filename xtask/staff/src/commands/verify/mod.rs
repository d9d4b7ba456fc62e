//! `verify`. Each part gives what an author must mend, in a sentence for each problem.

mod audit;
mod behaviour;
mod combinations;
mod examination;
mod layout;
mod mutation;
mod names;
mod pairs;
mod quotes;
mod recording;

use std::process::ExitCode;

use anyhow::Result;
use workbook::contents::{Chapter, Workbook};
use workbook::system::{
    console::{BAD, GOOD, count, paint, say, wrap},
    parallel,
};
use xtask::program::passed_if;

use crate::{
    cli::Verify,
    generated,
    pages::{Page, QuoteRunner, Quoted},
};

pub fn run(workbook: &Workbook, options: &Verify) -> Result<ExitCode> {
    let what = options.chapter.as_deref();
    let (runner, mut problems) = (QuoteRunner::new(workbook), 0);
    for chapter in workbook.select_chapters(what)? {
        chapter.require_solutions()?;
        let (found, behaves) = verify(chapter, options)?;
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
fn verify(chapter: &Chapter, &Verify { record, thorough, .. }: &Verify) -> Result<(usize, bool)> {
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
    let (mut fresh, mut problems, mut behaves) = (Vec::new(), 0, true);
    for section in chapter.sections() {
        let mut found = layout::section(section);
        found.extend(behaviour::tuned(section)?);
        let mut summary = String::new();
        match behaviour::section(section, thorough)? {
            Ok(recording) => {
                summary =
                    format!("ok, {}", count(recording.record.mistakes.len(), "known mistake"));
                if thorough {
                    let (observations, refuted) = audit::false_observations(section)?;
                    summary += &format!(", {}", count(observations, "observation"));
                    found.extend(refuted);
                }
                fresh.push(recording);
            }
            Err(more) => {
                found.extend(more);
                behaves = false;
            }
        }
        problems += report(&section.label(), &found, &summary)?;
    }

    let (mut found, file) = (layout::chapter(chapter), chapter.recorded_file());
    let is_fresh = behaves && recording::is_stored(chapter, &fresh);
    let mut summary = "ok".to_owned();
    match (behaves, is_fresh, record) {
        (true, false, true) => {
            recording::store(chapter, fresh)?;
            summary = format!("wrote {file}");
        }
        (true, false, false) if !chapter.root.join(&file).exists() => found
            .push(format!("{file} is missing. Run `cargo xtask verify {} --record`", chapter.name)),
        (true, false, false) => found.push(format!(
            "{file} is out of date: a starter, a solution, a probe or a known mistake has changed. If you \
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
