//! The files that a run of `grade` writes.

pub mod changes;
mod junit;
pub mod output;
mod pack;
mod page;
mod spreadsheet;

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::Result;

use super::{
    intake::{class::Class, names::listed, student::Student},
    marks::{marker::Answer, points::Points, report::Report, rubric::Rubric},
    roster::Roster,
};
use junit::Junit;
use output::{FEEDBACK_ZIP, GRADEBOOK, GRADES, JUNIT, PRIVATE_CASES};
use page::results::Results;
use spreadsheet::Spreadsheet;

/// The reports, while they are being written a student at a time.
pub struct Drafts<'a> {
    folder: &'a Path,
    roster: Option<&'a Roster>,
    spreadsheet: Spreadsheet,
    junit: Junit,
    results: Results<'a>,
}

pub struct Summary {
    pub median: f64,
    /// On the class as a whole.
    pub remarks: Vec<String>,
    /// The number of those on single students, which only the class page has.
    pub on_students: usize,
    pub possible_copies: usize,
}

impl<'a> Drafts<'a> {
    pub fn begin(
        folder: &'a Path,
        rubric: &'a Rubric<'a>,
        roster: Option<&'a Roster>,
    ) -> Result<Self> {
        Ok(Self {
            folder,
            roster,
            spreadsheet: Spreadsheet::begin(&folder.join(GRADES), rubric)?,
            junit: Junit::begin(&folder.join(JUNIT))?,
            results: Results::new(rubric, folder)?,
        })
    }

    pub fn add(&mut self, student: &'a Student, report: &Report, answers: &[Answer]) -> Result<()> {
        let (rubric, name) = (self.results.rubric, &student.name);
        let out_of =
            self.roster.zip(student.member).map_or(rubric.most(), |(roster, _)| roster.out_of);
        fs::write(self.folder.join(&student.feedback), report.feedback(name, rubric, out_of))?;
        let private = report.private_cases(name, rubric);
        if !private.is_empty() {
            let mut file =
                File::options().create(true).append(true).open(self.folder.join(PRIVATE_CASES))?;
            file.write_all(private.as_bytes())?;
        }
        self.spreadsheet.add(name, report, rubric)?;
        self.junit.add(name, report, rubric)?;
        self.results.add(student, report, answers)
    }

    pub fn finish(self, class: &Class) -> Result<Summary> {
        let Self { folder, roster, junit, results, .. } = self;
        junit.finish()?;
        let mut remarks = class.remarks.clone();
        if let Some(roster) = roster {
            let (mut scores, mut lowered) = (vec![None; roster.members.len()], Vec::new());
            for row in &results.rows {
                let Some(member) = row.student.member else { continue };
                let score = row.score.scaled(results.rubric.most(), roster.out_of);
                let is_lower =
                    Points::parse(roster.earlier_score(member)).is_some_and(|was| score < was);
                lowered.extend(is_lower.then_some(row.student));
                scores[member] = Some(score);
            }
            roster.write_gradebook(&folder.join(GRADEBOOK), &scores)?;
            remarks.extend(listed(
                "gradebook.csv lowers the score that is in the roster",
                lowered.into_iter(),
            ));
        }
        let left_out = pack::write(&folder.join(FEEDBACK_ZIP), &class.students, folder)?;
        remarks.extend(listed(
            "Not in feedback.zip, so send the file in feedback/ yourself",
            left_out.into_iter(),
        ));
        let possible_copies = page::write(folder, &results, &remarks)?;
        Ok(Summary {
            median: results.median(),
            remarks,
            on_students: results.remarks.len(),
            possible_copies,
        })
    }
}
