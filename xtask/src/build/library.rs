//! A chapter's library, built by Cargo when it has to be.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hasher},
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use particle_formats::from_toml;
use serde::{Deserialize, Serialize};

use super::{cargo, stamp};
use crate::{console, files, interrupt, process, workbook::Chapter};

const BUILD_LIMIT: Duration = Duration::from_secs(3600);
const FETCH_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavor {
    /// Quick to build, and without the sketch.
    Checks,
    /// The same, with line numbers for backtraces, which take longer to link.
    Traced,
    /// Optimised, and with the sketch.
    Sketch,
    /// The same, with the crates that the chapter's benchmarks race against.
    Bench,
}

#[derive(Serialize, Deserialize)]
pub struct Library {
    /// The crates that an exercise may name: the chapter and what it always depends on.
    pub crates: BTreeMap<String, PathBuf>,
    /// Where Cargo keeps the crates that those need in turn.
    pub dependencies: PathBuf,
    stamp: u64,
}

/// A line of Cargo's `--message-format json`.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

#[derive(Deserialize)]
struct CargoManifest {
    dependencies: toml::Table,
    #[serde(default)]
    features: toml::Table,
}

impl Artifact {
    /// For the package that it was asked for, Cargo names a copy that a build with other features
    /// replaces, perhaps while an answer is being linked. The original lies beside the metadata.
    fn rlib(&self) -> Option<PathBuf> {
        let ending_in = |ending: &str| {
            self.filenames.iter().find(|file| file.extension() == Some(ending.as_ref()))
        };
        let named = ending_in("rlib")?;
        Some(ending_in("rmeta").unwrap_or(named).with_extension("rlib"))
    }
}

impl Library {
    pub fn ensure(chapter: &Chapter, flavor: Flavor) -> Result<Self> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);

        let manifest = || from_toml::<CargoManifest>(&chapter.read(&chapter.file("Cargo.toml"))?);
        let has_no_peers = flavor == Flavor::Bench && !manifest()?.features.contains_key("bench");
        let flavor = if has_no_peers { Flavor::Sketch } else { flavor };
        let (profile, what) = match flavor {
            Flavor::Checks | Flavor::Traced => ("harness", "checks"),
            Flavor::Sketch => ("sketch", "sketch"),
            Flavor::Bench => ("sketch", "benchmarks"),
        };
        let (cache, sources) = (chapter.cache(&format!("{what}.json")), stamp(chapter));
        let known =
            fs::read(&cache).ok().and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        match known {
            Some(library) if library.stamp == library.stamp_with(sources) => return Ok(library),
            Some(_) => {}
            None => {
                let wait = if profile == "sketch" { "takes a minute or two" } else { "is slower" };
                console::notice(&format!(
                    "Building the {what} of {}. The first time {wait}.",
                    chapter.name
                ));
                fetch_everything(chapter)?;
            }
        }
        let mut library = Self::build(chapter, &manifest()?, flavor, profile)?;
        library.stamp = library.stamp_with(sources);
        // Without the cache the next run only asks Cargo again.
        let _ = files::replace(&cache, &serde_json::to_vec(&library)?);
        Ok(library)
    }

    /// Covers the built files too, which `cargo clean` removes.
    fn stamp_with(&self, sources: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        hasher.write_u64(sources);
        self.crates.values().for_each(|file| stamp::add(file, &mut hasher));
        hasher.finish()
    }

    fn build(
        chapter: &Chapter,
        manifest: &CargoManifest,
        flavor: Flavor,
        profile: &str,
    ) -> Result<Self> {
        let mut command = cargo();
        command.current_dir(&chapter.root).args(["build", "--quiet", "--lib"]);
        command.args(["--package", &chapter.name, "--profile", profile]);
        command.args(["--message-format", "json-render-diagnostics"]);
        if flavor == Flavor::Bench {
            command.args(["--features", "bench"]);
        } else if flavor != Flavor::Sketch {
            command.arg("--no-default-features");
            // xtask has no library to build, but naming it keeps the features of the crates that
            // it shares with the checks, so that the first run does not build those twice.
            if chapter.root.join("xtask").is_dir() {
                command.args(["--package", "xtask"]);
            }
        }
        let output = process::output(&mut command, BUILD_LIMIT)?;
        ensure!(
            output.succeeded,
            "{} does not build, which no exercise can cause. Try `cargo xtask doctor`.\n\n{}",
            chapter.file(""),
            output.stderr.trim_end(),
        );

        let is_named = |name: &str| match manifest.dependencies.get(name) {
            Some(dependency) => dependency.get("optional").is_none(),
            None => name == chapter.name,
        };
        let artifacts =
            output.stdout.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
        let crates: BTreeMap<_, _> = artifacts
            .filter(|artifact| is_named(&artifact.target.name))
            .filter_map(|artifact| Some((artifact.target.name.clone(), artifact.rlib()?)))
            .collect();
        let checks = crates.get("particle_check").and_then(|file| file.parent());
        let dependencies = checks.context("a chapter must depend on particle_check")?.to_owned();
        Ok(Self { crates, dependencies, stamp: 0 })
    }
}

/// Downloads the sketches' and the tests' crates too, so that the workbook goes on working offline.
fn fetch_everything(chapter: &Chapter) -> Result<()> {
    let tried = chapter.root.join(".workbook/cache/fetched");
    if !tried.exists() {
        let mut command = cargo();
        command.current_dir(&chapter.root).args(["fetch", "--locked", "--target", "host-tuple"]);
        // Offline this fails, and the build says so if it lacks anything.
        let _ = process::output(command.env("CARGO_NET_RETRY", "0"), FETCH_LIMIT);
        interrupt::check()?;
        let _ = files::replace(&tried, b"");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rlib(files: &[&str]) -> Option<PathBuf> {
        let filenames = files.iter().map(PathBuf::from).collect();
        Artifact { target: Target { name: "million".into() }, filenames }.rlib()
    }

    #[test]
    fn an_answer_links_the_file_that_no_other_build_replaces() {
        let (copy, metadata) = ("sketch/libmillion.rlib", "sketch/deps/libmillion-ccede7.rmeta");
        assert_eq!(rlib(&[copy, metadata]), Some("sketch/deps/libmillion-ccede7.rlib".into()));
        assert_eq!(rlib(&[copy]), Some(copy.into()));
        assert_eq!(rlib(&["sketch/deps/libderive-f5abf8.so"]), None);
    }
}
