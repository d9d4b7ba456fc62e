//! Finds out whose fault it is that something does not compile, and mends what is not the answer's.
//!
//! The starter is known to be sound. While it does not compile either, the steps are: build the
//! library again, go through Cargo in place of calling rustc, and give up with the tool's own words.

use std::{
    error::Error,
    fmt, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use particle_formats::Source;

use super::{
    CompileErrors, Flavor,
    job::{Compiled, Goal, Job, Route},
    library::{self, Library},
    stamp,
    turn::Turn,
};
use crate::{console::notice, disk, files, guard::Guard, workbook::Section};

const FLAVORS: [Flavor; 2] = [Flavor::Checks, Flavor::Sketch];

/// The tools work, but a starter does not fit its chapter.
#[derive(Debug)]
pub struct BrokenStarter {
    said: String,
    /// Those of the answer that was to be compiled, which an author needs more.
    pub errors: Vec<String>,
}

impl fmt::Display for BrokenStarter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let said = &self.said;
        write!(
            formatter,
            "the workbook is damaged: even the starter does not compile. Try `cargo xtask doctor`.\n\n{said}"
        )
    }
}

impl Error for BrokenStarter {}

/// The outer error is the workbook's or the machine's; the inner one is the answers'.
pub fn compile(job: &Job<'_>) -> Result<Result<Compiled, CompileErrors>> {
    let (library, route) =
        (Library::ensure(job.chapter, job.flavor)?, route(&job.chapter.root, job.flavor));
    let first = job.compile(&library, route)?;
    if first.succeeded {
        return Ok(Ok(first));
    }
    let starters = starters(job)?;
    let starters: Vec<_> = starters.iter().map(|(section, starter)| (*section, starter)).collect();
    let trial = Job { answers: &starters, ..*job };
    if first.diagnostics.is_about_code()
        && (Job { goal: Goal::Analysis, ..trial }).compile(&library, route)?.succeeded
        && library.is_untouched()
    {
        return Ok(Err(job.errors(&first)));
    }

    disk::ensure_room_to_build(&library.scratch())?;
    let turn = library.take_turn(job.flavor)?;
    let (library, route) = mend(&trial, &turn).map_err(|mut error| {
        if let Some(broken) = error.downcast_mut::<BrokenStarter>() {
            broken.errors = job.errors(&first).rendered;
        }
        error
    })?;
    let second = job.compile(&library, route)?;
    if second.succeeded {
        return Ok(Ok(second));
    }
    disk::ensure_room_to_build(&library.scratch())?;
    Ok(Err(job.errors(&second)))
}

/// A section that its author has yet to record has none, and is left out.
fn starters<'a>(job: &Job<'a>) -> Result<Vec<(Section<'a>, Source)>> {
    let mut starters = Vec::new();
    for &(section, _) in job.answers {
        if section.record()?.is_some() {
            starters.push((section, section.starter_source()?));
        }
    }
    Ok(starters)
}

/// A library and a route with which the starters in `trial` compile.
fn mend(trial: &Job<'_>, turn: &Turn) -> Result<(Library, Route)> {
    let (library, route) = mend_tools(&Job { guard: &Guard::Trusted, ..*trial }, turn)?;
    if !trial.guard.is_trusting() {
        let guarded = trial.compile(&library, route)?;
        ensure!(
            guarded.succeeded,
            "the starter compiles, but not within the limits for submissions.\n\n{}",
            guarded.diagnostics.all_errors()
        );
    }
    Ok((library, route))
}

fn mend_tools(trial: &Job<'_>, turn: &Turn) -> Result<(Library, Route)> {
    let (chapter, flavor) = (trial.chapter, trial.flavor);
    let mut library = Library::ensure_in(turn, chapter, flavor)?;
    let was_direct = route(&chapter.root, flavor) == Route::Direct;
    if was_direct {
        if failure(trial, &library, Route::Direct)?.is_none() {
            return Ok((library, Route::Direct));
        }
        // If not even an empty program can be built, the library is not to blame.
        if (Job { goal: Goal::Nothing, ..*trial }).compile(&library, Route::Direct)?.succeeded {
            notice(&format!(
                "The build of {} may be damaged, so it is being made again.",
                chapter.name
            ));
            // The workbook's own crates first, because they are the quickest.
            for with_others in [false, true] {
                library::discard(library.crates.iter().filter(|built| built.is_own || with_others));
                library = Library::ensure_in(turn, chapter, flavor)?;
                if failure(trial, &library, Route::Direct)?.is_none() {
                    return Ok((library, Route::Direct));
                }
            }
        }
    }
    if let Some(said) = failure(trial, &library, Route::ThroughCargo)? {
        disk::ensure_room_to_build(&library.scratch())?;
        bail!(
            "not even the starter can be compiled here, so this is no fault of an answer. Try `cargo xtask doctor`.\n\n{said}"
        );
    }
    if was_direct {
        notice(
            "note: calling rustc directly does not work here, so answers are now built through Cargo. That is slower, and the verdicts are the same.",
        );
        // If this is lost, the next run finds out again.
        let _ = files::replace(
            &marker(&chapter.root, flavor),
            stamp::of_tools(&chapter.root).to_string().as_bytes(),
        );
    }
    Ok((library, Route::ThroughCargo))
}

/// What the tools said, unless the starters compile.
fn failure(trial: &Job<'_>, library: &Library, route: Route) -> Result<Option<String>> {
    let compiled = trial.compile(library, route)?;
    if compiled.succeeded {
        return Ok(None);
    }
    let said = compiled.diagnostics.all_errors();
    if compiled.diagnostics.is_about_code()
        && (route == Route::ThroughCargo
            || Job { answers: &[], ..*trial }.compile(library, route)?.succeeded)
    {
        bail!(BrokenStarter { said, errors: Vec::new() });
    }
    Ok(Some(said))
}

/// Holds the stamp of the tools with which the direct call has failed. Others get a new chance.
fn marker(root: &Path, flavor: Flavor) -> PathBuf {
    root.join(format!(".workbook/cache/{}-through-cargo", flavor.profile()))
}

fn route(root: &Path, flavor: Flavor) -> Route {
    match fs::read_to_string(marker(root, flavor)) {
        Ok(failed) if failed == stamp::of_tools(root).to_string() => Route::ThroughCargo,
        _ => Route::Direct,
    }
}

pub fn goes_through_cargo(root: &Path) -> bool {
    FLAVORS.iter().any(|&flavor| route(root, flavor) == Route::ThroughCargo)
}

/// Gives the direct call another chance.
pub fn forget_routes(root: &Path) {
    // Usually there is nothing to forget.
    FLAVORS.iter().for_each(|&flavor| drop(fs::remove_file(marker(root, flavor))));
}
