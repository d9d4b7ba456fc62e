//! Which columns of a roster mean what, and which of them go back into the course system.

use particle_formats::{InputError, Record, Sheet, closest};

use crate::commands::grade::systems::System;

/// A header has one of these.
pub const ID_COLUMNS: [&str; 4] = ["id", "student id", "student_id", "identifier"];
/// Canvas's importer wants these first, and in this order.
const CANVAS_COLUMNS: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];
const POINTS_POSSIBLE: &str = "Points Possible";
/// Moodle's importer wants the first three, spelled like this.
const MOODLE_COLUMNS: [&str; 3] = ["Identifier", "Grade", "Last modified (grade)"];
/// Old comments would replace newer ones, and a student's own text has no place in a gradebook.
const MOODLE_OMITTED: [&str; 2] = ["Feedback comments", "Online text"];

pub struct Layout {
    pub system: Option<System>,
    pub id: usize,
    pub names: Vec<usize>,
    /// Of the gradebook: each heading, and its column in the roster.
    pub columns: Vec<(String, Option<usize>)>,
    /// Which of those has the score.
    pub score: usize,
    /// The roster's line and text for the assignment's maximum.
    pub maximum: Option<(usize, String)>,
    /// Moodle's column that tells of late work, if it is in English.
    pub status: Option<usize>,
    /// Its column that tells whether a grade can be changed.
    pub changeable: Option<usize>,
    /// Whether an id in its system's download is always a student's. Moodle's may be a group's.
    pub has_certain_ids: bool,
    pub remarks: Vec<String>,
}

impl Layout {
    /// Takes the rows that are no students out of `sheet`. `column` is the score's, as typed.
    pub fn of(
        sheet: &mut Sheet,
        column: Option<&str>,
        download: Option<System>,
    ) -> Result<Self, InputError> {
        let has = |name| sheet.column(name).map(|place| place.is_some());
        if has("id")? && has("section")? && (has("student")? || has("lastname")?) {
            return Self::canvas(sheet, column);
        }
        if has("identifier")? && has("grade")? {
            return Self::moodle(sheet, column);
        }
        let is_moodles = download == Some(System::Moodle);
        let refuse = |cause| sheet.error(&sheet.header, cause);
        // Before a plain roster, because in some languages its first heading is `ID`.
        if is_moodles && has_participants(sheet) {
            let score = column.map(|name| sheet.column(name)).transpose()?.flatten();
            return score.map(|score| Self::translated_moodle(sheet, score)).ok_or_else(|| {
                refuse("the columns `Identifier` and `Grade` are missing. If the worksheet is not in English, \
                    give the heading of its grades with --column")
            });
        }
        let ids = ID_COLUMNS.map(|name| sheet.column(name));
        match ids.into_iter().find_map(Result::transpose).transpose()? {
            Some(id) => Self::plain(sheet, id, column.unwrap_or("score")),
            None if is_moodles => Err(refuse(
                "the column `Identifier` is missing. Use the assignment's grading \
                worksheet, and not Moodle's gradebook export",
            )),
            None => Err(refuse(
                "the column `id` is missing. A roster is Canvas's gradebook export, Moodle's \
                grading worksheet, or a table with the columns `id` and `name`",
            )),
        }
    }

    fn new(system: Option<System>, id: usize, names: Vec<usize>, sheet: &Sheet) -> Self {
        let headings = sheet.header.cells[..sheet.header.width()].iter().cloned();
        let columns = headings.zip((0..).map(Some)).collect();
        Self {
            system,
            id,
            names,
            columns,
            score: 0,
            maximum: None,
            status: None,
            changeable: None,
            has_certain_ids: system == Some(System::Canvas),
            remarks: Vec::new(),
        }
    }

    fn canvas(sheet: &mut Sheet, column: Option<&str>) -> Result<Self, InputError> {
        let names = places(sheet, &["Student", "FirstName", "LastName"])?;
        let mut layout =
            Self::new(Some(System::Canvas), sheet.required_column("id")?, names, sheet);
        let is_no_student = |record: &mut Record| {
            let name = record.cell(layout.names[layout.names.len() - 1]);
            record.cell(layout.id).is_empty()
                && (name.is_empty() || name.eq_ignore_ascii_case(POINTS_POSSIBLE))
        };
        let others: Vec<_> = sheet.records.extract_if(.., is_no_student).collect();
        let possible = others.iter().find(|record| {
            record.cells.iter().any(|cell| cell.eq_ignore_ascii_case(POINTS_POSSIBLE))
        });

        let refuse = |cause: String| sheet.error(&sheet.header, cause);
        let typed = column.ok_or_else(|| {
            refuse("this is Canvas's export, so name the assignment with --column".to_owned())
        })?;
        layout.columns.clear();
        for name in CANVAS_COLUMNS {
            let place = sheet.column(name)?;
            if place.is_some() || name == "SIS Login ID" && sheet.column("SIS User ID")?.is_some() {
                layout.columns.push((name.to_owned(), place));
            }
        }
        let headings = &sheet.header.cells;
        let is_it = |heading: &str| {
            [heading, title(heading)]
                .iter()
                .any(|name| name.to_lowercase() == typed.trim().to_lowercase())
        };
        let score = match Vec::from_iter(
            (0..headings.len()).filter(|&place| is_it(&headings[place])),
        )[..]
        {
            [] => None,
            [place] => Some(place),
            [one, other, ..] => {
                return Err(refuse(format!(
                    "--column {typed} could be `{}` or `{}`. Write one of them in full",
                    headings[one], headings[other]
                )));
            }
        };
        layout.maximum =
            possible.zip(score).map(|(record, place)| (record.line, record.cell(place).to_owned()));
        let is_computed = layout.maximum.as_ref().is_some_and(|(_, cell)| cell.starts_with('('));
        if is_computed || CANVAS_COLUMNS.iter().any(|name| is_it(name)) {
            return Err(refuse(format!("--column {typed} is not an assignment")));
        }
        if score.is_none() {
            let near = closest(typed, headings.iter().map(|heading| title(heading)));
            layout.remarks.push(format!(
                "The roster has no assignment `{typed}`, so Canvas will offer to create it.{}",
                near.map_or(String::new(), |near| format!(" The most similar is `{near}`."))
            ));
        }
        layout.score = layout.columns.len();
        layout.columns.push((score.map_or(typed, |place| &headings[place]).to_owned(), score));
        Ok(layout)
    }

