//! Damaged and missing files.

use std::path::Path;

use anyhow::{Result, anyhow};
use particle_formats::{InputError, Source, from_toml};

use super::Finding;
use crate::{
    judge::{Candidate, DEFAULT_SEED},
    parallel,
    workbook::{Chapter, Section, Workbook, chapter_folders},
};

pub fn examine(root: &Path) -> Vec<Finding> {
    let mut findings = Vec::new();
    for folder in chapter_folders(root) {
        let troubles = match Chapter::open(root, &folder) {
            Ok(chapter) => troubles(&chapter),
            Err(error) => vec![broken(root, &error, &format!("chapters/{folder}"))],
        };
        if troubles.is_empty() {
            findings.push(Finding::Sound(format!("chapter {folder} is whole, and its checks run")));
        }
        findings.extend(troubles);
    }
    if findings.iter().all(|finding| matches!(finding, Finding::Sound(_))) {
        findings.extend(Workbook::open(root).err().map(|error| broken(root, &error, "chapters")));
    }
    findings
}

fn troubles(chapter: &Chapter) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut examine = |path: &str, result: Result<()>| {
        findings.extend(result.err().map(|error| broken(&chapter.root, &error, path)));
    };
    let readable = |path: &str| chapter.read(path).map(drop).map_err(Into::into);
    let sections: Vec<_> = chapter.sections().collect();
    for lesson in sections.iter().map(|section| section.lesson()) {
        examine(&lesson, readable(&lesson));
    }
    let scene = chapter.file("scene.toml");
    examine(
        &scene,
        chapter
            .read(&scene)
            .and_then(|source| from_toml::<toml::Table>(&source))
            .map(drop)
            .map_err(Into::into),
    );
    if chapter.require_solutions().is_ok() {
        for solution in sections.iter().map(|section| section.solution()) {
            examine(&solution, readable(&solution));
        }
        examine(&chapter.mistakes_file(), sections[0].mistakes().map(drop));
    }
    match sections.iter().try_for_each(|section| section.starter().map(drop)) {
        Err(error) => examine(&chapter.recorded_file(), Err(error)),
        Ok(()) => {
            let sources = format!("{} chapters/common", chapter.file("src"));
            // A library that does not build fails them all in the same way, so once is enough.
            match parallel::map(&sections, |&section| try_starter(section)) {
                Err(error) => examine(&sources, Err(error)),
                Ok(results) => results.into_iter().for_each(|result| examine(&sources, result)),
            }
        }
    }
    findings.extend(sections.iter().filter_map(|section| {
        let what = section.read_exercise().err()?.to_string();
        Some(Finding::Broken { what, mend: format!("cargo xtask reset {}", section.number()) })
    }));
    findings
}

/// The outer error is in building, and the inner one in running: a fixture, most likely.
fn try_starter(section: Section<'_>) -> Result<Result<()>> {
    let starter = Source::new(&section.exercise(), section.starter()?.as_bytes());
    let candidate = Candidate::compile(section, &starter)?;
    let candidate =
        candidate.map_err(|_| anyhow!("the starter of {} no longer compiles", section.id()))?;
    Ok(candidate.check(DEFAULT_SEED).map(drop))
}

/// `suspects` are the paths to restore, unless the error names its file.
fn broken(root: &Path, error: &anyhow::Error, suspects: &str) -> Finding {
    let paths = error.downcast_ref::<InputError>().map_or(suspects, |error| &error.file);
    let mend = match root.join(".git").exists() {
        true => format!("git restore {paths}"),
        false => format!("copy {paths} from a fresh copy of the workbook"),
    };
    Finding::Broken { what: format!("{error:#}"), mend }
}
