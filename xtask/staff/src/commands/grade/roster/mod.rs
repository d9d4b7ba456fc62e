//! The course system's list of students, and `gradebook.csv`, which is that list with their scores.

mod layout;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use deunicode::deunicode;
use particle_formats::{InputError, Record, Sheet};
use workbook::system::console::printable;

use super::{
    marks::points::Points,
    systems::System,
    tables::{self, Ids},
};
use crate::cli::Gradebook;
use layout::Layout;

/// A shorter id, such as the 1 of `week 1`, may be in a file's name by chance.
const SHORTEST_CERTAIN_ID: usize = 5;

pub struct Roster {
    pub file: String,
    pub members: Vec<Member>,
    /// What full marks are worth in the gradebook.
    pub out_of: Points,
    /// The assignment's maximum in the course system, if the roster gives one.
    maximum: Option<Points>,
    ids: Ids,
    layout: Layout,
}

pub struct Member {
    /// As a download has it.
    pub id: String,
    pub name: String,
    /// What Moodle calls everybody when marking is anonymous.
    pseudonym: String,
    pub days_late: Option<u32>,
    /// For the instructor, if this student has sent work.
    pub remarks: Vec<&'static str>,
    /// Their row of the gradebook, with any score that they have already.
    cells: Vec<String>,
}

impl Roster {
    /// `most` is what the rubric gives.
    pub fn read(options: &Gradebook, download: Option<System>, most: Points) -> Result<Self> {
        let column = options.column.as_deref().map(str::trim).filter(|name| !name.is_empty());
        let mut sheet = tables::read(
            &options.roster,
            &Vec::from_iter(layout::ID_COLUMNS.into_iter().chain(column)),
        )?;
        let mut layout = Layout::of(&mut sheet, column, download)?;
        let (file, system) = (sheet.source.name.clone(), layout.system);
        if let Some((own, other)) = system.zip(download) {
            ensure!(own == other, "{file} is from {own}, but the submissions are from {other}");
        }
        sheet.require_rows()?;
        sheet.check_rows(&[&[layout.id], &layout.names[..]].concat(), "student")?;
        let (mut members, mut ids) = (Vec::new(), Ids::default());
        for record in &sheet.records {
            let member = Member::of(&sheet, record, &layout)?;
            if let Some(earlier) = ids.insert(&member.id, members.len()) {
                let cause =
                    format!("line {} has the same id, {}", sheet.records[earlier].line, member.id);
                return Err(sheet.error(record, cause).into());
            }
            members.push(member);
        }

        let maximum =
            layout.maximum.as_ref().filter(|(_, cell)| !cell.is_empty()).map(|(line, cell)| {
                let cause = format!("the assignment's maximum, `{cell}`, must be {}", Points::FORM);
                Points::parse(cell).ok_or_else(|| sheet.source.error(*line, cause))
            });
        let maximum = maximum.transpose()?.filter(|maximum| !maximum.is_zero());
        let out_of = match &options.out_of {
            Some(typed) => Points::parse(typed)
                .with_context(|| format!("--out-of {typed}: write {}", Points::FORM))?,
            None => maximum.unwrap_or(most),
        };
        if let Some(maximum) = maximum.filter(|_| system == Some(System::Moodle)) {
            ensure!(
                out_of <= maximum,
                "--out-of {out_of}: Moodle ignores a score above the assignment's maximum, which is {maximum}"
            );
        }
        if out_of != most && options.out_of.is_none() {
            layout.remarks.push(format!(
                "The assignment has {out_of} points in the roster, so gradebook.csv scales {most} points to \
                 {out_of}. To keep the points as they are, add --out-of {most}."
            ));
        }
        Ok(Self { file, members, out_of, maximum, ids, layout })
    }

    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.layout.remarks.iter().map(|remark| printable(remark))
    }

    pub fn shows_lateness(&self) -> bool {
        self.layout.status.is_some()
    }

    pub fn has_certain_ids(&self) -> bool {
        self.layout.has_certain_ids
    }

    pub fn has_score(&self, member: usize) -> bool {
        !self.members[member].cells[self.layout.score].is_empty()
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.ids.get(id)
    }

    /// The one member whose id is this name of a file, or is among its words.
    pub fn named_in(&self, name: &str) -> Option<usize> {
        let gaps = || name.match_indices(|letter: char| !letter.is_alphanumeric());
        let starts = [0].into_iter().chain(gaps().map(|(at, gap)| at + gap.len()));
        let ends: Vec<_> = gaps().map(|(at, _)| at).chain([name.len()]).collect();
        let parts =
            starts.flat_map(|start| ends.iter().filter_map(move |&end| name.get(start..end)));
        let is_meant = |&place: &usize| {
            let member = &self.members[place];
            member.id.len() >= SHORTEST_CERTAIN_ID || has_word_of(name, &member.name)
        };
        let mut found = parts.filter_map(|part| self.ids.get_exactly(part)).filter(is_meant);
        self.find(name).or_else(|| found.next().filter(|&first| found.all(|other| other == first)))
    }

    /// `scores` are by member, out of [`Self::out_of`]. Without one, the roster's cell stays: Canvas
    /// takes an empty cell as an order to erase the grade.
    pub fn write_gradebook(&self, file: &Path, scores: &[Option<Points>]) -> Result<()> {
        let mut csv = csv::Writer::from_path(file)?;
        csv.write_record(self.layout.columns.iter().map(|(heading, _)| tables::as_text(heading)))?;
        if let Some(row) =
            self.layout.points_possible(self.maximum.unwrap_or(self.out_of).to_string())
        {
            csv.write_record(row)?;
        }
        for (member, score) in self.members.iter().zip(scores) {
            let mut cells: Vec<_> = member.cells.iter().map(|cell| tables::as_text(cell)).collect();
            if let Some(score) = score {
                cells[self.layout.score] = score.to_string();
            }
            csv.write_record(cells)?;
        }
        Ok(csv.flush()?)
    }
}

