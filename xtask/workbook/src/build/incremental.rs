//! The quick route, for a section whose answers instantiate much generic code. rustc keeps that code
//! from one save to the next, but only if it runs in the same folder each time.

use std::{env::consts::EXE_SUFFIX, fs, path::Path};

use anyhow::{Context, Result};

use super::{
    direct::{self, Extras},
    job::{Goal, Job},
    library::{Flavor, Library},
    lock::BuildLock,
};
use crate::rust::{diagnostics::Diagnostics, inspection};

/// As [`direct::compile`], which it also calls for every other job.
pub fn compile(
    job: &Job<'_>,
    library: &Library,
    folder: &Path,
    extras: &Extras,
) -> Result<(bool, Diagnostics)> {
    let afresh = || direct::compile(job, library, folder, extras);
    // Nothing of a stranger's answer may outlast its verdict.
    let is_own_verdict = job.guard.is_trusting()
        && (job.flavor, job.goal, job.versions.len()) == (Flavor::Checks, Goal::Program, 0);
    // rustc cannot write its code into one file if it keeps that code in parts.
    let is_possible = is_own_verdict && !job.emit.is_some_and(inspection::writes_code);
    let name = match job.answers {
        [(section, _)] if section.incremental && is_possible => {
            format!("{}-{}-incremental", job.chapter.name, section.name)
        }
        _ => return afresh(),
    };
    let (_lock, kept) = (BuildLock::take(&library.scratch(), &name)?, library.scratch().join(name));
    let mut more = extras.clone();
    more.flags.push("-Cincremental=cache".to_owned());
    if let compiled @ (true, _) = direct::compile(job, library, &kept, &more)? {
        let program = format!("answer{EXE_SUFFIX}");
        let written = inspection::FILES.into_iter().chain([program.as_str()]);
        for file in written.filter(|file| kept.join(file).exists()) {
            fs::rename(kept.join(file), folder.join(file))
                .with_context(|| format!("cannot write in {}", folder.display()))?;
        }
        return Ok(compiled);
    }
    // What was kept may be damaged, so it never decides that an answer does not compile.
    let (succeeded, diagnostics) = afresh()?;
    if succeeded {
        // If it stays, the next verdict is only slower.
        let _ = fs::remove_dir_all(&kept);
    }
    Ok((succeeded, diagnostics))
}