    fn moodle(sheet: &Sheet, column: Option<&str>) -> Result<Self, InputError> {
        let [id, grade, modified] = MOODLE_COLUMNS.map(|name| sheet.required_column(name));
        let needed = [id?, grade?, modified?];
        if sheet.column("Scale")?.is_some() {
            return Err(sheet.error(&sheet.header, "this assignment is graded on a scale. In Moodle, change its type of grade to points"));
        }
        let mut layout =
            Self::new(Some(System::Moodle), needed[0], places(sheet, &["Full name"])?, sheet);
        for (place, name) in needed.into_iter().zip(MOODLE_COLUMNS) {
            layout.columns[place].0 = name.to_owned();
        }
        let omitted = places(sheet, &MOODLE_OMITTED)?;
        layout.columns.retain(|(_, place)| place.is_some_and(|place| !omitted.contains(&place)));
        layout.score =
            layout.columns.iter().take_while(|(_, place)| *place != Some(needed[1])).count();
        layout.maximum = sheet.column("Maximum Grade")?.and_then(|place| first_cell(sheet, place));
        layout.status = sheet.column("Status")?;
        layout.changeable = sheet.column("Grade can be changed")?;
        layout.has_certain_ids = sheet.column("Group")?.is_none();
        let ignored = column.filter(|typed| !typed.eq_ignore_ascii_case("Grade"));
        layout.remarks.extend(ignored.map(|typed| {
            format!("Moodle reads scores only from the column `Grade`, so they are there, and not in `{typed}`.")
        }));
        Ok(layout)
    }

    /// In every language it begins with the id and the name, and the maximum follows the grade.
    fn translated_moodle(sheet: &Sheet, score: usize) -> Self {
        let layout = Self::new(Some(System::Moodle), 0, vec![1], sheet);
        Self { score, maximum: first_cell(sheet, score + 1), ..layout }
    }

    fn plain(sheet: &Sheet, id: usize, column: &str) -> Result<Self, InputError> {
        let mut names = places(sheet, &["name", "full name", "student name", "student"])?;
        names.truncate(1);
        if names.is_empty() {
            names = places(sheet, &["first name", "last name"])?;
        }
        let (mut layout, score) = (Self::new(None, id, names, sheet), sheet.column(column)?);
        if score.is_some_and(|score| score == id || layout.names.contains(&score)) {
            return Err(sheet.error(
                &sheet.header,
                format!("--column {column} would replace the students' ids or names"),
            ));
        }
        layout.score = score.unwrap_or(layout.columns.len());
        layout.columns.extend(score.is_none().then(|| (column.to_owned(), None)));
        Ok(layout)
    }

    /// The row below the header that gives Canvas the assignment's maximum.
    pub fn points_possible(&self, maximum: String) -> Option<Vec<String>> {
        let mut row = vec![String::new(); self.columns.len()];
        (row[0], row[self.score]) = (format!("    {POINTS_POSSIBLE}"), maximum);
        (self.system == Some(System::Canvas)).then_some(row)
    }
}

/// Moodle's `Participant 12`, divided into the word and the id.
pub fn participant(cell: &str) -> (&str, &str) {
    cell.split_at(cell.trim_end_matches(|last: char| last.is_ascii_digit()).len())
}

/// Whether every row begins with the same word and a number.
fn has_participants(sheet: &Sheet) -> bool {
    let mut words = sheet.records.iter().map(|record| {
        Some(participant(record.cell(0)))
            .filter(|(_, id)| !id.is_empty())
            .map_or("", |(word, _)| word)
    });
    words.next().is_some_and(|first| !first.is_empty() && words.all(|word| word == first))
}

/// Canvas's `Week 1 (345)` without the assignment's id.
fn title(heading: &str) -> &str {
    let parts = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    parts.filter(|(_, id)| id.parse::<u64>().is_ok()).map_or(heading, |(title, _)| title)
}

/// Of those columns that it has.
fn places(sheet: &Sheet, names: &[&str]) -> Result<Vec<usize>, InputError> {
    names.iter().filter_map(|name| sheet.column(name).transpose()).collect()
}

/// The first that is not empty, with its line.
fn first_cell(sheet: &Sheet, place: usize) -> Option<(usize, String)> {
    let record = sheet.records.iter().find(|record| !record.cell(place).is_empty())?;
    Some((record.line, record.cell(place).to_owned()))
}
