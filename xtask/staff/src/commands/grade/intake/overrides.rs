//! The instructor's table of overrides, extensions and late work.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use particle_formats::{InputError, Record, Sheet, closest, whole};

use super::{class::Class, names::one_line, student::Student};
use crate::commands::grade::{
    marks::{
        points::Points,
        rubric::Rubric,
        terms::{Extension, Late, Override},
    },
    tables::{self, Ids},
};

const MOST_DAYS: u32 = 1000;

/// What a row changes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    /// By its place in the rubric.
    Section(usize),
    Total,
    Extension,
    Late,
}

struct Columns {
    student: usize,
    section: usize,
    points: usize,
    reason: usize,
    days: Option<usize>,
}

/// Sets the terms of the students that it names.
pub fn apply(file: &Path, class: &mut Class, rubric: &Rubric<'_>) -> Result<(), InputError> {
    let sheet = tables::read(file, &["student", "section"])?;
    let column = |name| sheet.required_column(name);
    let columns = Columns {
        student: column("student")?,
        section: column("section")?,
        points: column("points")?,
        reason: column("reason")?,
        days: sheet.column("days")?,
    };
    sheet.check_rows(&[columns.student], "student")?;
    let (directory, mut seen) = (Directory::of(&class.students), BTreeMap::new());
    for record in &sheet.records {
        let refuse = |cause| sheet.error(record, cause);
        let student =
            directory.find(record.cell(columns.student), &class.students).map_err(refuse)?;
        let Some(subject) = subject(record.cell(columns.section), rubric).map_err(refuse)? else {
            class.remarks.push(
                refuse(
                    "this override was not used, because its section is not being graded"
                        .to_owned(),
                )
                .to_string(),
            );
            continue;
        };
        if let Some(line) = seen.insert((student, subject), record.line) {
            return Err(refuse(format!(
                "line {line} has the same student and section. Keep one of the two"
            )));
        }
        let row = Row { sheet: &sheet, record, columns: &columns };
        row.set(subject, &mut class.students[student], rubric).map_err(refuse)?;
    }
    Ok(())
}

/// `None` for a section that is not being graded.
fn subject(cell: &str, rubric: &Rubric<'_>) -> Result<Option<Subject>, String> {
    Ok(match &*cell.to_lowercase() {
        "total" => Some(Subject::Total),
        "extension" => Some(Subject::Extension),
        "late" => Some(Subject::Late),
        // A spreadsheet takes 1.2 for a number, and may write it as 1,2 or 1.20.
        typed => {
            let typed = typed.replace(',', ".");
            let select = |typed: &str| rubric.workbook.select_section(typed);
            let plain = typed.parse::<f64>().map_or(typed.clone(), |number| number.to_string());
            let section = select(&typed).or_else(|_| select(&plain)).map_err(|_| {
                format!(
                    "column `section`: `{cell}` must be total, extension, late, or a section such as {}. If the \
                     spreadsheet turns a section's number into a date, write its name",
                    rubric.sections[0].label().replace(' ', " or ")
                )
            })?;
            rubric.sections.iter().position(|&graded| graded == section).map(Subject::Section)
        }
    })
}

struct Row<'a> {
    sheet: &'a Sheet,
    record: &'a Record,
    columns: &'a Columns,
}

