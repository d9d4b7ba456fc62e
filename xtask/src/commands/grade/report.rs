//! One student's marks, and the feedback that tells them.

use std::path::PathBuf;

use super::{
    marker::Mark,
    rubric::{Points, Rubric},
};
use crate::workbook::Section;

pub struct Report {
    pub notes: Vec<String>,
    /// For each section of the rubric.
    pub marks: Vec<Mark>,
    /// A studio's place in the rubric, and the file of its frame.
    pub frames: Vec<(usize, PathBuf)>,
}

pub struct Line<'a> {
    pub section: Section<'a>,
    pub mark: &'a Mark,
    pub score: Points,
    pub weight: Points,
}

impl Line<'_> {
    /// The reason, and the flag if there is one.
    pub fn remarks(&self) -> String {
        let remarks: Vec<_> =
            [self.mark.reason.trim_end().to_owned()].into_iter().chain(self.mark.flag()).collect();
        remarks.join("\n\n").trim_start_matches('\n').to_owned()
    }
}

impl Report {
    pub fn lines<'a>(&'a self, rubric: &'a Rubric<'_>) -> impl Iterator<Item = Line<'a>> {
        let all = rubric.sections.iter().zip(&rubric.weights).zip(&self.marks);
        all.map(|((&section, &weight), mark)| {
            let score = if mark.standing.passes() { weight } else { Points::default() };
            Line { section, mark, score, weight }
        })
    }

    pub fn score(&self, rubric: &Rubric<'_>) -> Points {
        self.lines(rubric).map(|line| line.score).sum()
    }

    /// What is said before the sections.
    pub fn preface(&self, rubric: &Rubric<'_>) -> String {
        let again = self.lines(rubric).find(|line| !line.mark.standing.passes()).map(|line| {
            let (number, seed) = (line.section.number(), rubric.seed);
            format!("To run a section's checks as they were run here: cargo xtask test {number} --seed {seed}")
        });
        self.notes.iter().chain(&again).map(|line| format!("{line}\n")).collect()
    }

    pub fn feedback(&self, student: &str, rubric: &Rubric<'_>) -> String {
        let mut text = format!(
            "{student}: {} of {}\n\n{}\n",
            self.score(rubric),
            rubric.most(),
            self.preface(rubric)
        );
        for line in self.lines(rubric) {
            let (Line { section, mark, score, weight }, remarks) = (&line, line.remarks());
            text +=
                &format!("{}: {}, {score} of {weight}\n", section.label(), mark.standing.words());
            if !remarks.is_empty() {
                text += &format!("{}\n\n", textwrap::indent(&remarks, "    "));
            }
        }
        text
    }
}
