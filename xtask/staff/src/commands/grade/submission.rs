//! The exercise files in what a student has sent, and nothing else of it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use particle_formats::{Source, decode};
use workbook::contents::Section;
use workbook::system::{
    archive::{self, Item, Kind},
    console::printable,
    files, interrupt,
};

use super::{
    archives,
    lookalikes::Lookalikes,
    marker::{Answer, Marker},
    rubric::Rubric,
};

const MOST_COPIES: usize = 8;
const FILES_NAMED: usize = 5;
const MOST_NOTES: usize = 10;
const MOST_ARCHIVES: usize = 4;
/// What a zip may claim to unpack to, apart from its clutter, without a remark.
const USUAL_BYTES: u64 = 64 << 20;
/// Folders of a workbook in which files have the names of exercises.
const NOT_WORK: [&str; 4] = ["solutions", "chapters", "fixtures", "sections"];

pub struct Submission {
    /// For each section.
    pub answers: Vec<Answer>,
    /// What was odd about it.
    pub notes: Vec<String>,
    /// Files that were not graded, and may be work.
    pub lookalikes: Lookalikes,
}

struct Copy {
    path: String,
    /// In no folder of its chapter's, as when single files are uploaded.
    is_loose: bool,
    /// In an archive that lies in the submission.
    is_nested: bool,
    kind: Kind,
    text: Result<String, String>,
}

struct Search<'a> {
    rubric: &'a Rubric<'a>,
    /// Of each section.
    copies: Vec<Vec<Copy>>,
    notes: Vec<String>,
    lookalikes: Lookalikes,
    /// The first few files, of any kind.
    first_files: Vec<String>,
    archives: Vec<(String, PathBuf)>,
    packed_bytes: u64,
}

impl Submission {
    /// Whatever is wrong with it is no error, but a reason for its student.
    pub fn read(place: &Path, rubric: &Rubric<'_>, marker: &Marker) -> Result<Self> {
        let sections = &rubric.sections;
        let mut search = Search {
            rubric,
            copies: sections.iter().map(|_| Vec::new()).collect(),
            notes: Vec::new(),
            lookalikes: Lookalikes::default(),
            first_files: Vec::new(),
            archives: Vec::new(),
            packed_bytes: 0,
        };
        let read = search.walk(place);
        interrupt::check()?;
        let Search { copies, mut notes, lookalikes, first_files, packed_bytes, .. } = search;
        if let Err(error) = read {
            let why = printable(&format!("The submission cannot be read: {error:#}."));
            let answers = sections.iter().map(|_| Answer::Refused(why.clone())).collect();
            return Ok(Self { answers, notes: vec![why], lookalikes: Lookalikes::default() });
        }
        if packed_bytes > USUAL_BYTES {
            notes.push(format!(
                "When unpacked, the zip is over the limit of {} MiB. Only its exercise files were read.",
                USUAL_BYTES >> 20
            ));
        }
        if copies.iter().all(Vec::is_empty) {
            notes.push(
                "The submission contains no exercise file of these chapters. Submit the \
                folder exercises/, or a zip of it."
                    .to_owned(),
            );
            notes.extend(
                (!first_files.is_empty())
                    .then(|| format!("It contains {}.", first_files.join(", "))),
            );
        }
        let mut answers = Vec::new();
        for (&section, copies) in sections.iter().zip(copies) {
            answers.push(choose(section, worked_on(section, copies, marker)?, &mut notes));
        }
        Ok(Self { answers, notes, lookalikes })
    }
}