impl Row<'_> {
    fn set(
        &self,
        subject: Subject,
        student: &mut Student,
        rubric: &Rubric<'_>,
    ) -> Result<(), String> {
        let reason = one_line(self.record.cell(self.columns.reason));
        let terms = &mut student.terms;
        match subject {
            Subject::Section(place) => {
                terms.sections.insert(
                    place,
                    Override { points: self.points(rubric.weights[place])?, reason },
                );
            }
            Subject::Total => {
                terms.total = Some(Override { points: self.points(rubric.most())?, reason })
            }
            Subject::Extension => terms.extension = Some(Extension { days: self.days()?, reason }),
            Subject::Late => {
                terms.late =
                    Some(self.days()?.map(Late::Days).or(terms.late).unwrap_or(Late::Unmeasured));
                terms.late_reason = reason;
            }
        }
        Ok(())
    }

    fn points(&self, most: Points) -> Result<Points, String> {
        let cell = self.record.cell(self.columns.points);
        // `1,5` in a table with commas is two cells, and the second would pass for the reason.
        let next = self.record.cell(self.columns.points + 1);
        let is_digits = !next.is_empty() && next.bytes().all(|byte| byte.is_ascii_digit());
        if self.sheet.separator == b',' && is_digits {
            return Err(format!("`{cell},{next}` is unclear: write decimals with a point"));
        }
        if self.columns.days.is_some_and(|place| !self.record.cell(place).is_empty()) {
            return Err("column `days` must be empty in this row. If the reason has a comma, put it in quotes".to_owned());
        }
        match Points::parse(cell) {
            _ if cell.starts_with(['+', '-']) => Err(format!(
                "column `points`: write the new points, and not a change such as `{cell}`"
            )),
            None => Err(format!("column `points`: `{cell}` must be {}", Points::FORM)),
            Some(points) if points > most => {
                Err(format!("column `points`: `{cell}` is more than the maximum, which is {most}"))
            }
            Some(points) => Ok(points),
        }
    }

    fn days(&self) -> Result<Option<u32>, String> {
        if !self.record.cell(self.columns.points).is_empty() {
            return Err("column `points` must be empty in this row. Put a number of days in a column `days`".to_owned());
        }
        let cell =
            self.columns.days.map(|place| self.record.cell(place)).filter(|cell| !cell.is_empty());
        let days = |cell: &str| {
            let number = cell.replace(',', ".").parse().unwrap_or(f64::NAN);
            whole(number, &(0..=MOST_DAYS))
                .map_err(|cause| format!("column `days`: `{cell}` {cause}"))
        };
        cell.map(days).transpose()
    }
}

/// The places of students, by what an instructor may call them.
struct Directory {
    ids: Ids,
    names: BTreeMap<String, BTreeSet<usize>>,
}

impl Directory {
    fn of(students: &[Student]) -> Self {
        let (mut ids, mut names) = (Ids::default(), BTreeMap::<_, BTreeSet<_>>::new());
        for (place, student) in students.iter().enumerate() {
            if let Some(id) = &student.id {
                ids.insert(id, place);
            }
            for name in [&student.name, &student.own_name] {
                names.entry(in_any_order(name)).or_default().insert(place);
            }
        }
        Self { ids, names }
    }

    fn find(&self, cell: &str, students: &[Student]) -> Result<usize, String> {
        if cell.is_empty() {
            return Err("column `student` is empty".to_owned());
        }
        let typed = in_any_order(cell);
        let named = self.names.get(&typed);
        let found = Vec::from_iter(named.into_iter().flatten().copied());
        match (self.ids.get(cell), &found[..]) {
            (Some(place), _) | (None, &[place]) => Ok(place),
            (None, []) => {
                let meant = closest(&typed, self.names.keys().map(String::as_str));
                let meant = meant.and_then(|name| self.names[name].first());
                Err(format!(
                    "there is no student `{cell}`. Write the id, or the name in grades.csv{}",
                    meant.map_or(String::new(), |&place| format!(
                        ": did you mean `{}`?",
                        students[place].name
                    ))
                ))
            }
            (None, _) => {
                let names: Vec<_> =
                    found.iter().map(|&place| students[place].name.as_str()).collect();
                Err(format!("`{cell}` could be {}. Write the id", names.join(" or ")))
            }
        }
    }
}

/// The same for `Bo Day` and `Day, Bo`, and without the `'` that grades.csv may have added.
fn in_any_order(name: &str) -> String {
    let name = name.trim_start_matches('\'').to_lowercase().replace(',', " ");
    let mut words: Vec<_> = name.split_whitespace().collect();
    words.sort_unstable();
    words.join(" ")
}
