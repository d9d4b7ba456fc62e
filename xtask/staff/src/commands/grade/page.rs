//! `class.html`: one file with no script, so that it can be sent on and opened anywhere.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value, context};
use particle_formats::report::Status;
use workbook::contents::Section;

use super::{
    class::{Class, Student},
    marker::Standing,
    report::Report,
    rubric::{Points, Rubric},
};

const MISTAKES_SHOWN: usize = 15;

/// What the page needs of the reports, which are too large to keep.
#[derive(Default)]
pub struct Page<'a> {
    rows: Vec<(&'a Student, Points, Vec<Standing>)>,
    /// By a section's place in the rubric, and the mistake's name.
    mistakes: BTreeMap<(usize, String), Vec<&'a Student>>,
    /// What an instructor should look at.
    pub remarks: Vec<(&'a Student, String)>,
    frames: Vec<(usize, &'a Student, Standing, PathBuf)>,
}

/// A sign, so that nothing is told by colour alone, and its class.
fn sign(standing: Standing) -> (&'static str, &'static str) {
    match standing {
        Standing::Judged(Status::Passed) => ("✓", "good"),
        Standing::Judged(Status::NotStarted) | Standing::Missing => ("·", "idle"),
        Standing::Judged(Status::Failed) => ("✗", "bad"),
        Standing::Judged(_) => ("!", "bad"),
        Standing::Refused => ("?", "odd"),
    }
}

impl<'a> Page<'a> {
    pub fn add(&mut self, student: &'a Student, report: Report, rubric: &Rubric<'_>) {
        let standings: Vec<_> = report.marks.iter().map(|mark| mark.standing).collect();
        let mut remarks = report.notes.clone();
        for (index, line) in report.lines(rubric).enumerate() {
            let mark = line.mark;
            if let Some(name) = &mark.mistake {
                self.mistakes.entry((index, name.clone())).or_default().push(student);
            }
            if mark.standing == Standing::Refused && !remarks.contains(&mark.reason) {
                remarks.push(mark.reason.clone());
            }
        }
        self.remarks.extend(remarks.into_iter().map(|remark| (student, remark)));
        self.frames.extend(
            report
                .frames
                .iter()
                .map(|(index, file)| (*index, student, standings[*index], file.clone())),
        );
        self.rows.push((student, report.score(rubric), standings));
    }

    pub fn median(&self) -> f64 {
        let mut scores: Vec<_> = self.rows.iter().map(|(_, score, _)| score.as_number()).collect();
        scores.sort_by(f64::total_cmp);
        ((scores[(scores.len() - 1) / 2] + scores[scores.len() / 2]) * 50.0).round() / 100.0
    }

    pub fn write(&self, file: &Path, class: &Class, rubric: &Rubric<'_>) -> Result<()> {
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        // Its name's ending has every value escaped.
        templates.add_template("page.html", include_str!("page.html"))?;
        // One at a time, so that memory stays flat. Base64 has nothing to escape.
        templates.add_function("png", |file: &str| match fs::read(file) {
            Ok(png) => Ok(Value::from_safe_string(STANDARD.encode(png))),
            Err(cause) => Err(Error::new(ErrorKind::InvalidOperation, "a frame cannot be read")
                .with_source(cause)),
        });
        let remarks = self
            .remarks
            .iter()
            .map(|(student, words)| context! { student => link(student), words });
        let sections = rubric
            .sections
            .iter()
            .enumerate()
            .map(|(index, &section)| self.section(index, section));
        let cell = |&standing: &Standing| context! { sign => sign(standing).0, class => sign(standing).1, words => standing.words() };
        let rows = self.rows.iter().map(|(student, score, standings)| {
            context! { student => link(student), score => score.to_string(), cells => Value::from_iter(standings.iter().map(cell)) }
        });
        let page = context! {
            median => self.median().to_string(),
            most => rubric.most().to_string(),
            of_the_folder => class.remarks.clone(),
            remarks => Value::from_iter(remarks),
            sections => Value::from_iter(sections),
            mistakes => self.commonest_mistakes(rubric)?,
            rows => Value::from_iter(rows),
        };
        let mut html = BufWriter::new(File::create(file)?);
        templates.get_template("page.html")?.render_captured_to(page, &mut html)?;
        Ok(html.flush()?)
    }

    fn section(&self, index: usize, section: Section<'_>) -> Value {
        let those = |is: &dyn Fn(&[Standing]) -> bool| -> Value {
            self.rows
                .iter()
                .filter(|(.., standings)| is(standings))
                .map(|row| link(row.0))
                .collect()
        };
        let is_idle = |standing: &Standing| sign(*standing).1 == "idle";
        let has_stopped = |standings: &[Standing]| {
            standings[index..].iter().all(is_idle)
                && standings[..index].last().is_none_or(|last| last.passes())
        };
        let frames = self.frames.iter().filter(|frame| frame.0 == index).map(|(_, student, standing, file)| {
            context! { student => link(student), words => standing.words(), file => file.display().to_string() }
        });
        context! {
            id => section.id(),
            number => section.number(),
            passed => those(&|standings| standings[index].passes()),
            tried => those(&|standings| !standings[index].passes() && !is_idle(&standings[index])),
            stopped => those(&has_stopped),
            by_eye => section.by_eye.clone(),
            frames => Value::from_iter(frames),
        }
    }

    fn commonest_mistakes(&self, rubric: &Rubric<'_>) -> Result<Value> {
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|(_, students)| Reverse(students.len()));
        let shown = mistakes.into_iter().take(MISTAKES_SHOWN).map(|((index, name), students)| {
            let section = rubric.sections[*index];
            let known = section.fingerprints()?.iter().find(|known| known.name == *name);
            let (title, students) = (known.map_or(name, |known| &known.title), students.iter().copied().map(link));
            Ok(context! { name, title, id => section.id(), number => section.number(), students => Value::from_iter(students) })
        });
        shown.collect()
    }
}

fn link(student: &Student) -> Value {
    context! { name => &student.name, feedback => &student.feedback }
}
