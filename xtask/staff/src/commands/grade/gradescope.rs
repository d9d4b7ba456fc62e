//! One submission, and the `results.json` that Gradescope reads.

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use workbook::system::{console::say, files, interrupt::Interrupted, parallel};

use super::{
    intake::{student::Sent, submission::Submission, uploads::Upload},
    marks::{
        marker::{Mark, Marker, Standing},
        report::Report,
        rubric::Rubric,
    },
};
use crate::{cli::Grade, sandbox::choice};

const CUT_OFF: &str = "Grading reached its time limit before this section. Check whether an \
    earlier answer never finishes.";
const FAILED: &str = "The autograder failed. This is not your fault. Please tell your instructor.";

/// The results so far. Each change is written at once, because the run may be stopped at any time.
struct Results<'a> {
    file: PathBuf,
    rubric: &'a Rubric<'a>,
    report: Mutex<Report>,
}

pub fn run(rubric: &Rubric<'_>, options: &Grade) -> Result<ExitCode> {
    let folder = fs::canonicalize(&options.submissions);
    let folder = folder
        .with_context(|| format!("there is no submission {}", options.submissions.display()))?;
    let marks = rubric.sections.iter().map(|_| Mark::plain(Standing::Refused, CUT_OFF)).collect();
    let report = Mutex::new(Report { marks, ..Report::default() });
    let results = Results { file: options.out.join("results.json"), rubric, report };
    results.change(|_| ())?;

    if let Err(error) = grade(&folder, options, &results) {
        // The cause may name a private row, so it goes only to the instructor's log.
        if !error.is::<Interrupted>() {
            results.change(|report| {
                let ungraded = report.marks.iter_mut().filter(|mark| mark.reason == CUT_OFF);
                ungraded.for_each(|mark| *mark = Mark::plain(Standing::Refused, FAILED));
                report.notes.insert(0, FAILED.to_owned());
            })?;
        }
        return Err(error);
    }
    let score = results.change(|report| report.score(rubric))?;
    say(&format!("Wrote {}: {score} of {}.", results.file.display(), rubric.most()))?;
    Ok(ExitCode::SUCCESS)
}

fn grade(folder: &Path, options: &Grade, results: &Results<'_>) -> Result<()> {
    let (rubric, private) = (results.rubric, [folder, &options.out]);
    rubric.try_solutions()?;
    let guard = match options.no_sandbox {
        true => choice::for_class(rubric.sections[0], true, &private)?,
        false => choice::for_container(rubric.sections[0], options.allow_unconfined, &private)?,
    };
    results.change(|report| {
        report.notes.push(format!("Answers were isolated by {}.", guard.words()))
    })?;
    let store = tempfile::tempdir()?;
    let marker = Marker::new(rubric, guard, store.path().to_owned());
    let sent = [Sent { upload: Upload::on_disk(folder), label: None }];
    let Submission { mut answers, notes, lookalikes } = Submission::read(&sent, rubric, &marker)?;
    answers.truncate(rubric.sections.len());
    results.change(|report| drop(report.notes.splice(..0, notes)))?;

    parallel::map(&Vec::from_iter(answers.iter().enumerate()), |&(place, answer)| {
        let (mark, _) = marker.mark(rubric.sections[place], answer)?;
        results.change(|report| report.marks[place] = mark)
    })?;
    results.change(|report| drop(report.notes.splice(..0, lookalikes.notes(rubric, &report.marks))))
}

impl Results<'_> {
    fn change<T>(&self, change: impl FnOnce(&mut Report) -> T) -> Result<T> {
        let mut report = self.report.lock().unwrap_or_else(PoisonError::into_inner);
        let changed = change(&mut report);
        let json = serde_json::to_vec_pretty(&as_json(&report, self.rubric))?;
        let written = files::replace(&self.file, &json);
        written.map(|()| changed).with_context(|| format!("cannot write {}", self.file.display()))
    }
}

fn as_json(report: &Report, rubric: &Rubric<'_>) -> Value {
    let tests = report.lines(rubric).map(|line| {
        let standing = line.mark.standing;
        json!({
            "name": format!("{}: {}", line.section.id(), line.section.title),
            "number": line.section.number(),
            "score": line.score.as_number(),
            "max_score": line.weight.as_number(),
            // Without this, a section that is worth 0 is shown as passed.
            "status": if standing.passes() { "passed" } else { "failed" },
            "output": format!("{}\n\n{}", standing.words(), line.explanation()).trim_end(),
            "visibility": "visible",
        })
    });
    json!({
        "score": report.score(rubric).as_number(),
        "output": report.preface(rubric),
        // Or the name of a student's file would be taken for HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests.collect::<Value>(),
    })
}
