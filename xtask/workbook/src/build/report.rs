//! What Cargo says of a build. No path is known in any other way.

use std::{path::PathBuf, process::Command, time::Duration};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{
    rust::diagnostics::{Diagnostic, Diagnostics},
    system::{console::Waiting, process},
};

const LIMIT: Duration = Duration::from_secs(3600);

/// A line of `--message-format json`.
#[derive(Deserialize)]
struct Line {
    message: Option<Diagnostic>,
    /// These two are a build script's.
    #[serde(default)]
    linked_paths: Vec<String>,
    #[serde(default)]
    env: Vec<(String, String)>,
}

/// Such a line for something that has been built. No other has these fields.
#[derive(Deserialize)]
pub struct Artifact {
    package_id: String,
    target: Target,
    filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// A crate that has been built.
#[derive(Serialize, Deserialize)]
pub struct Crate {
    pub name: String,
    /// What rustc needs of it. Its metadata may be in a file of its own.
    pub files: Vec<PathBuf>,
    /// Of the workbook, and not from a registry.
    pub is_own: bool,
}

impl Artifact {
    /// `None` for a program or a build script.
    pub fn as_crate(&self) -> Option<Crate> {
        if self.target.kind.iter().any(|kind| kind == "bin" || kind == "custom-build") {
            return None;
        }
        let ending_in = |ending: &str| {
            self.filenames.iter().find(|file| file.extension() == Some(ending.as_ref()))
        };
        // For the package that it was asked for, Cargo names a copy that a build with other features
        // replaces, perhaps while an answer is being linked. The original lies beside the metadata.
        let files = match ending_in("rlib").zip(ending_in("rmeta")) {
            Some((named, metadata)) => {
                let original = Some(metadata.with_extension("rlib")).filter(|file| file.exists());
                vec![original.unwrap_or_else(|| named.clone()), metadata.clone()]
            }
            None => self.filenames.clone(),
        };
        let is_own = self.package_id.starts_with("path+");
        Some(Crate { name: self.target.name.clone(), files, is_own })
    }
}

pub struct Report {
    pub succeeded: bool,
    pub artifacts: Vec<Artifact>,
    pub diagnostics: Diagnostics,
    /// What build scripts have asked for: `-L` flags, and variables for their crates.
    pub linked_paths: Vec<String>,
    pub variables: Vec<(String, String)>,
}

impl Report {
    /// Runs `cargo build` or `cargo rustc`. `rustc_flags` are for the second.
    pub fn of(command: &mut Command, rustc_flags: &[String], mut waiting: Waiting) -> Result<Self> {
        command.args(["--quiet", "--message-format", "json-diagnostic-rendered-ansi"]);
        command.args((!rustc_flags.is_empty()).then_some("--")).args(rustc_flags);
        let output = process::watched_output(command, LIMIT, &mut || waiting.tick())?;
        let (mut messages, mut linked_paths, mut variables) = (Vec::new(), Vec::new(), Vec::new());
        for line in output.stdout.lines().flat_map(serde_json::from_str::<Line>) {
            messages.extend(line.message);
            linked_paths.extend(line.linked_paths);
            variables.extend(line.env);
        }
        Ok(Self {
            succeeded: output.succeeded(),
            artifacts: output.stdout.lines().flat_map(serde_json::from_str).collect(),
            diagnostics: Diagnostics::new(messages, output.stderr),
            linked_paths,
            variables,
        })
    }

    pub fn crates(&self) -> Vec<Crate> {
        self.artifacts.iter().filter_map(Artifact::as_crate).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_links_the_file_that_no_other_build_replaces() {
        let folder = tempfile::tempdir().unwrap();
        let [copy, original, metadata] =
            ["libmillion.rlib", "libmillion-cc.rlib", "libmillion-cc.rmeta"]
                .map(|name| folder.path().join(name));
        let files = |filenames: &[&PathBuf]| {
            let target = Target { name: "million".into(), kind: vec!["lib".into()] };
            let filenames = filenames.iter().copied().cloned().collect();
            let artifact =
                Artifact { package_id: String::new(), target, filenames, executable: None };
            artifact.as_crate().unwrap().files
        };
        assert_eq!(files(&[&copy, &metadata]), [&*copy, &metadata]);
        std::fs::write(&original, "").unwrap();
        assert_eq!(files(&[&copy, &metadata]), [&*original, &metadata]);
        assert_eq!(files(&[&copy]), [&*copy]);
    }
}
