//! Grades a few students at once, on every core.

use anyhow::Result;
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

/// Enough students to keep every core busy, and no more, so that memory stays small.
pub fn size(rubric: &Rubric<'_>) -> usize {
    (8 * parallel::cores()).div_ceil(rubric.sections.len())
}

pub fn grade(students: &[Student], rubric: &Rubric<'_>, marker: &Marker) -> Result<Vec<Graded>> {
    let sections: Vec<_> = rubric.needed().collect();
    let submissions =
        parallel::map(students, |student| Submission::read(&student.sent, rubric, marker))?;
    let answers =
        submissions.iter().flat_map(|submission| sections.iter().copied().zip(&submission.answers));
    let answers: Vec<_> = answers.collect();
    let marks = parallel::map(&answers, |&(section, answer)| marker.mark(section, answer))?;

    let work =
        answers.iter().zip(&marks).map(|(&(section, answer), (mark, _))| (section, answer, mark));
    let work: Vec<_> = work.collect();
    let is_graded_studio =
        |&at: &usize| work[at].0.is_studio() && at % sections.len() < rubric.sections.len();
    let studios: Vec<_> = (0..work.len()).filter(is_graded_studio).collect();
    let frames = parallel::map(&studios, |&at| {
        let (student, place) = (at / sections.len(), at % sections.len());
        let frame = frames::frame(marker, sections[place], &work[at - place..][..sections.len()])?;
        Ok(frame.map(|file| (student, place, file)))
    })?;

    let mut marks = marks.into_iter();
    let graded = |(student, submission): (usize, Submission)| {
        let (mut marks, fresh): (Vec<_>, Vec<_>) = marks.by_ref().take(sections.len()).unzip();
        marks.truncate(rubric.sections.len());
        let own = frames.iter().flatten().filter(|frame| frame.0 == student);
        let frames = own.map(|(_, place, file)| (*place, file.clone())).collect();
        let notes = [submission.notes, submission.lookalikes.notes(rubric, &marks)].concat();
        let report = Report { notes, marks, frames, terms: students[student].terms.clone() };
        Graded { report, answers: submission.answers, is_fresh: fresh.contains(&true) }
    };
    Ok(submissions.into_iter().enumerate().map(graded).collect())
}
