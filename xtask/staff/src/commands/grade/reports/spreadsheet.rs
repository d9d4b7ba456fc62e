//! `grades.csv`, written a student at a time.

use std::{fs::File, path::Path};

use anyhow::Result;

use crate::commands::grade::{
    marks::{report::Report, rubric::Rubric},
    tables,
};

pub struct Spreadsheet(csv::Writer<File>);

impl Spreadsheet {
    pub fn begin(file: &Path, rubric: &Rubric<'_>) -> Result<Self> {
        let (mut csv, ids) =
            (csv::Writer::from_path(file)?, rubric.sections.iter().map(|section| section.id()));
        csv.write_record(
            ["student", "score", "max_score"].map(String::from).into_iter().chain(ids),
        )?;
        Ok(Self(csv))
    }

    pub fn add(&mut self, student: &str, report: &Report, rubric: &Rubric<'_>) -> Result<()> {
        let scores = report.lines(rubric).map(|line| line.score);
        let points = [report.score(rubric), rubric.most()].into_iter().chain(scores);
        let cells = points.map(|points| points.to_string());
        self.0.write_record([tables::as_text(student)].into_iter().chain(cells))?;
        Ok(self.0.flush()?)
    }
}
