//! Damaged and missing files.

use std::path::Path;

use anyhow::{Result, anyhow};
use particle_formats::InputError;
use particle_toml::from_toml;
use workbook::build::{self, BrokenStarter, DamagedSource, device};
use workbook::contents::{Chapter, Section, Workbook, members};
use workbook::judge::{Candidate, DEFAULT_SEED, table_check};
use workbook::system::{disk, parallel};

use super::finding::Finding;

pub fn examine(root: &Path) -> Vec<Finding> {
    let mut findings = Vec::new();
    let folders = match members::chapter_folders(root) {
        Ok(folders) => folders,
        Err(error) => return vec![broken(root, &error, "Cargo.toml")],
    };
    build::forget_routes(root);
    let mut cards = Vec::new();
    for folder in &folders {
        let chapter = Chapter::open(root, folder);
        let troubles = match &chapter {
            Ok(chapter) => troubles(chapter),
            Err(error) => vec![broken(root, error, &format!("chapters/{folder}"))],
        };
        if troubles.is_empty() {
            findings
                .push(Finding::Sound(format!("chapter {folder} is complete, and its checks run")));
        }
        findings.extend(troubles);
        cards.extend(chapter.ok().filter(Chapter::has_shaders).map(|chapter| card(&chapter)));
    }
    if findings.iter().all(|finding| matches!(finding, Finding::Sound(_))) {
        findings.extend(Workbook::open(root).err().map(|error| broken(root, &error, "chapters")));
    }
    findings.extend(cards);
    findings.extend(build::goes_through_cargo(root).then(|| {
        Finding::Limited {
            what:
                "calling rustc directly fails, so answers are built through Cargo, which is slower"
                    .to_owned(),
            mend: "nothing is needed. A newer workbook may support your version of Rust".to_owned(),
        }
    }));
    let strays =
        members::numbered_folders(root).into_iter().filter(|folder| !folders.contains(folder));
    findings.extend(strays.map(|folder| Finding::Limited {
        what: format!("chapters/{folder} is not a chapter, so it is ignored"),
        mend: "nothing is needed. A chapter needs its own number, its own name, and a crate with that name".to_owned(),
    }));
    findings
}

/// It builds nothing, because only those who reach this chapter should wait for that.
fn card(chapter: &Chapter) -> Finding {
    let number = chapter.number;
    let Some((program, _)) = device::built(chapter) else {
        return Finding::Limited {
            what: format!("the graphics card is named here once chapter {number} has used it"),
            mend: format!("nothing is needed. To use it now: cargo xtask run {}", chapter.name),
        };
    };
    match device::adapter(&program).unwrap_or_else(|error| Err(format!("{error:#}"))) {
        Ok(adapter) => Finding::Sound(format!("the sketch of chapter {number} runs on {adapter}")),
        Err(why) => Finding::Limited {
            what: format!("the sketch of chapter {number} runs on the interpreter: {why}"),
            mend: "install or update your graphics driver. The checks do not need one".to_owned(),
        },
    }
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
            .and_then(|source| from_toml::<serde::de::IgnoredAny>(&source))
            .map(drop)
            .map_err(Into::into),
    );
    if chapter.has_solutions() {
        for solution in sections.iter().map(|section| section.solution()) {
            examine(&solution, readable(&solution));
        }
        examine(&chapter.mistakes_file(), sections[0].mistakes().map(drop));
    }
    match sections.iter().try_for_each(|section| section.starter().map(drop)) {
        Err(error) => examine(&chapter.recorded_file(), Err(error)),
        Ok(()) => {
            let sources =
                format!("{} {} chapters/common", chapter.file("src"), chapter.recorded_file());
            // A library that does not build fails them all in the same way, so once is enough.
            match parallel::map(&sections, |&section| try_starter(section)) {
                Err(error) if error.is::<DamagedSource>() || error.is::<BrokenStarter>() => {
                    examine(&sources, Err(error))
                }
                Err(error) => examine("", Err(error)),
                Ok(results) if results.iter().any(Result::is_err) => {
                    results.into_iter().for_each(|result| examine("", result))
                }
                Ok(_) if sections.iter().all(|section| section.read_solution().is_ok()) => {
                    examine("", table_check::try_private(&[chapter], DEFAULT_SEED).map(drop))
                }
                Ok(_) => {}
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
    let candidate = Candidate::compile(section, &section.starter_source()?)?;
    let candidate =
        candidate.map_err(|_| anyhow!("the starter of {} no longer compiles", section.id()))?;
    Ok(candidate.check(DEFAULT_SEED).map(drop))
}

/// `suspects` are the paths to restore, unless the error names its file. With none, the machine is suspected.
fn broken(root: &Path, error: &anyhow::Error, suspects: &str) -> Finding {
    let mend = match error.downcast_ref::<InputError>() {
        _ if disk::is_full(error) => disk::CURE.to_owned(),
        Some(InputError { file, line: Some(line), .. }) if holds_anything(root, file) => {
            format!("correct line {line} of {file}\n{}", restore(root, file))
        }
        Some(InputError { file, .. }) => restore(root, file),
        None if suspects.is_empty() => {
            "correct the problem in the message above\ncargo clean".to_owned()
        }
        None => restore(root, suspects),
    };
    Finding::Broken { what: format!("{error:#}").replace(" Try `cargo xtask doctor`.", ""), mend }
}

fn holds_anything(root: &Path, path: &str) -> bool {
    root.join(path).metadata().is_ok_and(|metadata| metadata.is_dir() || metadata.len() > 0)
}

/// How to get the originals back, and keep whatever has been put in their place.
fn restore(root: &Path, paths: &str) -> String {
    let has_work = paths.split(' ').any(|path| holds_anything(root, path));
    let copy = format!("copy {paths} from an unchanged copy of the workbook");
    match (root.join(".git").exists(), has_work) {
        (true, true) => format!("git stash push -- {paths}"),
        (true, false) => format!("git restore {paths}"),
        (false, true) => format!("save your changes elsewhere, then {copy}"),
        (false, false) => copy,
    }
}
