//! One student of a roster.

use deunicode::deunicode;
use particle_formats::{InputError, Record, Sheet};

use super::layout::{self, Layout};
use crate::commands::grade::systems::System;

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
    pub(super) cells: Vec<String>,
}

impl Member {
    pub(super) fn of(sheet: &Sheet, record: &Record, layout: &Layout) -> Result<Self, InputError> {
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
        let is_locked = layout.changeable.is_some_and(|place| record.cell(place) == "No");
        let remarks = [
            is_locked.then_some("this grade is locked in Moodle, so the import will skip it."),
            status.starts_with("No submission").then_some("the worksheet is older than this work, so it does not show whether the work is late. Download it again."),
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

    /// Whether every word of a file's name is this student's id, or a part of their name.
    pub(super) fn is_only_one_in(&self, file: &str) -> bool {
        let words = |text: &str| -> Vec<String> {
            let plain = deunicode(text).to_lowercase().replace('\'', "");
            plain
                .split(|letter: char| !letter.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .map(String::from)
                .collect()
        };
        let own = words(&format!("{} {}", self.id, self.name));
        words(file).iter().all(|word| own.contains(word))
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
