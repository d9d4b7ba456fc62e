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
    CompileErrors, Flavor, Warning, inspection,
    job::{Compiled, Goal, Job},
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
    /// The finished versions of its own gaps that somebody else's answer calls.
    pub borrowed: Vec<String>,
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
        let Compiled { diagnostics, folder: scratch, .. } = match recovery::compile(&job)? {
            Ok(compiled) => compiled,
            Err(errors) => return Ok(Err(errors)),
        };
        let (folder, files, mount) = (scratch.path(), job.files(), job.mount());
        let own = [&files[..], &["main.rs", &mount]].concat();
        if job.is_inspected()
            && let Some(file) = inspection::other_file(folder, &own)?
        {
            return Ok(Err(CompileErrors {
                reads_another: true,
                ..CompileErrors::saying(format!("it reads {file}"))
            }));
        }
        let (warnings, borrowed) =
            (diagnostics.warnings(&files), inspection::calls(folder, &job.finished())?);
        Ok(Ok(Self { scratch, flavor, guard: guard.clone(), warnings, borrowed }))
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

    /// Starts in `folder`, and may write only to `files`, which must be there.
    pub fn guarded(
        &self,
        folder: &Path,
        reads: Option<&Path>,
        files: &[&Path],
        time: Duration,
    ) -> Result<Guarded> {
        let file = self.file();
        let reads: Vec<_> = reads.into_iter().chain([&*file]).collect();
        let access = Access { task: Task::Run, folder, reads: &reads, writes: files, time };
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
