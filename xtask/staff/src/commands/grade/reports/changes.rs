//! Whose marks differ between two `grades.csv`, of which the earlier may have been edited.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use particle_formats::Record;

use crate::commands::grade::{intake::names::one_line, tables};

/// By student, and then by column.
type Marks = BTreeMap<String, BTreeMap<String, String>>;

/// A line for each student.
pub fn between(earlier: &Path, now: &Path) -> Result<Vec<String>> {
    let (earlier, now) = (read(earlier)?, read(now)?);
    let total = |marks: &BTreeMap<String, String>| {
        let cell = |column| marks.get(column).map_or("?", String::as_str);
        format!("{:.20} of {:.20}", cell("score"), cell("max_score"))
    };
    let mut lines = Vec::new();
    for (student, marks) in &now {
        let Some(was) = earlier.get(student) else {
            lines.push(format!("{student}: new, {}", total(marks)));
            continue;
        };
        let differs = |column: &&String| was.get(*column).is_some_and(|was| *was != marks[*column]);
        let changed: Vec<_> = marks.keys().filter(differs).map(String::as_str).collect();
        let sections: Vec<_> =
            changed.iter().copied().filter(|column| column.contains('/')).collect();
        let which =
            if sections.is_empty() { String::new() } else { format!(" ({})", sections.join(", ")) };
        if !changed.is_empty() {
            lines.push(format!(
                "{student}: was {}, and is now {}{which}",
                total(was),
                total(marks)
            ));
        }
    }
    let gone = earlier.iter().filter(|(student, _)| !now.contains_key(*student));
    lines.extend(gone.map(|(student, was)| {
        format!("{student:.200}: was {}, and has no submission now", total(was))
    }));
    Ok(lines.iter().map(|line| one_line(line)).collect())
}

/// A spreadsheet may have saved it with a title, another separator and decimal commas.
fn read(file: &Path) -> Result<Marks> {
    let sheet = tables::read(file, &["score"])?;
    let student = sheet.required_column("score").and(sheet.required_column("student"))?;
    let header: Vec<_> = sheet.header.cells.iter().map(|name| name.to_lowercase()).collect();
    let number = |cell: &str| {
        cell.replace(',', ".").parse::<f64>().map_or(cell.to_owned(), |number| number.to_string())
    };
    let marks = |row: &Record| {
        let name = Some(row.cell(student)).filter(|name| !name.is_empty())?;
        let cells = header.iter().cloned().zip(row.cells.iter().map(|cell| number(cell)));
        Some((
            name.trim_start_matches('\'').to_owned(),
            cells.filter(|(column, _)| column != "student").collect(),
        ))
    };
    Ok(sheet.records.iter().filter_map(marks).collect())
}
