//! The exercise files in what a student has sent, and nothing else of it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use particle_formats::{Source, decode};

use crate::{
    bundle::{self, Item, Kind},
    console::printable,
    interrupt,
    workbook::Section,
};

const MOST_COPIES: usize = 8;
const FILES_NAMED: usize = 5;
const MOST_NOTES: usize = 10;
const MOST_ZIPS: usize = 4;
/// What a zip may claim to unpack to, apart from its clutter, without a remark.
const USUAL_BYTES: u64 = 64 << 20;
/// Folders of a workbook in which files have the names of exercises.
const NOT_WORK: [&str; 4] = ["solutions", "chapters", "fixtures", "sections"];

pub enum Answer {
    Found(Source),
    Missing,
    /// With the reason.
    Refused(String),
}

pub struct Submission {
    /// For each section.
    pub answers: Vec<Answer>,
    /// What was odd about it.
    pub notes: Vec<String>,
}

struct Copy {
    path: String,
    /// In no folder of its chapter's, as when single files are uploaded.
    is_loose: bool,
    kind: Kind,
    text: Result<String, String>,
}

#[derive(Default)]
struct Search<'a> {
    sections: &'a [Section<'a>],
    /// Of each section.
    copies: Vec<Vec<Copy>>,
    notes: Vec<String>,
    /// Of each section: a file with nearly its name, such as `step (1).rs`.
    near_misses: Vec<Option<String>>,
    /// The first few files, of any kind.
    first_files: Vec<String>,
    zips: Vec<(String, PathBuf)>,
    packed_bytes: u64,
}

impl Submission {
    /// Whatever is wrong with it is no error, but a reason for its student.
    pub fn read(place: &Path, sections: &[Section<'_>]) -> Result<Self> {
        let copies = sections.iter().map(|_| Vec::new()).collect();
        let mut search = Search {
            sections,
            copies,
            near_misses: vec![None; sections.len()],
            ..Search::default()
        };
        let mut read = bundle::visit(place, &mut |item| search.consider("", item));
        // Some course sites put each student's zip in a folder.
        if search.copies.iter().all(Vec::is_empty) {
            for (name, zip) in std::mem::take(&mut search.zips) {
                let inner =
                    || bundle::visit(&zip, &mut |item| search.consider(&format!("{name}/"), item));
                read = read.and_then(|()| { inner }().map_err(|error| error.context(shown(&name))));
            }
        }
        interrupt::check()?;
        let Search { copies, mut notes, near_misses, first_files, packed_bytes, .. } = search;
        if let Err(error) = read {
            let why = printable(&format!("The submission cannot be read: {error:#}."));
            return Ok(Self {
                answers: sections.iter().map(|_| Answer::Refused(why.clone())).collect(),
                notes: vec![why],
            });
        }
        if packed_bytes > USUAL_BYTES {
            notes.push(format!(
                "The zip unpacks to over the limit of {} MiB. Only its exercise files were read.",
                USUAL_BYTES >> 20
            ));
        }
        if copies.iter().all(Vec::is_empty) {
            notes.push("The submission holds no exercise file of these chapters. Hand in the folder exercises/, as it is or as a zip.".to_owned());
            notes.extend(
                (!first_files.is_empty()).then(|| format!("It holds {}.", first_files.join(", "))),
            );
        }
        let mut answers = Vec::new();
        for ((&section, copies), near_miss) in sections.iter().zip(copies).zip(near_misses) {
            let answer = choose(section, copies, &mut notes);
            let is_unwritten = match &answer {
                Answer::Found(source) => source.text == section.starter()?,
                other => matches!(other, Answer::Missing),
            };
            if let Some(path) = near_miss.filter(|_| is_unwritten) {
                notes.push(format!(
                    "{path} was not graded. If it is the answer, name it {}.rs.",
                    section.name
                ));
            }
            answers.push(answer);
        }
        Ok(Self { answers, notes })
    }
}

impl Search<'_> {
    fn consider(&mut self, prefix: &str, item: &Item<'_>) {
        let (path, small) = (format!("{prefix}{}", item.path), item.path.to_lowercase());
        let parts: Vec<_> = small.rsplit('/').collect();
        if parts.iter().any(|part| part.starts_with('.') && *part != "..") {
            return;
        }
        self.packed_bytes =
            self.packed_bytes.saturating_add(if item.on_disk.is_none() { item.size } else { 0 });
        let is_zip = bundle::is_zip(Path::new(&small)) && !parts.contains(&"chapters");
        let note = match (item.kind, &item.on_disk) {
            (Kind::Link, _) => Some("is a link, which was not followed"),
            (Kind::Stray, _) => Some("leads out of the zip, and was not read"),
            (_, Some(zip)) if is_zip && self.zips.len() < MOST_ZIPS => {
                self.zips.push((path.clone(), zip.clone()));
                None
            }
            _ => is_zip.then_some("is one zip too deep, or too many, and was not opened"),
        };
        self.notes.extend(
            note.filter(|_| self.notes.len() < MOST_NOTES)
                .map(|note| format!("{} {note}.", shown(&path))),
        );

        self.first_files.extend((self.first_files.len() < FILES_NAMED).then(|| shown(&path)));
        if !parts.iter().any(|part| NOT_WORK.contains(part) || *part == "xtask") {
            for (section, near_miss) in self.sections.iter().zip(&mut self.near_misses) {
                if near_miss.is_none() && is_near_miss(parts[0], &section.name) {
                    *near_miss = Some(shown(&path));
                }
            }
        }

        let Some(name) = parts[0].strip_suffix(".rs") else { return };
        for (section, copies) in
            self.sections.iter().zip(&mut self.copies).filter(|(section, _)| section.name == name)
        {
            let is_loose = parts.get(1) != Some(&section.chapter.folder.as_str());
            let home = parts.get(if is_loose { 1 } else { 2 });
            let is_work = home.is_none_or(|home| !NOT_WORK.contains(home));
            // A workbook's own sources have namesakes of exercises, and are never loose work.
            let is_source =
                is_loose && parts.iter().any(|part| ["chapters", "xtask"].contains(part));
            if is_work
                && !is_source
                && copies.iter().filter(|copy| copy.is_loose == is_loose).count() <= MOST_COPIES
            {
                let text =
                    item.read().map(|bytes| decode(&bytes)).map_err(|error| format!("{error:#}"));
                copies.push(Copy { path: path.clone(), is_loose, kind: item.kind, text });
            }
        }
    }
}

