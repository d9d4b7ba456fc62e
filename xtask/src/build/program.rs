//! Some of a chapter's answers, compiled in a scratch folder that goes when this does.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result};
use particle_formats::Source;
use tempfile::TempDir;

use super::{
    CompileErrors, Flavor, Warning, diagnostics::Diagnostics, inspection, library::Library, rustc,
};
use crate::{
    console,
    guard::{Access, Guard, Guarded, Task},
    process,
    workbook::{Chapter, Section},
};

/// Apart from the limit on running, so that a slow machine is not taken for an endless loop.
const COMPILE_LIMIT: Duration = Duration::from_secs(120);
/// A class should not wait as long for each of one student's files.
const STRANGERS_COMPILE_LIMIT: Duration = Duration::from_secs(30);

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
        let library = Library::ensure(chapter, flavor)?;
        // Among Cargo's own output, where programs may run even if /tmp forbids it.
        let parent = library.dependencies.with_file_name("scratch");
        let scratch = fs::create_dir_all(&parent).and_then(|()| TempDir::new_in(&parent));
        let scratch = scratch.with_context(|| format!("cannot write in {}", parent.display()))?;
        let mount = chapter.read(&chapter.file("src/answers.rs"))?;
        lay_out(scratch.path(), chapter, answers, &mount).context("cannot write a scratch copy")?;

        let crates = library.crates.values().filter_map(|file| file.parent());
        let mut reads: Vec<_> = crates.chain([&*library.dependencies]).collect();
        reads.sort();
        reads.dedup();
        let time = if guard.is_trusting() { COMPILE_LIMIT } else { STRANGERS_COMPILE_LIMIT };
        let folder = scratch.path();
        let access = Access { task: Task::Compile, folder, reads: &reads, writes: &[folder], time };
        let Guarded { mut command, deadline, .. } = guard.command(&rustc(), &access)?;
        // As the workspace forbids it, and because the checks could not be kept from it.
        command.args(["main.rs", "--edition=2024", "--crate-name=answer", "--forbid=unsafe_code"]);
        command.args(["--error-format=json", "--json=diagnostic-rendered-ansi"]);
        command.arg(format!("--diagnostic-width={}", console::width().min(140)));
        // A benchmark measures what a release build would give, of code that has passed with the checks on.
        command.args((flavor != Flavor::Bench).then_some("-Coverflow-checks=on")).args(
            match flavor {
                Flavor::Checks => &["-Cstrip=symbols"][..],
                Flavor::Traced => &["-Cdebuginfo=line-tables-only"],
                Flavor::Sketch => &["-Cstrip=symbols", "-Copt-level=2"],
                Flavor::Bench => &["-Cstrip=symbols", "-Copt-level=3", "-Ccodegen-units=1"],
            },
        );
        command.arg(format!("-Ldependency={}", library.dependencies.display()));
        for (name, file) in &library.crates {
            command.arg(format!("--extern={name}={}", file.display()));
        }
        for section in
            chapter.sections().filter(|section| answers.iter().all(|(has, _)| has != section))
        {
            command.arg(format!("--cfg=without=\"{}\"", section.name));
        }
        let is_inspected = !guard.is_trusting() && flavor == Flavor::Checks;
        let finished = answers.iter().flat_map(|(section, _)| &section.finished);
        let finished: Vec<_> = finished.filter(|_| is_inspected).collect();
        command.args(is_inspected.then(|| inspection::flag(!finished.is_empty())));
        let output = process::output(&mut command, deadline)?;

        let diagnostics = Diagnostics::parse(&output.stderr);
        let files: Vec<_> = answers.iter().map(|(_, source)| source.name.as_str()).collect();
        if !output.succeeded {
            return Ok(Err(diagnostics.errors(&mount.name)?));
        }
        let own = [&files[..], &["main.rs", &mount.name]].concat();
        if is_inspected && let Some(file) = inspection::other_file(folder, &own)? {
            return Ok(Err(CompileErrors {
                reads_another: true,
                ..CompileErrors::saying(format!("it reads {file}"))
            }));
        }
        let (warnings, borrowed) =
            (diagnostics.warnings(&files), inspection::calls(folder, &finished)?);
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

/// Each file keeps its path from the root, so that rustc and panics name the file that people know.
fn lay_out(
    scratch: &Path,
    chapter: &Chapter,
    answers: &[(Section<'_>, &Source)],
    mount: &Source,
) -> std::io::Result<()> {
    // The mount comes first, where no macro of an answer's can reach it.
    let modules = answers.iter().map(|(section, source)| (section.name.as_str(), *source));
    let mut main = String::new();
    for (module, source) in [("answers", mount)].into_iter().chain(modules) {
        let copy = scratch.join(&source.name);
        fs::create_dir_all(copy.parent().unwrap_or(scratch))?;
        fs::write(copy, &source.text)?;
        main += &format!("#[path = {:?}]\nmod {module};\n", source.name);
    }
    main += &format!(
        "fn main() -> std::process::ExitCode {{ ::{}::main(answers::all()) }}\n",
        chapter.name
    );
    fs::write(scratch.join("main.rs"), main)
}
