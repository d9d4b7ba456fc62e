//! The program through which a chapter's shaders reach a graphics card.
//!
//! It is a workspace of its own, so its many crates are in no other lock file, and are downloaded
//! only for this.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result, ensure};

use super::{report::Report, stamp};
use crate::{
    contents::Chapter,
    system::{
        cargo::{Metadata, cargo},
        console::{Waiting, notice},
        files, interrupt, process,
    },
};

const FETCH_LIMIT: Duration = Duration::from_secs(600);
const ASKING_LIMIT: Duration = Duration::from_secs(60);

/// From the root.
pub fn manifest(chapter: &Chapter) -> String {
    chapter.file("device/Cargo.toml")
}

/// Of the whole chapter, because the program shares a file with the sketch.
fn version(chapter: &Chapter) -> [u64; 2] {
    [stamp::of_tools(&chapter.root), stamp::stamp_of(&chapter.root, &[&chapter.file("")])]
}

/// The program that was last built, and whether it is up to date.
pub fn built(chapter: &Chapter) -> Option<(PathBuf, bool)> {
    let json = fs::read_to_string(chapter.cache("device.json")).ok()?;
    let (program, of): (PathBuf, [u64; 2]) = serde_json::from_str(&json).ok()?;
    program.is_file().then(|| (program, of == version(chapter)))
}

/// The inner error says why there is no program, and how to get one.
pub fn ensure(chapter: &Chapter) -> Result<Result<PathBuf, String>> {
    match built(chapter) {
        Some((program, true)) => return Ok(Ok(program)),
        Some(_) => {}
        None => notice(
            "Building the program for the graphics card. The first time needs the network, and \
             takes a minute or two.",
        ),
    }
    let program = build(chapter);
    interrupt::check()?;
    Ok(program.map_err(|error| format!("{error:#}")))
}

fn build(chapter: &Chapter) -> Result<PathBuf> {
    let of = version(chapter);
    let start = |verb: &str| {
        let mut command = cargo();
        command.current_dir(&chapter.root).env("CARGO_NET_RETRY", "0");
        command.args([verb, "--locked", "--manifest-path", &manifest(chapter)]);
        command
    };
    let (mut fetch, mut waiting) = (start("fetch"), Waiting::new(None));
    fetch.args(["--quiet", "--target", "host-tuple"]);
    let fetched = process::watched_output(&mut fetch, FETCH_LIMIT, &mut || waiting.tick())?;
    ensure!(
        fetched.succeeded(),
        "wgpu could not be downloaded. Run this again when you have a network. Cargo said: {}",
        fetched.stderr.lines().find(|line| line.starts_with("error")).unwrap_or_default()
    );
    let (mut command, target) = (start("build"), Metadata::ask(&chapter.root)?.target_directory);
    command.arg("--release").arg("--target-dir").arg(target.join("device"));
    let report = Report::of(&mut command, &[], Waiting::new(Some("Building wgpu.")))?;
    let said = report.diagnostics.all_errors();
    ensure!(report.succeeded, "{} does not build: {said:.400}", manifest(chapter));
    let program = report.artifacts.into_iter().find_map(|artifact| artifact.executable);
    let program = program.context("Cargo did not report where the program is")?;
    // Without the cache the next run only asks Cargo again.
    let _ = files::replace(&chapter.cache("device.json"), &serde_json::to_vec(&(&program, of))?);
    Ok(program)
}

/// The name of the graphics card that the program would use, or else why there is none.
pub fn adapter(program: &Path) -> Result<Result<String, String>> {
    let output = process::output(Command::new(program).arg("--adapter"), ASKING_LIMIT)?;
    let line = output.stdout.lines().next().unwrap_or("the graphics driver has crashed");
    Ok(if output.succeeded() { Ok(line.to_owned()) } else { Err(line.to_owned()) })
}