/// `.rs.new` is a starter that `update` has put there.
fn is_near_miss(file: &str, section: &str) -> bool {
    let mut words = file.split(|letter: char| !letter.is_alphabetic());
    let is_rust = file.contains(".rs") && !file.ends_with(".rs.new");
    is_rust && file != format!("{section}.rs") && words.any(|word| word == section)
}

fn choose(section: Section<'_>, mut copies: Vec<Copy>, notes: &mut Vec<String>) -> Answer {
    // A link or a stray name has had its note, and is no rival to a real file.
    if copies.iter().any(|copy| copy.kind == Kind::File) {
        copies.retain(|copy| copy.kind == Kind::File);
    }
    let Some(first) = copies.first() else { return Answer::Missing };
    let paths: Vec<_> = copies.iter().take(MOST_COPIES).map(|copy| shown(&copy.path)).collect();
    let (paths, id) = (paths.join(" and "), section.id());
    let why = match &first.text {
        _ if copies.len() > MOST_COPIES || copies.iter().any(|copy| copy.text != first.text) => {
            format!(
                "There is more than one copy of {id}: {paths}. None was graded, so hand in just one."
            )
        }
        Err(cause) => format!("{paths} {cause}."),
        Ok(text) => {
            notes.extend(
                (copies.len() > 1)
                    .then(|| format!("There is more than one copy of {id}, all alike: {paths}.")),
            );
            return Answer::Found(Source { name: section.exercise(), text: text.clone() });
        }
    };
    Answer::Refused(why)
}

/// A name of the student's choosing, on one line of bounded length.
fn shown(path: &str) -> String {
    printable(&path.chars().take(200).collect::<String>()).replace('\n', " ")
}
