//! The quick route: rustc, called with the files and the flags that Cargo has reported.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{
    guard::{Access, Guarded, Task},
    job::{Goal, Job},
    library::Library,
};
use crate::{
    rust::{MAIN, diagnostics::Diagnostics},
    system::process::{self, OutOfTime},
};

/// What a compilation has beside its job.
#[derive(Clone, Default)]
pub struct Extras {
    pub flags: Vec<String>,
    /// A folder that those flags name.
    pub reads: Option<PathBuf>,
}

/// Whether it compiled, and what rustc said.
pub fn compile(
    job: &Job<'_>,
    library: &Library,
    folder: &Path,
    extras: &Extras,
) -> Result<(bool, Diagnostics)> {
    job.lay_out(library, folder)?;
    let (toolchain, files) =
        (&library.toolchain, library.crates.iter().flat_map(|built| &built.files));
    let mut reads = Vec::new();
    for folder in files.filter_map(|file| file.parent()) {
        reads.extend((!reads.contains(&folder)).then_some(folder));
    }

    // In a file, because with a folder for each crate they can outgrow a Windows command line.
    let mut crates: Vec<_> =
        reads.iter().map(|read| format!("-Ldependency={}", read.display())).collect();
    crates.extend(library.linked_paths.iter().map(|path| format!("-L{path}")));
    let is_named = |name: &str| {
        let mut dependencies = library.dependencies.iter();
        name == job.chapter.name || dependencies.any(|named| named.name.replace('-', "_") == name)
    };
    for named in library.crates.iter().filter(|built| is_named(&built.name)) {
        crates.extend(
            named.files.iter().map(|file| format!("--extern={}={}", named.name, file.display())),
        );
    }
    fs::write(folder.join("crates"), crates.join("\n"))
        .with_context(|| format!("cannot write in {}", folder.display()))?;

    reads.extend(extras.reads.as_deref());
    let task = Task::Compile { linker: toolchain.linker() };
    let access = Access { task, folder, reads: &reads, writes: &[folder], time: job.time() };
    let Guarded { mut command, deadline, .. } = job.guard.command(&toolchain.rustc, &access)?;
    command.args([MAIN, "--edition=2024", "--crate-name=answer", "@crates"]);
    command.args(["--error-format=json", "--json=diagnostic-rendered-ansi"]);
    command.arg(format!("--diagnostic-width={}", Job::width()));
    command.args(toolchain.target.iter().map(|target| format!("--target={target}")));
    command.args((job.goal == Goal::Analysis).then_some("--emit=metadata"));
    command
        .args(job.flags(library))
        .args(&extras.flags)
        .args(&toolchain.flags)
        .args(job.last_flags());
    match process::output(&mut command, deadline) {
        Ok(output) => Ok((output.succeeded(), Diagnostics::of_rustc(&output))),
        Err(error) if error.is::<OutOfTime>() || error.is::<std::io::Error>() => {
            Ok((false, Diagnostics::new(Vec::new(), format!("{error:#}"))))
        }
        Err(error) => Err(error),
    }
}