impl Search<'_> {
    fn walk(&mut self, place: &Path) -> Result<()> {
        let (name, kind) = (files::name(place), place.symlink_metadata()?.file_type());
        match kind.is_dir() || kind.is_file() && archives::stem(&name).is_some() {
            true => archives::visit(place, &mut |item| self.consider("", item))?,
            false => archive::visit_file(place, name, &mut |item| self.consider("", item))?,
        }
        // Some course sites put each student's zip in a folder.
        for (name, archive) in std::mem::take(&mut self.archives) {
            let read =
                archives::visit(&archive, &mut |item| self.consider(&format!("{name}/"), item));
            self.notes.extend(
                read.err().map(|error| {
                    printable(&format!("{} cannot be read: {error:#}.", shown(&name)))
                }),
            );
        }
        Ok(())
    }

    fn consider(&mut self, prefix: &str, item: &Item<'_>) {
        let (path, small) = (format!("{prefix}{}", item.path), item.path.to_lowercase());
        let parts: Vec<_> = small.rsplit('/').collect();
        if parts.iter().any(|part| part.starts_with('.') && *part != "..") {
            return;
        }
        self.packed_bytes =
            self.packed_bytes.saturating_add(if item.on_disk.is_none() { item.size } else { 0 });
        self.first_files.extend((self.first_files.len() < FILES_NAMED).then(|| shown(&path)));
        self.note_oddity(&path, &parts, item);

        let mut text = None;
        let named = self.rubric.sections.iter().zip(&mut self.copies);
        for (section, copies) in named.filter(|(section, _)| section.file_name() == parts[0]) {
            let is_loose = parts.get(1) != Some(&section.chapter.folder.as_str());
            let home = parts.get(if is_loose { 1 } else { 2 });
            let is_tuned = small.ends_with(&section.tuned());
            let is_work = home.is_none_or(|home| !NOT_WORK.contains(home)) && !is_tuned;
            // A workbook's own sources have namesakes of exercises, and are never loose work.
            let is_source =
                is_loose && parts.iter().any(|part| ["chapters", "xtask"].contains(part));
            let is_nested = !prefix.is_empty();
            let alike = copies
                .iter()
                .filter(|copy| (copy.is_loose, copy.is_nested) == (is_loose, is_nested));
            if is_work && !is_source && alike.count() <= MOST_COPIES {
                let read = || {
                    item.read().map(|bytes| decode(&bytes)).map_err(|error| format!("{error:#}"))
                };
                let text = text.get_or_insert_with(read).clone();
                copies.push(Copy {
                    path: path.clone(),
                    is_loose,
                    is_nested,
                    kind: item.kind,
                    text,
                });
            }
        }
        let is_the_workbooks =
            |part: &&str| NOT_WORK.contains(part) || ["docs", "xtask"].contains(part);
        if item.kind == Kind::File && !parts.iter().any(is_the_workbooks) {
            self.lookalikes.consider(self.rubric, shown(&path), parts[0], item);
        }
    }

    /// `parts` are those of its path in small letters, from the last.
    fn note_oddity(&mut self, path: &str, parts: &[&str], item: &Item<'_>) {
        let is_archive = archives::stem(parts[0]).is_some() && !parts.contains(&"chapters");
        let note = match (item.kind, &item.on_disk) {
            (Kind::Link, _) => Some("is a link, which was not followed"),
            (Kind::Stray, _) => Some("points outside the zip, and was not read"),
            (_, Some(archive)) if is_archive && self.archives.len() < MOST_ARCHIVES => {
                self.archives.push((path.to_owned(), archive.clone()));
                None
            }
            _ if is_archive => Some(
                "was not opened, because it is inside another archive, or there are too many archives",
            ),
            _ => [".7z", ".bz2", ".gz", ".rar", ".xz", ".zst"]
                .iter()
                .any(|ending| parts[0].ends_with(ending))
                .then_some("was not opened. Only a zip or a .tar.gz can be opened"),
        };
        let note = note.filter(|_| self.notes.len() < MOST_NOTES);
        self.notes.extend(note.map(|note| format!("{} {note}.", shown(path))));
    }
}

/// Leaves out the copies that are no rivals to the others.
fn worked_on(section: Section<'_>, mut copies: Vec<Copy>, marker: &Marker) -> Result<Vec<Copy>> {
    // A link or a stray name has had its note.
    if copies.iter().any(|copy| copy.kind == Kind::File) {
        copies.retain(|copy| copy.kind == Kind::File);
    }
    if copies.iter().all(|copy| copy.text == copies[0].text) {
        return Ok(copies);
    }
    let (mut started, mut unstarted) = (Vec::new(), Vec::new());
    for copy in copies {
        let source = copy.text.clone().map(|text| Source { name: section.exercise(), text });
        match source {
            Ok(source)
                if source.text.trim().is_empty() || marker.is_unstarted(section, &source)? =>
            {
                unstarted.push(copy)
            }
            _ => started.push(copy),
        }
    }
    // An archive beside the work is a backup of it.
    if started.iter().any(|copy| !copy.is_nested) {
        started.retain(|copy| !copy.is_nested);
    }
    unstarted.truncate(1);
    Ok(if started.is_empty() { unstarted } else { started })
}

fn choose(section: Section<'_>, copies: Vec<Copy>, notes: &mut Vec<String>) -> Answer {
    let Some(first) = copies.first() else { return Answer::Missing };
    let paths: Vec<_> = copies.iter().take(MOST_COPIES).map(|copy| shown(&copy.path)).collect();
    let (paths, id) = (paths.join(" and "), section.id());
    let why = match &first.text {
        _ if copies.len() > MOST_COPIES || copies.iter().any(|copy| copy.text != first.text) => {
            format!(
                "There is more than one copy of {id}: {paths}. No copy was graded. Submit only one copy."
            )
        }
        Err(cause) => format!("{paths} {cause}."),
        Ok(text) => {
            notes.extend((copies.len() > 1).then(|| {
                format!("There is more than one copy of {id}, and they are identical: {paths}.")
            }));
            return Answer::Found(Source { name: section.exercise(), text: text.clone() });
        }
    };
    Answer::Refused(why)
}

/// A name of the student's choosing, on one line of bounded length.
fn shown(path: &str) -> String {
    printable(&path.chars().take(200).collect::<String>()).replace('\n', " ")
}
