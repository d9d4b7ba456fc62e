//! `autograder`: a zip for Gradescope. It holds a handout, so no solution is on their machines.

use std::{path::Path, process::ExitCode};

use anyhow::{Result, ensure};

use super::grade::rubric::Rubric;
use crate::{
    bundle,
    cli::Scheme,
    console::say,
    handout::{self, Files},
    workbook::Workbook,
};

pub fn run(workbook: &Workbook, file: &Path, scheme: &Scheme) -> Result<ExitCode> {
    ensure!(bundle::is_zip(file), "{}: the file's name must end in .zip", file.display());
    let rubric = Rubric::new(workbook, scheme)?;
    handout::ensure_free(file)?;
    let weights =
        rubric.sections.iter().zip(&rubric.weights).filter(|(_, weight)| weight.as_number() != 1.0);
    let weights: String =
        weights.map(|(section, weight)| format!(" --weight {}={weight}", section.id())).collect();

    let files = handout::gather(workbook, &rubric.chapters)?;
    let mut files: Files =
        files.into_iter().map(|(path, bytes)| (format!("workbook/{path}"), bytes)).collect();
    let setup = include_str!("setup.sh").replace("RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"));
    let run = include_str!("run_autograder")
        .replace("SCHEME", &format!("--seed {}{weights}", rubric.seed));
    files.extend([("setup.sh".into(), setup.into()), ("run_autograder".into(), run.into())]);
    handout::write_zip(file, "", &files)?;
    say(&format!(
        "Wrote {}. Set the assignment's autograder points to {}.",
        file.display(),
        rubric.most()
    ))?;
    Ok(ExitCode::SUCCESS)
}
