//! Takes files by following references, so that whatever else an instructor keeps in the workbook
//! stays there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use particle_formats::{Fixtures, decode};
use workbook::contents::{Chapter, Workbook};
use workbook::system::files::{self, Files};

use super::references::Reference;

const FOR_STAFF: [&str; 9] = [
    "changelog.md",
    "docs/architecture.md",
    "docs/course-systems.md",
    "docs/grading.md",
    "docs/performance.md",
    "docs/systems.md",
    "docs/teaching.md",
    "docs/writing-a-chapter.md",
    "docs/writing-a-sketch.md",
];

pub struct Selection<'a> {
    root: &'a Path,
    chapters: &'a [&'a Chapter],
    /// The workbook's other chapters.
    absent: Vec<&'a Chapter>,
    pub files: Files,
    /// Files that something refers to, and that were not taken, each with the reason.
    pub withheld: BTreeMap<String, &'static str>,
    followed: BTreeSet<Reference>,
}

/// Whether it gives answers away, and so is never handed out, whatever refers to it.
pub fn is_secret(path: &str) -> bool {
    let path = path.to_lowercase();
    let parts: Vec<_> = path.split('/').collect();
    match parts[..] {
        ["solutions", ..] | ["fixtures", _, Fixtures::PRIVATE, ..] => true,
        ["fixtures", .., name] => name.ends_with(".py"),
        ["chapters", _, "src", "solution_tests.rs"] => true,
        ["chapters", _, "src", .., name] => {
            name.ends_with("-solution.rs") || name.contains("_solution__")
        }
        _ => false,
    }
}

impl<'a> Selection<'a> {
    pub fn new(workbook: &'a Workbook, chapters: &'a [&'a Chapter]) -> Self {
        let is_absent = |one: &&Chapter| chapters.iter().all(|has| has.number != one.number);
        Self {
            root: &workbook.root,
            chapters,
            absent: workbook.chapters.iter().filter(is_absent).collect(),
            files: Files::new(),
            withheld: BTreeMap::new(),
            followed: BTreeSet::new(),
        }
    }

    /// Takes a file if it is there and fit for students, and then all that it refers to.
    pub fn follow(&mut self, reference: Reference) -> Result<()> {
        let path = reference.path().to_owned();
        if !self.followed.insert(reference.clone()) || !self.may_take(&reference)? {
            return Ok(());
        }
        if matches!(reference, Reference::Module { .. }) {
            self.take_snapshots_of(&path)?;
        }
        let is_text = [".md", ".rs", ".svg", ".toml"].iter().any(|ending| path.ends_with(ending));
        let bytes = self.take(&path)?;
        let onwards = if is_text { reference.onwards(&decode(bytes)) } else { Vec::new() };
        onwards.into_iter().try_for_each(|onward| self.follow(onward))
    }

    /// Takes a file without which the workbook does not work, unless it has been put in already.
    pub fn take(&mut self, path: &str) -> Result<&[u8]> {
        if !self.files.contains_key(path) {
            ensure!(
                !self.is_behind_a_link(path),
                "{path} is a link, or is in a linked folder, and links are not followed. Put the file itself there"
            );
            let bytes =
                fs::read(self.root.join(path)).with_context(|| format!("cannot read {path}"))?;
            self.files.insert(path.to_owned(), bytes);
        }
        Ok(&self.files[path])
    }

    fn may_take(&mut self, reference: &Reference) -> Result<bool> {
        let path = reference.path();
        if self.files.contains_key(path) {
            return Ok(true);
        }
        // Windows would take a backslash for a way out.
        if path.contains('\\') || !self.root.join(path).is_file() || self.is_for_others(path) {
            return Ok(false);
        }
        let is_linked = matches!(reference, Reference::Linked(_));
        let why = match path {
            _ if is_secret(path) => "it reveals answers",
            _ if is_linked && self.is_behind_a_link(path) => {
                "it is a link, or is in a linked folder"
            }
            _ if path.split('/').any(|part| part.starts_with('.') || part == "target") => {
                "it is a hidden file, or the output of a build"
            }
            _ => return Ok(true),
        };
        self.withheld.insert(path.to_owned(), why);
        Ok(false)
    }

    /// Of the staff's manual, of another chapter, or the instructor's own copy of an exercise.
    pub fn is_for_others(&self, path: &str) -> bool {
        let path = path.to_lowercase();
        let is_other_chapter = |folder: &str| {
            folder.starts_with(|first: char| first.is_ascii_digit())
                && self.chapters.iter().all(|chapter| chapter.folder != folder)
        };
        match path.split('/').collect::<Vec<_>>()[..] {
            ["exercises", ..] => true,
            ["chapters", "common", ..] => {
                let has_it = |chapter: &&Chapter| chapter.has_library_at(&path);
                self.absent.iter().any(has_it) && !self.chapters.iter().any(has_it)
            }
            ["chapters" | "fixtures", folder, _, ..] => is_other_chapter(folder),
            _ => FOR_STAFF.contains(&&*path),
        }
    }

    fn is_behind_a_link(&self, path: &str) -> bool {
        let steps = Path::new(path).ancestors().filter(|step| *step != Path::new(""));
        steps.into_iter().any(|step| self.root.join(step).is_symlink())
    }

    /// What the tests in a Rust file compare with. Each snapshot names its source.
    fn take_snapshots_of(&mut self, source: &str) -> Result<()> {
        let folder = format!("{}/snapshots", source.rsplit_once('/').unwrap_or_default().0);
        for snapshot in files::entries(&self.root.join(&folder)) {
            let text = decode(&fs::read(&snapshot).unwrap_or_default());
            let path = format!("{folder}/{}", files::name(&snapshot));
            if path.ends_with(".snap") && text.contains(&format!("\nsource: {source}\n")) {
                self.follow(Reference::Needed(path))?;
            }
        }
        Ok(())
    }
}
