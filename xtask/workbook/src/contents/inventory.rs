//! `chapters/handout.toml`: when a handout was made, and a digest of each file as it was handed
//! out. So `update` can tell what the student has changed from what the instructor has.

use std::{
    collections::BTreeMap,
    fs,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Result, ensure};
use particle_formats::{Source, decode};
use particle_toml::from_toml;
use serde::Deserialize;

use super::{
    chapter::{Chapter, HANDOUT_FILE},
    workbook::Workbook,
};
use crate::system::files::Files;

pub const FILE: &str = HANDOUT_FILE;
const FORMAT: u32 = 1;

#[derive(Deserialize)]
pub struct Inventory {
    format: u32,
    /// In seconds since 1970.
    #[serde(default)]
    pub made: u64,
    /// A digest, a space and a path for each.
    #[serde(default)]
    files: Vec<String>,
}

/// The same for a text however an editor or git has saved it.
pub fn digest(bytes: &[u8]) -> String {
    let is_text = str::from_utf8(bytes).is_ok() || bytes.starts_with(b"\xFF\xFE");
    let text = is_text.then(|| decode(bytes));
    sha1_smol::Sha1::from(text.as_ref().map_or(bytes, String::as_bytes)).digest().to_string()
}

/// In a handout, a file of the chapter's libraries that is no longer as it was handed out.
pub fn edited_code(chapter: &Chapter) -> Option<String> {
    let inventory = Inventory::parse(&Source::read(&chapter.root, FILE).ok()?).ok()?;
    let is_edited = |(path, handed_out): &(String, String)| {
        (path.starts_with(&chapter.file("")) || path.starts_with("chapters/common/"))
            && (path.ends_with(".rs") || path.ends_with("/Cargo.toml"))
            && fs::read(chapter.root.join(path)).is_ok_and(|bytes| digest(&bytes) != *handed_out)
    };
    inventory.digests().into_iter().find(is_edited).map(|(path, _)| path)
}

/// A handout's list of the chapters that the whole workbook has. It is a file of its own, because an
/// update writes the inventory with the program that it replaces.
pub const COURSE_FILE: &str = "chapters/course.toml";

#[derive(Deserialize)]
struct Course {
    chapters: Vec<u32>,
}

/// The text of [`COURSE_FILE`].
pub fn course(workbook: &Workbook) -> String {
    let mut numbers = absent_chapters(workbook);
    numbers.extend(workbook.chapters.iter().map(|chapter| chapter.number));
    numbers.sort_unstable();
    format!(
        "# The chapters of the whole workbook. A handout may have only some.\nchapters = {numbers:?}\n"
    )
}

/// The numbers of the chapters that a handout lacks.
pub fn absent_chapters(workbook: &Workbook) -> Vec<u32> {
    let course = Source::read(&workbook.root, COURSE_FILE).and_then(|source| from_toml(&source));
    let mut numbers = course.map_or(Vec::new(), |Course { chapters }| chapters);
    numbers.retain(|&number| workbook.chapters.iter().all(|chapter| chapter.number != number));
    numbers
}

impl Inventory {
    pub fn of(files: &Files) -> Self {
        let made = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self::new(made, files.iter().map(|(path, bytes)| (path.clone(), digest(bytes))).collect())
    }

    pub fn new(made: u64, digests: BTreeMap<String, String>) -> Self {
        let files = digests.into_iter().map(|(path, digest)| format!("{digest} {path}")).collect();
        Self { format: FORMAT, made, files }
    }

    pub fn parse(source: &Source) -> Result<Self> {
        let inventory: Self = from_toml(source)?;
        let format = inventory.format;
        ensure!(
            format == FORMAT,
            "{}: the format is {format}, but this workbook can read only format {FORMAT}",
            source.name
        );
        Ok(inventory)
    }

    /// By path.
    pub fn digests(&self) -> BTreeMap<String, String> {
        let parts = self.files.iter().filter_map(|line| line.split_once(' '));
        parts.map(|(digest, path)| (path.to_owned(), digest.to_owned())).collect()
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let heading = "# What was handed out, for `cargo xtask update`. Do not edit.";
        let (made, files) = (self.made, serde_json::to_string_pretty(&self.files)?);
        Ok(format!("{heading}\nformat = {FORMAT}\nmade = {made}\nfiles = {files}\n").into())
    }
}

#[cfg(test)]
mod tests {
    use super::digest;

    /// Stored handouts hold these. Each is `sha1sum` of the text in UTF-8 with `\n`, or else of the bytes.
    #[test]
    fn digests_stay_as_they_are() {
        let text = "a–b\r\n\x1B$B\r";
        let utf16 = "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        for saved in [text.into(), format!("\u{FEFF}{text}").into(), Vec::from_iter(utf16)] {
            assert_eq!(digest(&saved), "b2b7b4cb99d609bfcf81ae33143e3a39d0946272");
        }
        assert_eq!(digest(b"a\x96b\r\n"), "4b708aeceb58228b481908a36a1d3814456e1beb");
    }
}
