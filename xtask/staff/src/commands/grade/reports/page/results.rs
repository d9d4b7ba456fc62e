//! What the class pages need of the reports, which are too large to keep.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::Result;
use workbook::system::{console::printable, parallel};
use xtask_staff::code::copies::Copies;

use super::shelf::{Shelf, Shelved};
use crate::commands::grade::{
    intake::student::Student,
    marks::{
        marker::{Answer, Standing},
        points::Points,
        report::Report,
        rubric::Rubric,
    },
};

/// In bytes. It is many times the longest solution.
const LONGEST_CODE: usize = 30_000;

pub struct Row<'a> {
    pub student: &'a Student,
    pub score: Points,
    /// Why the score is not the sum of the sections.
    pub adjustment: Vec<String>,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub standing: Standing,
    pub score: Points,
    pub explanation: Shelved,
    /// Empty for a starter.
    pub code: Shelved,
}

/// Students and sections are known by their places.
pub struct Results<'a> {
    pub rubric: &'a Rubric<'a>,
    pub rows: Vec<Row<'a>>,
    /// The students, by a section and the mistake's name.
    pub mistakes: BTreeMap<(usize, String), Vec<usize>>,
    /// What an instructor should look at, by student.
    pub remarks: Vec<(usize, String)>,
    /// With the studio and the student.
    pub frames: Vec<(usize, usize, PathBuf)>,
    /// Of each section.
    pub copies: Vec<Copies>,
    pub shelf: Shelf,
}

impl<'a> Results<'a> {
    pub fn new(rubric: &'a Rubric<'a>, scratch: &Path) -> Result<Self> {
        let copies = parallel::map(&rubric.sections, |&section| Copies::new(section))?;
        let (rows, mistakes, remarks, frames) = Default::default();
        Ok(Self { rubric, rows, mistakes, remarks, frames, copies, shelf: Shelf::new(scratch)? })
    }

    pub fn add(&mut self, student: &'a Student, report: &Report, answers: &[Answer]) -> Result<()> {
        let (row, mut remarks, mut cells) = (self.rows.len(), report.notes.clone(), Vec::new());
        for (place, (line, answer)) in report.lines(self.rubric).zip(answers).enumerate() {
            let mark = line.mark;
            if let Some(name) = &mark.mistake {
                self.mistakes.entry((place, name.clone())).or_default().push(row);
            }
            if mark.standing == Standing::Refused && !remarks.contains(&mark.reason) {
                remarks.push(mark.reason.clone());
            }
            let mut code = Shelved::default();
            if let Answer::Found(source) = answer
                && source.text != line.section.starter()?
            {
                let text = shown(&source.text);
                self.copies[place].add(row, &text);
                code = self.shelf.put(&text)?;
            }
            let explanation = self.shelf.put(&line.explanation())?;
            cells.push(Cell { standing: mark.standing, score: line.score, explanation, code });
        }
        self.remarks.extend(remarks.into_iter().map(|remark| (row, remark)));
        self.frames.extend(report.frames.iter().map(|(studio, file)| (*studio, row, file.clone())));
        let (score, adjustment) = (report.score(self.rubric), report.adjustment(self.rubric));
        self.rows.push(Row { student, score, adjustment, cells });
        Ok(())
    }

    pub fn code(&self, student: usize, section: usize) -> Result<String> {
        Ok(self.shelf.get(self.rows[student].cells[section].code)?)
    }

    pub fn median(&self) -> f64 {
        let mut scores: Vec<_> = self.rows.iter().map(|row| row.score.as_number()).collect();
        scores.sort_by(f64::total_cmp);
        ((scores[(scores.len() - 1) / 2] + scores[scores.len() / 2]) * 50.0).round() / 100.0
    }
}

fn shown(code: &str) -> String {
    let start = &code[..code.floor_char_boundary(LONGEST_CODE)];
    let rest =
        if start.len() < code.len() { "\n… The rest of the file is not shown." } else { "" };
    printable(&start.replace('\t', "    ")) + rest
}
