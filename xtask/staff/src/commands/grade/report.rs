//! One student's marks, and the feedback that tells them.

use std::path::PathBuf;

use workbook::contents::Section;

use super::{
    marker::{Mark, Standing},
    rubric::{Points, Rubric},
};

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
        let fails_at_home = |Line { mark, .. }: &Line<'_>| {
            matches!(mark.standing, Standing::Judged(_))
                && !mark.standing.passes()
                && mark.private.is_none()
        };
        let again = self.lines(rubric).find(fails_at_home).map(|line| {
            format!(
                "To check a section again on your own machine: cargo xtask test {}",
                line.section.number()
            )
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
        for Line { section, mark, score, weight } in self.lines(rubric) {
            text +=
                &format!("{}: {}, {score} of {weight}\n", section.label(), mark.standing.words());
            if !mark.reason.is_empty() {
                text += &format!("{}\n\n", textwrap::indent(&mark.reason, "    "));
            }
        }
        text
    }

    /// The private cases that were failed.
    pub fn private_cases(&self, student: &str, rubric: &Rubric<'_>) -> String {
        let case = |Line { section, mark, .. }: Line<'_>| {
            let verdict = textwrap::indent(mark.private.as_ref()?, "    ");
            Some(format!("{student}, {}:\n{verdict}\n\n", section.label()))
        };
        self.lines(rubric).filter_map(case).collect()
    }
}
