//! One submission, and the `results.json` that Gradescope reads.

use std::{path::Path, process::ExitCode};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::{
    confinement,
    marker::{Mark, Marker, Standing},
    report::Report,
    rubric::Rubric,
    submission::Submission,
};
use crate::{cli::Grade, console::say, files, parallel};

const CUT_OFF: &str =
    "Grading was stopped before it got here. Is there a slow answer before this one?";

pub fn run(rubric: &Rubric<'_>, options: &Grade) -> Result<ExitCode> {
    let (folder, file) = (&options.folder, options.out.join("results.json"));
    anyhow::ensure!(folder.exists(), "there is no submission {}", folder.display());
    let guard = confinement::choose(&rubric.sections, options.no_sandbox, &[folder, &options.out])?;
    let store = tempfile::tempdir()?;
    let marker = Marker::new(rubric, guard, store.path().to_owned());
    let Submission { answers, notes } = Submission::read(folder, &rubric.sections)?;
    let marks = answers.iter().map(|_| Mark::plain(Standing::Refused, CUT_OFF)).collect();
    let mut report = Report { notes, marks, frames: Vec::new() };

    // The service may end this at any time, and then takes the results as they are.
    let places: Vec<_> = (0..answers.len()).collect();
    for some in places.chunks(parallel::cores()) {
        let marks =
            parallel::map(some, |&at| Ok(marker.mark(rubric.sections[at], &answers[at])?.0))?;
        report.marks.splice(some[0]..some[0] + some.len(), marks);
        write(&file, &report, rubric)?;
    }
    say(&format!("Wrote {}: {} of {}.", file.display(), report.score(rubric), rubric.most()))?;
    Ok(ExitCode::SUCCESS)
}

fn write(file: &Path, report: &Report, rubric: &Rubric<'_>) -> Result<()> {
    let tests = report.lines(rubric).map(|line| {
        let standing = line.mark.standing;
        json!({
            "name": format!("{}: {}", line.section.id(), line.section.title),
            "number": line.section.number(),
            "score": line.score.as_number(),
            "max_score": line.weight.as_number(),
            "output": format!("{}\n\n{}", standing.words(), line.remarks()).trim_end(),
            "visibility": "visible",
        })
    });
    let results = json!({
        "score": report.score(rubric).as_number(),
        "output": report.preface(rubric),
        "tests": tests.collect::<Value>(),
    });
    let written = files::replace(file, &serde_json::to_vec_pretty(&results)?);
    written.with_context(|| format!("cannot write {}", file.display()))
}
