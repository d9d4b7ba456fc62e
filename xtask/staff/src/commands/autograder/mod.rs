//! `autograder`: a zip for Gradescope. It holds a handout, so no solution is on their machines.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use workbook::contents::Workbook;
use workbook::judge::table_check;
use workbook::system::{archive, console::say, files::Files, new_folder::ensure_free};

use super::grade::marks::rubric::Rubric;
use crate::{cli::Autograder, handout, writing};

/// The share of the time limit that is used. The rest is for stopping, and for the service's own start.
const USED_PERCENT: u32 = 85;

pub fn run(workbook: &Workbook, options: &Autograder) -> Result<ExitCode> {
    let file = &options.file;
    ensure!(archive::is_zip(file), "{}: the file's name must end in .zip", file.display());
    let rubric = Rubric::new(workbook, &options.scheme)?;
    ensure_free(file)?;
    let tables = table_check::try_private(&rubric.chapters, rubric.seed)?;

    let files = handout::gather(workbook, &rubric.chapters, &tables, false)?;
    let mut files: Files =
        files.into_iter().map(|(path, bytes)| (format!("workbook/{path}"), bytes)).collect();
    let setup = include_str!("setup.sh").replace("RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"));
    let run = include_str!("run_autograder")
        .replace("GRADING_SECONDS", &(options.time_limit * 60 * USED_PERCENT / 100).to_string())
        .replace("GRADING_FLAGS", &flags(&rubric, options));
    files.extend([("setup.sh".into(), setup.into()), ("run_autograder".into(), run.into())]);
    writing::write_zip(file, "", &files)?;
    say(&format!(
        "Wrote {}. Set the assignment's autograder points to {}, and its timeout to {} minutes or more.\n\
         The zip contains your seed and your private rows, so do not give it to students.",
        file.display(),
        rubric.most(),
        options.time_limit,
    ))?;
    if options.has_adjustments {
        say(
            "The autograder does not use the settings' overrides and late penalty. Set those in Gradescope.",
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn flags(rubric: &Rubric<'_>, options: &Autograder) -> String {
    let weights =
        rubric.sections.iter().zip(&rubric.weights).filter(|(_, weight)| weight.as_number() != 1.0);
    let weights: String =
        weights.map(|(section, weight)| format!(" --weight {}={weight}", section.id())).collect();
    let unconfined = if options.allow_unconfined { " --allow-unconfined" } else { "" };
    let partial = if rubric.is_partial { " --partial" } else { "" };
    let sections: Vec<_> = rubric.sections.iter().map(|section| section.number()).collect();
    format!(
        "--chapters {} --seed {}{weights}{partial}{unconfined}",
        sections.join(","),
        rubric.seed
    )
}
