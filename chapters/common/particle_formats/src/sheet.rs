//! A header and rows of text, however a spreadsheet saved them.

use std::cmp::Reverse;

use crate::{
    text::{InputError, Source},
    values::{plain_name, thousands},
};

/// What a spreadsheet calls its row of sums.
const SUMS: [&str; 4] = ["total", "totals", "grand total", "sum"];
const MAX_ROWS: usize = 10_000;
const MAX_COLUMNS: usize = 1_000;
const MAX_CELL_BYTES: usize = 100_000;
/// Rows beyond the limit that are still read, as room for titles and remarks.
const SPARE_ROWS: usize = 10_000;

/// A row that holds something, with its cells trimmed.
#[derive(Debug)]
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
    /// A quotation mark in it has swallowed the rest of the file.
    is_unclosed: bool,
}

#[derive(Debug)]
pub struct Sheet {
    pub source: Source,
    pub separator: u8,
    pub header: Record,
    /// Those below the header.
    pub records: Vec<Record>,
}

impl Sheet {
    /// The header is the row that names one of `columns`. A title may do that too, so it is the
    /// widest such row. If there is none, it is the widest of all.
    pub fn parse(source: Source, columns: &[&str]) -> Result<Self, InputError> {
        if source.text.starts_with("PK\u{3}\u{4}") {
            return Err(
                source.error(1, "this is not a CSV file: save it from the spreadsheet as CSV")
            );
        }
        let reading = |separator| Ok((separator, split(&source, separator)?));
        let readings = [reading(b',')?, reading(b';')?, reading(b'\t')?];
        let is_wanted = |cell: &String| columns.iter().any(|name| name.eq_ignore_ascii_case(cell));
        let widest = readings
            .iter()
            .enumerate()
            .flat_map(|(reading, (_, records))| {
                records.iter().enumerate().map(move |(row, record)| (reading, row, record))
            })
            .filter(|(_, _, record)| !record.is_remark())
            .max_by_key(|(_, row, record)| {
                (record.cells.iter().any(is_wanted), record.filled(), Reverse(*row))
            });
        let Some((reading, row, _)) = widest else {
            return Err(source.error(1, "the table is empty: it needs a header and a row"));
        };
        let (separator, records) = readings.into_iter().nth(reading).expect("it was enumerated");
        let mut records = records.into_iter().skip(row);
        let header = records.next().expect("it was enumerated");
        Ok(Self { source, separator, header, records: records.collect() })
    }

    /// The place of a column, in any letter case.
    pub fn column(&self, name: &str) -> Result<Option<usize>, InputError> {
        let (wanted, cells) = (plain_name(name), self.header.cells.iter().enumerate());
        let mut places = cells.filter(|(_, cell)| plain_name(cell) == wanted);
        match (places.next(), places.next()) {
            (first, None) => Ok(first.map(|(place, _)| place)),
            _ => Err(self.repeated(name)),
        }
    }

    pub(crate) fn repeated(&self, column: &str) -> InputError {
        self.error(&self.header, format!("the column `{column}` appears twice"))
    }

    pub fn required_column(&self, name: &str) -> Result<usize, InputError> {
        let missing = || self.error(&self.header, format!("the column `{name}` is missing"));
        self.column(name)?.ok_or_else(missing)
    }

    pub fn require_rows(&self) -> Result<(), InputError> {
        match self.records.is_empty() {
            true => Err(self.error(&self.header, "the table is empty: no row follows the header")),
            false => Ok(()),
        }
    }

    /// Refuses rows that would be misread. Each is a `noun`, whose name is in one of `naming`.
    pub fn check_rows(&self, naming: &[usize], noun: &str) -> Result<(), InputError> {
        if let Some(record) = self.records.get(MAX_ROWS) {
            return Err(too_many_rows(&self.source, record.line));
        }
        let columns = self.header.width();
        for record in &self.records {
            let is_sum = |&place: &usize| {
                let name = record.cell(place).trim_end_matches(':');
                SUMS.iter().any(|sum| name.eq_ignore_ascii_case(sum))
            };
            let cause = if record.cells.iter().any(|cell| cell.len() > MAX_CELL_BYTES) {
                format!("a cell is over the limit of {} bytes", thousands(MAX_CELL_BYTES as u64))
            } else if record.is_unclosed {
                "a quotation mark in this row is never closed".to_owned()
            } else if naming.iter().any(is_sum) {
                format!("this looks like a row of totals, not a {noun}: remove it or rename it")
            } else if record.width() > columns {
                format!(
                    "{} cells for {columns} columns: check whether a name or a number contains a `{}`",
                    record.width(),
                    char::from(self.separator).escape_default(),
                )
            } else {
                continue;
            };
            return Err(self.error(record, cause));
        }
        Ok(())
    }

    pub fn error(&self, record: &Record, cause: impl Into<String>) -> InputError {
        self.source.error(record.line, cause)
    }
}

impl Record {
    /// A short row ends in empty cells.
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn is_remark(&self) -> bool {
        self.cells[0].starts_with('#')
    }
}

fn split(source: &Source, separator: u8) -> Result<Vec<Record>, InputError> {
    let bytes = source.text.as_bytes();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let (mut records, mut line, mut counted) = (Vec::new(), 1, 0);
    // Flexible reading of valid UTF-8 from memory has no way to fail.
    for record in reader.from_reader(bytes).into_records().flatten() {
        // A record's position is before the blank lines that precede it.
        let mut start = record.position().map_or(0, |position| position.byte() as usize);
        start += bytes[start..].iter().take_while(|&&byte| byte == b'\n').count();
        line += bytes[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        let cells = || record.iter().map(unquoted);
        // A spreadsheet may save empty columns without end, and those do not count.
        if cells().skip(MAX_COLUMNS).any(|cell| !cell.is_empty()) {
            let most = thousands(MAX_COLUMNS as u64);
            return Err(
                source.error(line, format!("the table is over the limit of {most} columns"))
            );
        }
        if cells().any(|cell| !cell.is_empty()) {
            let cells = cells().take(MAX_COLUMNS).map(Into::into).collect();
            records.push(Record { line, cells, is_unclosed: false });
        }
        if records.len() > MAX_ROWS + SPARE_ROWS {
            return Err(too_many_rows(source, line));
        }
    }
    if let Some(last) = records.last_mut() {
        let marks = bytes[counted..].iter().filter(|&&byte| byte == b'"').count();
        last.is_unclosed = marks % 2 == 1 && last.cells.iter().any(|cell| cell.contains('\n'));
    }
    Ok(records)
}

/// After a space, the reader does not take a quotation mark for one.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}

fn too_many_rows(source: &Source, line: usize) -> InputError {
    source.error(line, format!("the table is over the limit of {MAX_ROWS} rows"))
}
