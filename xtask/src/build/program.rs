//! Some of a chapter's answers, compiled in a scratch folder that goes when this does.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::Result;
use particle_formats::Source;
use tempfile::TempDir;

use super::{
    Calls, CompileErrors, Flavor, Warning,
    job::{Goal, Job},
    recovery,
};
use crate::{
    guard::{Access, Guard, Guarded, Task},
    workbook::{Chapter, Section},
};

pub struct Program {
    scratch: TempDir,
    flavor: Flavor,
    pub guard: Guard,
    pub warnings: Vec<Warning>,
    pub calls: Calls,
    pub edited_library: Option<String>,
}

impl Program {
    /// The outer error is the workbook's or the machine's; the inner one is the answers'.
    pub fn build(
        chapter: &Chapter,
        flavor: Flavor,
        answers: &[(Section<'_>, &Source)],
        guard: &Guard,
    ) -> Result<Result<Self, CompileErrors>> {
        let job = Job { chapter, flavor, answers, guard, goal: Goal::Program };
        let compiled = match recovery::compile(&job)? {
            Ok(compiled) => compiled,
            Err(errors) => return Ok(Err(errors)),
        };
        if let Some(refusal) = job.other_input(&compiled)? {
            return Ok(Err(refusal));
        }
        let warnings = compiled.diagnostics.warnings(&job.files());
        let calls = job.suspects().called(compiled.folder.path())?;
        let (scratch, edited_library) = (compiled.folder, compiled.edited_library);
        Ok(Ok(Self { scratch, flavor, guard: guard.clone(), warnings, calls, edited_library }))
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// For a program that is trusted, and may do as it likes.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.file());
        self.set_backtraces(&mut command);
        command
    }

    /// Starts in `folder`, which lies in [`Self::folder`], and may write only to `files`, which must
    /// be there. In a sandbox they have other paths, so tell it only their names.
    pub fn guarded(&self, folder: &Path, files: &[&Path], time: Duration) -> Result<Guarded> {
        let file = self.file();
        let access = Access { task: Task::Run, folder, reads: &[&file], writes: files, time };
        let mut guarded = self.guard.command(&file, &access)?;
        self.set_backtraces(&mut guarded.command);
        Ok(guarded)
    }

    fn file(&self) -> PathBuf {
        self.folder().join(format!("answer{}", env::consts::EXE_SUFFIX))
    }

    fn set_backtraces(&self, command: &mut Command) {
        command.env("RUST_BACKTRACE", "0");
        command.env("RUST_LIB_BACKTRACE", if self.flavor == Flavor::Traced { "1" } else { "0" });
    }
}
