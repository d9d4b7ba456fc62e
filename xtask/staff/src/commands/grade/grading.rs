//! Grades a class, with one student on each core, so that no core waits for another.

use std::{collections::BTreeMap, sync::mpsc};

use anyhow::{Result, anyhow};
use workbook::system::parallel;

use super::{
    intake::{student::Student, submission::Submission},
    marks::{
        frames,
        marker::{Answer, Marker},
        report::Report,
        rubric::Rubric,
    },
};

pub struct Graded {
    pub report: Report,
    pub answers: Vec<Answer>,
    /// Whether any of the answers had to be run.
    pub is_fresh: bool,
}

/// Hands each result to `take` as soon as it can, in the order of `students`.
pub fn grade_all<'a>(
    students: &'a [Student],
    rubric: &Rubric<'_>,
    marker: &Marker,
    mut take: impl FnMut(&'a Student, Graded) -> Result<()>,
) -> Result<()> {
    let (sender, results) = mpsc::sync_channel(parallel::cores());
    let work = move || {
        parallel::map(&Vec::from_iter(students.iter().enumerate()), |&(place, student)| {
            let graded = grade(student, rubric, marker)?;
            sender.send((place, graded)).map_err(|_| anyhow!("the reports cannot be written"))
        })
    };
    let take_in_order = || {
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (place, graded) in results {
            early.insert(place, graded);
            while let Some(graded) = early.remove(&next) {
                take(&students[next], graded)?;
                next += 1;
            }
        }
        Ok(())
    };
    let (taken, worked) = parallel::both(take_in_order, work);
    taken.and(worked.map(drop))
}

fn grade(student: &Student, rubric: &Rubric<'_>, marker: &Marker) -> Result<Graded> {
    let Submission { answers, mut notes, lookalikes } =
        Submission::read(&student.sent, rubric, marker)?;
    let marks = rubric.needed().zip(&answers).map(|(section, answer)| marker.mark(section, answer));
    let (mut marks, fresh): (Vec<_>, Vec<_>) = marks.collect::<Result<_>>()?;

    let work = rubric
        .needed()
        .zip(&answers)
        .zip(&marks)
        .map(|((section, answer), mark)| (section, answer, mark));
    let (work, mut frames) = (Vec::from_iter(work), Vec::new());
    for (place, &studio) in
        rubric.sections.iter().enumerate().filter(|(_, section)| section.is_studio())
    {
        frames.extend(frames::frame(marker, studio, &work)?.map(|file| (place, file)));
    }
    marks.truncate(rubric.sections.len());
    notes.extend(lookalikes.notes(rubric, &marks));
    let report = Report { notes, marks, frames, terms: student.terms.clone() };
    Ok(Graded { report, answers, is_fresh: fresh.contains(&true) })
}
