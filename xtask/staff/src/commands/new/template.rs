//! The files of `xtask/staff/template`, with names and numbers in place of their blanks.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, ensure};
use particle_formats::Source;

use crate::walk::files_under;

pub const SIDES: [&str; 4] = ["exercises", "solutions", "fixtures", "chapters"];
const FOLDER: &str = "xtask/staff/template";

/// By their paths from the root.
pub struct Template {
    /// The chapter's.
    pub folder: String,
    /// Those that are named after the section.
    pub of_section: BTreeMap<String, String>,
    pub of_chapter: BTreeMap<String, String>,
}

impl Template {
    /// The chapter and the section each have a number and a name.
    pub fn fill_in(root: &Path, chapter: (u32, &str), section: (usize, &str)) -> Result<Self> {
        let folder = format!("{:02}-{}", chapter.0, chapter.1);
        let blanks = [
            ("NN-CHAPTER", &*folder),
            ("CHAPTER", chapter.1),
            ("SECTION", section.1),
            ("NUMBER.1", &format!("{}.{}", chapter.0, section.0)),
            ("NUMBER", &chapter.0.to_string()),
        ];
        let fill_in = |text: &str| {
            blanks.iter().fold(text.to_owned(), |text, (blank, name)| text.replace(blank, name))
        };
        let (mut of_section, mut of_chapter) = (BTreeMap::new(), BTreeMap::new());
        for side in SIDES {
            let place = root.join(FOLDER).join(side);
            ensure!(place.is_dir(), "this workbook has no {FOLDER}/{side}");
            for path in files_under(&place, "") {
                let files =
                    if path.contains("SECTION") { &mut of_section } else { &mut of_chapter };
                files.insert(
                    format!("{side}/{folder}/{}", fill_in(&path)),
                    fill_in(&Source::read(&place, &path)?.text),
                );
            }
        }
        Ok(Self { folder, of_section, of_chapter })
    }

    pub fn all(&self) -> impl Iterator<Item = (&String, &String)> {
        self.of_section.iter().chain(&self.of_chapter)
    }
}
