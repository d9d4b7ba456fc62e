//! `mutants`: cargo-mutants breaks the solutions and the model in small ways, and the checks must
//! notice. A survivor that changes nothing they promise is listed with its reason.

use std::{
    fs,
    path::Path,
    process::{Command, ExitCode},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use particle_formats::Source;
use particle_toml::from_toml;
use serde::Deserialize;
use workbook::contents::{Chapter, Language, Workbook};
use workbook::system::{
    cargo::cargo,
    console::{count, say, wrap},
    process::{self, Running},
};
use xtask::program::passed_if;

const MODEL: &str = "particle_model";
const EQUIVALENTS: &str = ".cargo/equivalent-mutants.toml";
/// The one test that runs the checks, so that a sketch's snapshot gets no credit for a catch.
const CHECKS_TEST: &str = "the_solutions_pass";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Equivalents {
    #[serde(default)]
    equivalent: Vec<Equivalent>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Equivalent {
    /// From the root.
    file: String,
    /// Parts of the names that cargo-mutants prints.
    mutants: Vec<String>,
    reason: String,
}

pub fn run(workbook: &Workbook, what: Option<&str>) -> Result<ExitCode> {
    let chapters = match what {
        Some(MODEL) => Vec::new(),
        _ => workbook.select_chapters(what)?,
    };
    let installed =
        process::output(cargo().args(["mutants", "--version"]), Duration::from_secs(60))?;
    ensure!(
        installed.succeeded(),
        "this needs cargo-mutants: cargo install --locked cargo-mutants"
    );
    let listed = from_toml::<Equivalents>(&Source::read(&workbook.root, EQUIVALENTS)?)?.equivalent;
    let is_explained = |entry: &Equivalent| !entry.reason.trim().is_empty();
    ensure!(listed.iter().all(is_explained), "{EQUIVALENTS}: every entry needs a reason");

    let mut problems = Vec::new();
    // cargo-mutants reads only Rust.
    for chapter in chapters.into_iter().filter(|chapter| !chapter.has_shaders()) {
        chapter.require_solutions()?;
        let barren = barren_sections(chapter)?;
        if barren.is_empty() {
            let mut command = mutate_solutions(chapter);
            let survivors =
                survivors(&workbook.root, command.arg("--no-default-features"), &[CHECKS_TEST])?;
            problems.extend(unexplained(
                &survivors,
                &listed,
                &format!("solutions/{}/", chapter.folder),
            ));
        }
        problems.extend(barren);
    }
    if what.is_none_or(|what| what == MODEL) {
        let survivors = survivors(&workbook.root, &mut mutate(&workbook.root, MODEL), &[])?;
        problems.extend(unexplained(&survivors, &listed, &format!("chapters/common/{MODEL}/")));
    }
    problems.iter().try_for_each(|problem| say(&wrap("  - ", problem)))?;
    say(&match problems.len() {
        0 => "Every mutant is caught, or listed as equivalent.".to_owned(),
        problems => format!(
            "{} to fix: add a check, or give a reason in {EQUIVALENTS}.",
            count(problems, "problem")
        ),
    })?;
    Ok(passed_if(problems.is_empty()))
}

fn mutate(root: &Path, package: &str) -> Command {
    let mut command = cargo();
    command.current_dir(root).args(["mutants", "--package", package]);
    command
}

fn mutate_solutions(chapter: &Chapter) -> Command {
    let mut command = mutate(&chapter.root, &chapter.name);
    command.args(["--file", "**/solutions/**"]);
    command
}

/// A section without mutants would pass for well checked.
fn barren_sections(chapter: &Chapter) -> Result<Vec<String>> {
    let list = process::output(mutate_solutions(chapter).arg("--list"), Duration::from_secs(600))?;
    ensure!(list.succeeded(), "cargo-mutants cannot list its mutants: {}", list.stderr.trim_end());
    let in_rust = chapter.sections().filter(|section| section.language() == Language::Rust);
    let barren = in_rust.filter(|section| !list.stdout.contains(&section.solution()));
    Ok(barren
        .map(|section| {
            format!(
                "{} produces no mutants. Check that `cargo xtask verify` passes for its chapter",
                section.solution()
            )
        })
        .collect())
}

fn survivors(root: &Path, command: &mut Command, test_filter: &[&str]) -> Result<Vec<String>> {
    let output = root.join("target");
    fs::create_dir_all(&output)?;
    let status =
        Running::in_foreground(command.arg("--output").arg(&output).arg("--").args(test_filter))?
            .wait()?;
    // 2 is for survivors, and 3 for mutants that hang, which is one way of being caught.
    ensure!(matches!(status.code(), Some(0 | 2 | 3)), "cargo-mutants failed ({status})");
    let missed = fs::read_to_string(output.join("mutants.out/missed.txt"))
        .context("cargo-mutants wrote no report")?;
    Ok(missed.lines().map(String::from).collect())
}

/// Survivors that are not listed, and what is listed under `folder` but did not survive.
fn unexplained(survivors: &[String], listed: &[Equivalent], folder: &str) -> Vec<String> {
    let listed = listed.iter().filter(|entry| entry.file.starts_with(folder));
    let listed: Vec<_> =
        listed.flat_map(|entry| entry.mutants.iter().map(|mutant| (&entry.file, mutant))).collect();
    let covers = |(file, mutant): (&String, &String), survivor: &str| {
        survivor.contains(file) && survivor.contains(mutant)
    };
    let new =
        survivors.iter().filter(|survivor| !listed.iter().any(|&entry| covers(entry, survivor)));
    let stale =
        listed.iter().filter(|&&entry| !survivors.iter().any(|survivor| covers(entry, survivor)));
    let stale = stale
        .map(|(file, mutant)| format!("{file}: `{mutant}` is listed, but no such mutant survives"));
    new.map(|survivor| format!("survives: {survivor}")).chain(stale).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_survivor_must_be_listed_and_a_listing_must_survive() {
        let entry = |file: &str| Equivalent {
            file: file.into(),
            mutants: vec!["< with <=".into(), "gone".into()],
            reason: "r".into(),
        };
        let survivors = [
            "../s/a.rs:1:1: replace < with <= in f".into(),
            "../s/b.rs:1:1: replace < with <= in g".into(),
        ];
        assert_eq!(
            unexplained(&survivors, &[entry("s/a.rs"), entry("other/b.rs")], "s/"),
            [
                "survives: ../s/b.rs:1:1: replace < with <= in g",
                "s/a.rs: `gone` is listed, but no such mutant survives"
            ]
        );
    }
}
