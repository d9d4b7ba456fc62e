//! `grades.csv` and `junit.xml`, written a student at a time.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::Result;
use html_escape::encode_quoted_attribute as escaped;
use particle_formats::report::Status;

use super::{
    marker::Standing,
    output::{GRADES, JUNIT},
    report::Report,
    rubric::Rubric,
};

pub struct Tables {
    grades: csv::Writer<File>,
    junit: BufWriter<File>,
}

impl Tables {
    pub fn begin(folder: &Path, rubric: &Rubric<'_>) -> Result<Self> {
        let mut grades = csv::Writer::from_path(folder.join(GRADES))?;
        let ids = rubric.sections.iter().map(|section| section.id());
        grades.write_record(
            ["student", "score", "max_score"].map(String::from).into_iter().chain(ids),
        )?;
        let start = b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"Particle Workbook\">\n";
        let mut junit = BufWriter::new(File::create(folder.join(JUNIT))?);
        junit.write_all(start)?;
        Ok(Self { grades, junit })
    }

    pub fn add(&mut self, student: &str, report: &Report, rubric: &Rubric<'_>) -> Result<()> {
        // A spreadsheet runs a cell that starts like a formula, even in quotes.
        let shield = if student.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        let points = [report.score(rubric), rubric.most()]
            .into_iter()
            .chain(report.lines(rubric).map(|line| line.score));
        let points = points.map(|points| points.to_string());
        self.grades.write_record([format!("{shield}{student}")].into_iter().chain(points))?;
        self.add_suite(&escaped(student), report, rubric)
    }

    fn add_suite(&mut self, student: &str, report: &Report, rubric: &Rubric<'_>) -> Result<()> {
        let xml = &mut self.junit;
        let count = |wanted| {
            report.marks.iter().filter(|mark| element(mark.standing) == Some(wanted)).count()
        };
        let (tests, failures, errors) = (report.marks.len(), count("failure"), count("error"));
        writeln!(
            xml,
            r#"  <testsuite name="{student}" tests="{tests}" failures="{failures}" errors="{errors}">"#
        )?;
        writeln!(xml, "    <properties>")?;
        for (name, points) in [("score", report.score(rubric)), ("max_score", rubric.most())] {
            writeln!(xml, r#"      <property name="{name}" value="{points}"/>"#)?;
        }
        writeln!(xml, "    </properties>")?;
        for line in report.lines(rubric) {
            let (standing, remarks) = (line.mark.standing, &line.mark.reason);
            let (words, remarks) = (standing.words(), escaped(remarks));
            write!(xml, r#"    <testcase classname="{student}" name="{}""#, line.section.id())?;
            match element(standing) {
                Some(tag) => {
                    writeln!(xml, r#"><{tag} message="{words}">{remarks}</{tag}></testcase>"#)?
                }
                None => writeln!(xml, "/>")?,
            }
        }
        Ok(writeln!(xml, "  </testsuite>")?)
    }

    pub fn finish(mut self) -> Result<()> {
        writeln!(self.junit, "</testsuites>")?;
        self.junit.flush()?;
        Ok(self.grades.flush()?)
    }
}

/// Nothing is `skipped`, which readers of JUnit count as no loss.
fn element(standing: Standing) -> Option<&'static str> {
    match standing {
        Standing::Judged(Status::Passed) => None,
        Standing::Judged(Status::Failed | Status::NotStarted) | Standing::Missing => {
            Some("failure")
        }
        _ => Some("error"),
    }
}