impl Member {
    fn of(sheet: &Sheet, record: &Record, layout: &Layout) -> Result<Self, InputError> {
        let cell = record.cell(layout.id);
        let (pseudonym, id) = match layout.system {
            Some(System::Moodle) => layout::participant(cell),
            _ => ("", cell),
        };
        // As in 1.23457E+11, or 1,001.
        let is_reformatted = cell.to_lowercase().contains("e+")
            && cell.replace(',', ".").parse::<f64>().is_ok()
            || layout.system == Some(System::Canvas) && cell.parse::<u64>().is_err();
        if id.is_empty() || is_reformatted {
            let cause = match cell {
                "" => "this student has no id".to_owned(),
                _ => format!(
                    "`{cell}` is not an id. If a spreadsheet has changed it, download the roster again"
                ),
            };
            return Err(sheet.error(record, cause));
        }
        let names: Vec<_> = layout.names.iter().map(|&place| record.cell(place)).collect();
        let mut cells: Vec<_> = layout
            .columns
            .iter()
            .map(|(_, place)| place.map_or("", |place| record.cell(place)).to_owned())
            .collect();
        // Canvas's mark for a student who does not have the assignment.
        if cells[layout.score] == "N/A" {
            cells[layout.score].clear();
        }
        let status = layout.status.map_or("", |place| record.cell(place));
        let remarks = [
            status
                .starts_with("Draft")
                .then_some("Moodle has this work only as a draft. It was graded."),
            (cells[layout.score] == "EX")
                .then_some("the roster has this student as excused, but the work has got a score."),
        ];
        Ok(Self {
            id: id.to_owned(),
            name: names.join(" ").trim().to_owned(),
            pseudonym: pseudonym.to_owned(),
            days_late: days_late(status),
            remarks: remarks.into_iter().flatten().collect(),
            cells,
        })
    }

    /// Whether a download's name for the student with this id can be theirs.
    pub fn may_be(&self, name: &str) -> bool {
        let names = format!("{} {}", self.name, self.pseudonym);
        name.is_empty()
            || self.name.is_empty()
            || has_word_of(name, &names)
            || has_word_of(&names, name)
    }
}

/// Without accents and punctuation, which systems drop or spell in different ways.
fn has_word_of(text: &str, name: &str) -> bool {
    let letters =
        |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_ascii_alphabetic(), "");
    let text = letters(&deunicode(text));
    deunicode(name)
        .split([' ', '-'])
        .map(letters)
        .any(|word| word.len() > 1 && text.contains(&word))
}

/// From Moodle's `Submitted for grading - 2 days 3 hours late - Graded`.
fn days_late(status: &str) -> Option<u32> {
    let delay = status.split(" - ").find_map(|part| part.trim().strip_suffix(" late"))?;
    let words: Vec<_> = delay.split_whitespace().collect();
    let (mut days, mut has_rest) = (0_u32, false);
    for pair in words.chunks_exact(2) {
        let number: u32 = pair[0].parse().unwrap_or(0);
        match pair[1].trim_end_matches('s') {
            "year" => days = days.saturating_add(number.saturating_mul(365)),
            "day" => days = days.saturating_add(number),
            _ => has_rest = true,
        }
    }
    Some(days.saturating_add(has_rest.into()).clamp(1, 10_000))
}

#[cfg(test)]
mod tests {
    #[test]
    fn moodles_status_gives_the_days_that_have_begun() {
        for (status, days) in [
            ("Submitted for grading - 5 mins 2 secs late", Some(1)),
            ("Submitted for grading - 1 day late - Graded", Some(1)),
            ("Submitted for grading - 2 days 3 hours late", Some(3)),
            ("Submitted for grading - 1 year 2 days late", Some(367)),
            ("Submitted for grading - Extension granted until: 5 May 2026", None),
            ("No submission - Assignment is overdue by: 2 days", None),
        ] {
            assert_eq!(super::days_late(status), days, "{status}");
        }
    }

    #[test]
    fn a_name_is_recognised_however_a_system_spells_it() {
        for (text, name) in
            [("obrienzoe", "O'Brien, Zoë"), ("Zoe\u{308} X", "Zoë"), ("王芳", "王, 芳")]
        {
            assert!(super::has_word_of(text, name), "{name}");
        }
        assert!(!super::has_word_of("Group A", "Ann A. Lee"));
    }
}
