//! What the instructor's tables have in common: rosters, overrides and grades.

use std::{collections::BTreeMap, path::Path};

use particle_formats::{InputError, Sheet, Source};

/// The header is the row that names one of `columns`.
pub fn read(file: &Path, columns: &[&str]) -> Result<Sheet, InputError> {
    let mut sheet = Sheet::parse(Source::read(Path::new(""), &file.to_string_lossy())?, columns)?;
    sheet.records.retain(|record| !record.is_remark() || record.filled() > 1);
    Ok(sheet)
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes.
pub fn as_text(cell: &str) -> String {
    // Moodle writes a lone `-` for a missing date.
    let is_harmless = cell == "-" || cell.parse::<i64>().is_ok();
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_harmless;
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}

fn number(id: &str) -> Option<u64> {
    id.strip_suffix(".0").unwrap_or(id).parse().ok()
}

/// Places in a list, by id. A spreadsheet may write `007` as `7` or `7.0`, so those find it if nothing
/// else fits.
#[derive(Default)]
pub struct Ids {
    exact: BTreeMap<String, usize>,
    /// `None` if two ids differ only in their zeros.
    numbers: BTreeMap<u64, Option<usize>>,
}

impl Ids {
    /// Gives the earlier place, if the id has one.
    pub fn insert(&mut self, id: &str, place: usize) -> Option<usize> {
        if let Some(number) = number(id) {
            self.numbers.entry(number).and_modify(|known| *known = None).or_insert(Some(place));
        }
        self.exact.insert(id.to_lowercase(), place)
    }

    pub fn get(&self, id: &str) -> Option<usize> {
        self.get_exactly(id).or_else(|| *self.numbers.get(&number(id)?)?)
    }

    pub fn get_exactly(&self, id: &str) -> Option<usize> {
        self.exact.get(&id.to_lowercase()).copied()
    }
}
