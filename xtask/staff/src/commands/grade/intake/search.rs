//! Finds every copy of the exercises in what a student has sent, and reads nothing else of it.

use anyhow::Result;
use particle_formats::decode;
use workbook::contents::Section;
use workbook::system::{
    archive::{Item, Kind},
    console::printable,
};

use super::{
    archives::{self, Opener},
    lookalikes::Lookalikes,
    names::one_line,
    student::Sent,
};
use crate::commands::grade::{marks::rubric::Rubric, systems};

/// Of an exercise, from one upload and at one depth.
pub const MOST_COPIES: usize = 8;
const MOST_COPIES_IN_ALL: usize = 64;
const FILES_NAMED: usize = 5;
const MOST_NOTES: usize = 10;
const MOST_ARCHIVES: usize = 20;
/// Of archives inside each other.
const DEEPEST: usize = 3;
/// Folders of a workbook in which files have the names of exercises.
const NOT_WORK: [&str; 4] = ["solutions", "chapters", "fixtures", "sections"];
const UNOPENED: [&str; 6] = [".7z", ".bz2", ".gz", ".rar", ".xz", ".zst"];

/// Where a file was found.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Origin {
    /// Larger for a later upload, where a course system shows that.
    pub order: (u64, u64),
    /// The number of archives around it, apart from one that is the whole submission.
    pub depth: usize,
}

pub struct Copy {
    pub path: String,
    pub origin: Origin,
    /// In no folder of its chapter's, as when single files are uploaded.
    is_loose: bool,
    pub kind: Kind,
    pub text: Result<String, String>,
}

pub struct Search<'a> {
    rubric: &'a Rubric<'a>,
    opener: &'a Opener<'a>,
    /// Of each section that the rubric needs.
    pub copies: Vec<Vec<Copy>>,
    pub notes: Vec<String>,
    pub lookalikes: Lookalikes,
    /// The first few files, of any kind.
    pub first_files: Vec<String>,
    archives: usize,
    /// Those that are open now.
    open_archives: usize,
}

impl<'a> Search<'a> {
    pub fn new(rubric: &'a Rubric<'a>, opener: &'a Opener<'a>) -> Self {
        let copies = rubric.needed().map(|_| Vec::new()).collect();
        let (notes, lookalikes, first_files, archives, open_archives) = Default::default();
        Self { rubric, opener, copies, notes, lookalikes, first_files, archives, open_archives }
    }

    pub fn walk(&mut self, all: &[Sent]) -> Result<()> {
        for Sent { upload, label } in all {
            let counter = &self.opener.counter;
            let name = upload.name.to_lowercase();
            if let Some(label) = label {
                upload.visit(&label.file, counter, &mut |item| {
                    self.consider_upload(label.upload, item)
                })?;
            } else if all.len() == 1 && !upload.is_folder && archives::stem(&name).is_some() {
                let mut read = Ok(());
                upload.visit(&upload.name, counter, &mut |item| match item.kind {
                    Kind::File => read = self.open("", &name, item, Origin::default()),
                    _ => self.consider("", &name, item, Origin::default()),
                })?;
                read?;
            } else {
                let has_prefix = all.len() > 1 && upload.is_folder;
                let prefix = if has_prefix { format!("{}/", upload.name) } else { String::new() };
                // What the instructor has added to a download counts as the latest.
                let origin = Origin { order: (u64::MAX, 0), depth: 0 };
                upload.visit(&upload.name, counter, &mut |item| {
                    self.consider(&prefix, &item.path.to_lowercase(), item, origin)
                })?;
            }
        }
        Ok(())
    }

    /// A file that a course system has stored, perhaps under another name.
    fn consider_upload(&mut self, upload: u64, item: &Item<'_>) {
        let path = item.path.to_lowercase();
        let is_wanted = |(name, _): &(String, u64)| {
            archives::stem(name).is_some()
                || self.rubric.workbook.sections().any(|section| section.file_name() == *name)
        };
        let renamed =
            systems::before_renaming(&path).filter(|_| !path.contains('/')).filter(is_wanted);
        let (path, number) = renamed.unwrap_or((path, 0));
        self.consider("", &path, item, Origin { order: (upload, number), depth: 0 });
    }

