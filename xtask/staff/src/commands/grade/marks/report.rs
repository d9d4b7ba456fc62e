//! One student's marks, and the feedback that tells them.

use std::path::PathBuf;

use workbook::contents::Section;

use super::{
    marker::{Mark, Standing},
    points::Points,
    rubric::Rubric,
    terms::{Terms, with_reason},
};

#[derive(Default)]
pub struct Report {
    pub notes: Vec<String>,
    /// For each section of the rubric.
    pub marks: Vec<Mark>,
    /// A studio's place in the rubric, and the file of its frame.
    pub frames: Vec<(usize, PathBuf)>,
    pub terms: Terms,
}

pub struct Line<'a> {
    pub section: Section<'a>,
    pub mark: &'a Mark,
    pub score: Points,
    pub weight: Points,
    /// Why the score is not just what the standing gives.
    pub adjustment: Vec<String>,
}

impl Line<'_> {
    /// All that there is to say beyond the standing.
    pub fn explanation(&self) -> String {
        format!("{}\n{}", self.adjustment.join("\n"), self.mark.reason)
            .trim_matches('\n')
            .to_owned()
    }
}

impl Report {
    pub fn lines<'a>(&'a self, rubric: &'a Rubric<'_>) -> impl Iterator<Item = Line<'a>> {
        let all = rubric.sections.iter().zip(&rubric.weights).zip(&self.marks).enumerate();
        all.map(|(place, ((&section, &weight), mark))| {
            // A studio's starter is a valid design, and passes most checks after the smallest change.
            let credit = mark
                .credit
                .filter(|&(passed, _)| rubric.is_partial && !section.is_studio() && passed > 0);
            let (mut score, mut adjustment) = (Points::default(), Vec::new());
            if mark.standing.passes() {
                score = weight;
            } else if let Some((passed, all)) = credit {
                score = weight.share(passed, all);
                let private = if mark.private.is_some() {
                    " The private cases count as one check."
                } else {
                    ""
                };
                adjustment.push(format!("It gets points for {passed} of {all} checks.{private}"));
            }
            if let Some(given) = self.terms.sections.get(&place) {
                let change =
                    format!("Your instructor changed the points from {score} to {}.", given.points);
                adjustment.push(with_reason(&change, &given.reason));
                score = given.points;
            }
            Line { section, mark, score, weight, adjustment }
        })
    }

    fn earned(&self, rubric: &Rubric<'_>) -> Points {
        self.lines(rubric).map(|line| line.score).sum()
    }

    pub fn score(&self, rubric: &Rubric<'_>) -> Points {
        self.terms.score(self.earned(rubric), rubric.penalty)
    }

    /// Why the score is not the sum of the sections.
    pub fn adjustment(&self, rubric: &Rubric<'_>) -> Vec<String> {
        self.terms.explained(self.earned(rubric), rubric.penalty)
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
        self.adjustment(rubric)
            .iter()
            .chain(&self.notes)
            .chain(&again)
            .map(|line| format!("{line}\n"))
            .collect()
    }

    /// `out_of` is what full marks are worth in the gradebook.
    pub fn feedback(&self, student: &str, rubric: &Rubric<'_>, out_of: Points) -> String {
        let (score, most) = (self.score(rubric), rubric.most());
        let mut text = format!("{student}: {score} of {most}");
        if out_of != most {
            text +=
                &format!(", which is {} of {out_of} in the gradebook", score.scaled(most, out_of));
        }
        text += &format!("\n\n{}\n", self.preface(rubric));
        for line in self.lines(rubric) {
            let (Line { section, mark, score, weight, .. }, explanation) =
                (&line, line.explanation());
            text +=
                &format!("{}: {}, {score} of {weight}\n", section.label(), mark.standing.words());
            if !explanation.is_empty() {
                text += &format!("{}\n\n", textwrap::indent(&explanation, "    "));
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
