//! Some of a chapter's answers, compiled in a scratch folder that goes when this does.

use std::{env, fs, path::Path, process::Command, time::Duration};

use anyhow::{Context, Result};
use particle_formats::Source;
use tempfile::TempDir;

use super::{CompileErrors, Flavor, Warning, diagnostics::Diagnostics, library::Library, rustc};
use crate::{
    console, process,
    workbook::{Chapter, Section},
};

/// Apart from the limit on running, so that a slow machine is not taken for an endless loop.
const COMPILE_LIMIT: Duration = Duration::from_secs(120);

pub struct Program {
    scratch: TempDir,
    flavor: Flavor,
    pub warnings: Vec<Warning>,
}

impl Program {
    /// The outer error is the workbook's or the machine's; the inner one is the answers'.
    pub fn build(
        chapter: &Chapter,
        flavor: Flavor,
        answers: &[(Section<'_>, &Source)],
    ) -> Result<Result<Self, CompileErrors>> {
        let library = Library::ensure(chapter, flavor)?;
        // Among Cargo's own output, where programs may run even if /tmp forbids it.
        let parent = library.dependencies.with_file_name("scratch");
        let scratch = fs::create_dir_all(&parent).and_then(|()| TempDir::new_in(&parent));
        let scratch = scratch.with_context(|| format!("cannot write in {}", parent.display()))?;
        let mount = chapter.read(&chapter.file("src/answers.rs"))?;
        lay_out(scratch.path(), chapter, answers, &mount).context("cannot write a scratch copy")?;

        let mut command = Command::new(rustc());
        command.current_dir(scratch.path()).args([
            "main.rs",
            "--edition=2024",
            "--crate-name=answer",
        ]);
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
        let output = process::output(&mut command, COMPILE_LIMIT)?;

        let diagnostics = Diagnostics::parse(&output.stderr);
        let files: Vec<_> = answers.iter().map(|(_, source)| source.name.as_str()).collect();
        Ok(match output.succeeded {
            true => Ok(Self { scratch, flavor, warnings: diagnostics.warnings(&files) }),
            false => Err(diagnostics.errors(&mount.name)?),
        })
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub fn command(&self) -> Command {
        let mut command =
            Command::new(self.folder().join(format!("answer{}", env::consts::EXE_SUFFIX)));
        command.env("RUST_BACKTRACE", "0");
        command.env("RUST_LIB_BACKTRACE", if self.flavor == Flavor::Traced { "1" } else { "0" });
        command
    }
}

/// Each file keeps its path from the root, so that rustc and panics name the file that people know.
fn lay_out(
    scratch: &Path,
    chapter: &Chapter,
    answers: &[(Section<'_>, &Source)],
    mount: &Source,
) -> std::io::Result<()> {
    let modules = answers.iter().map(|(section, source)| (section.name.as_str(), *source));
    let mut main = String::new();
    for (module, source) in modules.chain([("answers", mount)]) {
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
