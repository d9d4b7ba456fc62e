//! Oracle tables: a header, then one named case a row.

use std::{fmt::Display, ops::RangeInclusive, time::Duration};

use crate::{
    sheet::{Record, Sheet},
    text::{InputError, Source, shortened},
    values::{chosen, plain_name, whole, within},
};

/// The column that every table has. The row that holds it is the header.
const CASE: &str = "case";
/// How the name of a column of wanted values begins.
const WANTED: &str = "want";
const NO_NUMBER: &str = "is not a number";
const LONGEST_QUOTED_CELL: usize = 60;
const LONGEST_CASE: usize = 200;

#[derive(Debug)]
pub struct Table {
    sheet: Sheet,
    /// The marks that some number of the table shows to be a decimal mark.
    decimal_marks: Vec<char>,
    /// The line of a row whose inputs a student has changed.
    changed: Option<usize>,
}

impl Table {
    pub fn parse(source: Source) -> Result<Self, InputError> {
        let mut sheet = Sheet::parse(source, &[CASE])?;
        let case = sheet.required_column(CASE)?;
        let Sheet { header, records, .. } = &mut sheet;
        header.cells = header.cells.iter().map(|name| plain_name(name)).collect();
        // `#3 lands` may be the name of a case, so below the header a full row is no remark.
        records.retain(|record| !record.is_remark() || record.filled() >= header.filled());
        let names = &sheet.header.cells;
        let is_repeated = |&at: &usize| !names[at].is_empty() && names[..at].contains(&names[at]);
        if let Some(at) = (0..names.len()).find(is_repeated) {
            return Err(sheet.repeated(&names[at]));
        }
        sheet.require_rows()?;
        sheet.check_rows(&[case], "case")?;
        let has_mark = |&mark: &char| has_decimal_mark(&sheet.records, mark);
        let decimal_marks = [',', '.'].into_iter().filter(has_mark).collect();
        Ok(Self { sheet, decimal_marks, changed: None })
    }

    pub(crate) fn change(&mut self, place: &str, cells: &[(String, String)]) {
        let Some(at) = self.rows().position(|row| row.place() == place) else { return };
        self.changed = Some(self.sheet.records[at].line);
        let (columns, row) = (&self.sheet.header.cells, &mut self.sheet.records[at].cells);
        row.resize(row.len().max(columns.len()), String::new());
        for (column, cell) in columns.iter().zip(row) {
            if let Some((_, text)) = cells.iter().find(|(name, _)| name == column) {
                cell.clone_from(text);
            }
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.sheet.records.iter().map(|record| Row { table: self, record })
    }
}

fn has_decimal_mark(records: &[Record], mark: char) -> bool {
    records.iter().flat_map(|record| &record.cells).any(|cell| {
        cell.contains(mark)
            && cell.replace(mark, ".").parse::<f64>().is_ok()
            && thousands_mark(cell).is_none()
    })
}

/// The mark in a number such as `1,000` or `1.000`, which could as well group thousands.
fn thousands_mark(cell: &str) -> Option<char> {
    [',', '.'].into_iter().find(|&mark| {
        cell.trim_start_matches('-').split_once(mark).is_some_and(|(before, after)| {
            (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
        })
    })
}

/// One case of a table. Cells are found by their column's name.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    table: &'a Table,
    record: &'a Record,
}

impl<'a> Row<'a> {
    /// The name of the case, on one line.
    pub fn case(self) -> Result<String, InputError> {
        match self
            .text(CASE)?
            .replace(char::is_control, " ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
        {
            name if name.is_empty() => Ok(format!("line {}", self.record.line)),
            name => Ok(shortened(&name, LONGEST_CASE)),
        }
    }

    /// `file:line`.
    pub fn place(self) -> String {
        format!("{}:{}", self.table.sheet.source.name, self.record.line)
    }

    /// Each column with its cell, except the case's name and the wanted values.
    pub fn inputs(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let is_input =
            |name: &&String| !name.is_empty() && *name != CASE && !name.starts_with(WANTED);
        let columns = self.table.sheet.header.cells.iter().filter(is_input);
        columns.map(move |name| (name.as_str(), self.text(name).unwrap_or_default()))
    }

    /// Whether a student has changed its inputs, so that its wanted values mean nothing.
    pub fn is_changed(self) -> bool {
        self.table.changed == Some(self.record.line)
    }

    /// An error about this row as a whole.
    pub fn error(self, cause: impl Into<String>) -> InputError {
        self.table.sheet.source.error(self.record.line, cause)
    }

    /// The cell as it stands, which may be empty.
    pub fn text(self, column: &str) -> Result<&'a str, InputError> {
        let Sheet { source, header, .. } = &self.table.sheet;
        let Some(index) = header.cells.iter().position(|name| name == column) else {
            return Err(source.error(header.line, format!("the column `{column}` is missing")));
        };
        Ok(self.record.cell(index))
    }