    fn open(&mut self, prefix: &str, name: &str, archive: &Item<'_>, origin: Origin) -> Result<()> {
        if self.open_archives == 0 {
            self.opener.allow_for(archive);
        }
        self.archives += 1;
        self.open_archives += 1;
        let read = self.opener.visit(name, archive, &mut |item| {
            self.consider(prefix, &item.path.to_lowercase(), item, origin)
        });
        self.open_archives -= 1;
        read
    }

    /// An archive that lies in the submission. The error is the rest of a sentence that begins with `path`.
    fn open_inner(
        &mut self,
        path: &str,
        name: &str,
        archive: &Item<'_>,
        origin: Origin,
    ) -> Result<(), String> {
        if self.open_archives >= DEEPEST {
            return Err(format!(
                "was not opened, because the limit is {DEEPEST} archives inside each other"
            ));
        }
        if self.archives >= MOST_ARCHIVES {
            return Err(format!("was not opened, because the limit is {MOST_ARCHIVES} archives"));
        }
        let inside = Origin { depth: origin.depth + 1, ..origin };
        let read = self.open(&format!("{path}/"), name, archive, inside);
        read.map_err(|error| format!("cannot be read: {error:#}"))
    }

    /// `small` is the path that counts, in small letters.
    fn consider(&mut self, prefix: &str, small: &str, item: &Item<'_>, origin: Origin) {
        let (path, parts) = (format!("{prefix}{}", item.path), Vec::from_iter(small.rsplit('/')));
        if parts.iter().any(|part| part.starts_with('.') && *part != "..") {
            return;
        }
        self.first_files.extend((self.first_files.len() < FILES_NAMED).then(|| shown(&path)));
        let is_the_workbooks =
            parts.iter().any(|part| NOT_WORK.contains(part) || ["docs", "xtask"].contains(part));
        let is_archive = archives::stem(parts[0]).is_some();
        let note = match item.kind {
            Kind::Link => Some("is a link, which was not followed".to_owned()),
            Kind::Stray => Some("points outside the zip, and was not read".to_owned()),
            _ if is_archive && is_among_sources(&parts) => None,
            _ if is_archive => self.open_inner(&path, parts[0], item, origin).err(),
            _ => (UNOPENED.iter().any(|ending| small.ends_with(ending)))
                .then(|| "was not opened. Only a zip or a .tar.gz can be opened".to_owned()),
        };
        let note = note.filter(|_| self.notes.len() < MOST_NOTES);
        self.notes.extend(note.map(|note| printable(&format!("{} {note}.", shown(&path)))));

        let mut text = None;
        let named = self.rubric.needed().zip(&mut self.copies);
        for (section, copies) in named
            .filter(|(section, _)| parts[0].strip_prefix(&section.name) == Some(section.ending()))
        {
            let is_loose = parts.get(1) != Some(&section.chapter.folder.as_str());
            let alike =
                copies.iter().filter(|copy| (copy.is_loose, copy.origin) == (is_loose, origin));
            let has_room = alike.count() <= MOST_COPIES && copies.len() < MOST_COPIES_IN_ALL;
            if has_room && is_work(section, small, &parts, is_loose) {
                let read = || {
                    item.read().map(|bytes| decode(&bytes)).map_err(|error| format!("{error:#}"))
                };
                let text = text.get_or_insert_with(read).clone();
                copies.push(Copy { path: path.clone(), origin, is_loose, kind: item.kind, text });
            }
        }
        if item.kind == Kind::File && !is_the_workbooks && !is_archive {
            self.lookalikes.consider(self.rubric, shown(&path), parts[0], item);
        }
    }
}

/// Of a file that has the name of the section's exercise. `parts` are those of its path, from the last.
fn is_work(section: Section<'_>, path: &str, parts: &[&str], is_loose: bool) -> bool {
    let home = parts.get(if is_loose { 1 } else { 2 });
    // A workbook's own sources have namesakes of exercises, and are never loose work.
    let is_source = is_loose && is_among_sources(parts);
    home.is_none_or(|home| !NOT_WORK.contains(home))
        && !path.ends_with(&section.tuned())
        && !is_source
}

fn is_among_sources(parts: &[&str]) -> bool {
    parts.iter().any(|part| ["chapters", "xtask"].contains(part))
}

/// A name of the student's choosing, on one line of bounded length.
pub fn shown(path: &str) -> String {
    one_line(&format!("{path:.200}"))
}