    /// Any float, `NaN` and `inf` included.
    pub fn any_float(self, column: &str) -> Result<f64, InputError> {
        self.cell(column, |cell| self.parse_float(cell))
    }

    /// A finite number of modest size, so that checks can do sums with it.
    pub fn number(self, column: &str) -> Result<f32, InputError> {
        self.number_in(column, -1e9..=1e9)
    }

    pub fn number_in(self, column: &str, range: RangeInclusive<f64>) -> Result<f32, InputError> {
        Ok(self.precise(column, range)? as f32)
    }

    pub fn precise(self, column: &str, range: RangeInclusive<f64>) -> Result<f64, InputError> {
        self.cell(column, |cell| within(self.parse_in(cell, &range)?, &range))
    }

    /// Exactly `N` numbers with spaces between them, such as the parts of a colour.
    pub fn numbers<const N: usize>(self, column: &str) -> Result<[f32; N], InputError> {
        let list = self.list(column)?;
        self.cell(column, |_| {
            list.try_into().or(Err(format!("must be {N} numbers, separated by spaces")))
        })
    }

    /// What goes with the name in the cell.
    pub fn choice<T: Copy>(self, column: &str, choices: &[(&str, T)]) -> Result<T, InputError> {
        self.cell(column, |cell| chosen(cell, choices))
    }

    pub fn count(self, column: &str, range: RangeInclusive<u32>) -> Result<u32, InputError> {
        self.cell(column, |cell| whole(self.parse_in(cell, &range)?, &range))
    }

    /// A time in milliseconds, of up to a day, rounded to nanoseconds.
    pub fn millis(self, column: &str) -> Result<Duration, InputError> {
        let millis = self.precise(column, 0.0..=864e5)?;
        Ok(Duration::from_nanos((millis * 1e6).round() as u64))
    }

    /// `yes` or `no`, or one of a spreadsheet's spellings of them.
    pub fn flag(self, column: &str) -> Result<bool, InputError> {
        self.cell(column, |cell| match cell.to_lowercase().as_str() {
            "yes" | "true" | "1" => Ok(true),
            "no" | "false" | "0" => Ok(false),
            _ => Err("must be `yes` or `no`".to_owned()),
        })
    }

    /// Finite numbers with spaces between them. An empty cell is an empty list.
    pub fn list(self, column: &str) -> Result<Vec<f32>, InputError> {
        let item = |word| Ok(within(self.parse_float(word)?, &(-1e9..=1e9))? as f32);
        self.cell(column, |cell| cell.split_whitespace().map(item).collect())
    }

    /// Like [`Self::list`], for whole numbers.
    pub fn counts(self, column: &str) -> Result<Vec<u32>, InputError> {
        let item = |word| whole(self.parse_float(word)?, &(0..=u32::MAX));
        self.cell(column, |cell| cell.split_whitespace().map(item).collect())
    }

    /// Like [`Self::counts`], for places in a list of `length`, counted from 0. A changed row
    /// wants none.
    pub fn indices(self, column: &str, length: usize) -> Result<Vec<usize>, InputError> {
        if self.is_changed() && column.starts_with(WANTED) {
            return Ok(Vec::new());
        }
        let indices: Vec<_> =
            self.counts(column)?.into_iter().map(|index| index as usize).collect();
        self.cell(column, |_| match indices.iter().all(|&index| index < length) {
            true => Ok(indices),
            false => Err(format!("must contain only numbers below {length}")),
        })
    }

    fn cell<T>(
        self,
        column: &str,
        parse: impl FnOnce(&'a str) -> Result<T, String>,
    ) -> Result<T, InputError> {
        let cell = self.text(column)?;
        parse(cell).map_err(|cause| match cell {
            "" => self.error(format!("column `{column}` is empty")),
            _ => {
                let cell = shortened(cell, LONGEST_QUOTED_CELL);
                self.error(format!("column `{column}`: `{cell}` {cause}"))
            }
        })
    }

    /// If it is no number, the error also gives the range.
    fn parse_in(self, cell: &str, range: &RangeInclusive<impl Display>) -> Result<f64, String> {
        self.parse_float(cell).map_err(|cause| match &*cause {
            NO_NUMBER => format!("{cause} from {} to {}", range.start(), range.end()),
            _ => cause,
        })
    }

    fn parse_float(self, cell: &str) -> Result<f64, String> {
        // Word processors and spreadsheets turn a typed minus into these.
        let mut cell = cell.replace(['\u{2212}', '\u{2013}'], "-");
        if self.table.sheet.separator != b',' {
            if let Some(mark) = thousands_mark(&cell)
                && self.table.decimal_marks.iter().any(|&other| other != mark)
            {
                return Err(format!(
                    "is unclear: its `{mark}` could separate decimals or thousands"
                ));
            }
            cell = cell.replace(',', ".");
        }
        cell.parse().map_err(|_| NO_NUMBER.to_owned())
    }
}
