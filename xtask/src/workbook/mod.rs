//! The workbook as its files describe it: chapters, sections, and where everything lies.

pub mod members;
pub mod mistakes;
pub mod recorded;
mod select;

use std::{
    env,
    ops::Deref,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Context, Result, bail, ensure};
use particle_formats::{Fixtures, InputError, Source, from_toml};
use serde::Deserialize;

use members::chapter_folders;
use recorded::Recorded;
pub use select::did_you_mean;

pub struct Workbook {
    pub root: PathBuf,
    /// In order. Never empty.
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    /// The workbook's.
    pub root: PathBuf,
    /// `01-motion`.
    pub folder: String,
    pub number: u32,
    /// Also its crate's.
    pub name: String,
    pub title: String,
    /// Those that an answer may use, beside the chapter's. Without a list, all that it depends on.
    pub crates: Option<Vec<String>>,
    pub benchmarks: Vec<Benchmark>,
    entries: Vec<Entry>,
    recorded: OnceLock<Result<Recorded, InputError>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    title: String,
    crates: Option<Vec<String>>,
    section: Vec<Entry>,
    #[serde(default)]
    benchmark: Vec<Benchmark>,
}

/// A benchmark as the manifest describes it. The chapter's sketch supplies its contenders.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Benchmark {
    pub name: String,
    pub title: String,
    /// The sections that take part.
    pub sections: Vec<String>,
    /// The contenders whose times give the ratio: the peer's over ours.
    pub peer: String,
    pub ours: String,
    /// What times are given for, and what allocations are: `particle`, `tick`.
    pub item: String,
    pub round: String,
    /// The numbers of particles to run it with, if it has more than one size.
    #[serde(default)]
    pub counts: Vec<u32>,
    /// The one of them that the ratio is for, if not the last.
    pub count: Option<u32>,
    /// Has a plot show whole rounds, against a frame of this length.
    pub frame_ms: Option<f64>,
    #[serde(default)]
    pub needs_display: bool,
}

/// A section as the manifest describes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    pub title: String,
    /// What finishing it adds to the sketch.
    pub adds: String,
    pub hints: Vec<String>,
    /// What no check can judge. Only a studio section has any.
    #[serde(default)]
    pub by_eye: Vec<String>,
    /// A studio's flags for the sketch, to get the frame that `grade` shows.
    #[serde(default)]
    pub frame: Vec<String>,
    /// The functions of the libraries that are one of its gaps, finished. An answer that calls one fails.
    #[serde(default)]
    pub finished: Vec<String>,
    /// Those that its lesson says to leave out, and that would pass on some machines.
    #[serde(default)]
    pub avoid: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub chapter: &'a Chapter,
    index: usize,
}

impl Workbook {
    /// The nearest folder, from the current one upwards, that holds a workbook.
    pub fn find_root() -> Result<PathBuf> {
        let here = env::current_dir().context("the current folder cannot be read")?;
        let is_root = |folder: &&Path| {
            folder.join("chapters").is_dir() && folder.join("Cargo.toml").is_file()
        };
        let root = here.ancestors().find(is_root).map(Path::to_owned);
        root.context("there is no workbook here: go to the folder that holds chapters/")
    }

    pub fn open(root: &Path) -> Result<Self> {
        let chapters =
            chapter_folders(root)?.into_iter().map(|folder| Chapter::open(root, &folder));
        let mut chapters = chapters.collect::<Result<Vec<_>>>()?;
        ensure!(!chapters.is_empty(), "chapters/ holds no chapter");
        chapters.sort_by_key(|chapter| chapter.number);
        if let Some([one, other]) =
            chapters.windows(2).find(|pair| pair[0].number == pair[1].number)
        {
            bail!("chapters/{} and chapters/{} have the same number", one.folder, other.folder);
        }
        Ok(Self { root: root.to_owned(), chapters })
    }

    pub fn sections(&self) -> impl Iterator<Item = Section<'_>> {
        self.chapters.iter().flat_map(Chapter::sections)
    }

    /// The sections that follow `section`, then those before it.
    pub fn others(&self, section: Section<'_>) -> Vec<Section<'_>> {
        let mut sections: Vec<_> = self.sections().collect();
        let at = sections.iter().position(|&other| other == section).unwrap_or_default();
        sections.rotate_left(at);
        sections.split_off(1)
    }
}

/// Of a folder that is named as a chapter's is.
fn number_and_name(folder: &str) -> Option<(u32, &str)> {
    let (number, name) = folder.split_once('-').filter(|(_, name)| is_name(name))?;
    Some((number.parse().ok()?, name))
}

/// Names become Rust modules and crates.
pub fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

impl Chapter {
    pub fn open(root: &Path, folder: &str) -> Result<Self> {
        let Some((number, name)) = number_and_name(folder) else {
            bail!("chapters/{folder}: a chapter's folder is named like 01-motion");
        };
        let source = Source::read(root, &format!("chapters/{folder}/chapter.toml"))?;
        let Manifest { title, crates, section: entries, benchmark: benchmarks } =
            from_toml(&source)?;
        ensure!(!entries.is_empty(), "{}: there is no [[section]]", source.name);
        for (index, Entry { name, hints, .. }) in entries.iter().enumerate() {
            let cause = if !is_name(name) {
                "must be named in small letters, digits and _"
            } else if entries[..index].iter().any(|earlier| earlier.name == *name) {
                "appears twice"
            } else if hints.len() != 3 {
                "must have three `hints`"
            } else {
                continue;
            };
            let is_heading = |(_, line): &(usize, &str)| line.trim_start().starts_with("[[");
            let line =
                (1..).zip(source.text.lines()).filter(is_heading).nth(index).map(|(line, _)| line);
            bail!(InputError {
                file: source.name,
                line,
                cause: format!("the section `{name}` {cause}")
            });
        }
        let mut entrants = benchmarks.iter().flat_map(|benchmark| &benchmark.sections);
        if let Some(name) = entrants.find(|name| entries.iter().all(|entry| entry.name != **name)) {
            bail!("{}: a [[benchmark]] names `{name}`, which is no section", source.name);
        }
        let (root, folder, name) = (root.to_owned(), folder.to_owned(), name.to_owned());
        Ok(Self {
            root,
            folder,
            number,
            name,
            title,
            crates,
            benchmarks,
            entries,
            recorded: OnceLock::new(),
        })
    }

    pub fn sections(&self) -> impl Iterator<Item = Section<'_>> {
        (0..self.entries.len()).map(|index| Section { chapter: self, index })
    }

    /// The path, from the root, of one of the chapter's own files.
    pub fn file(&self, name: &str) -> String {
        format!("chapters/{}/{name}", self.folder)
    }

    pub fn fixtures(&self) -> String {
        format!("fixtures/{}", self.folder)
    }

    /// Without the private rows.
    pub fn tables(&self) -> Fixtures {
        Fixtures::read(&self.root, &self.fixtures())
    }

    pub fn read(&self, path: &str) -> Result<Source, InputError> {
        Source::read(&self.root, path)
    }

    /// Where a file of the disposable cache lies.
    pub fn cache(&self, name: &str) -> PathBuf {
        self.root.join(".workbook/cache").join(&self.name).join(name)
    }
}

impl Section<'_> {
    /// `motion/step`. Unlike its number, this never changes.
    pub fn id(self) -> String {
        format!("{}/{}", self.chapter.name, self.name)
    }

    /// `1.2`.
    pub fn number(self) -> String {
        format!("{}.{}", self.chapter.number, self.index + 1)
    }

    /// `1.2 motion/step`.
    pub fn label(self) -> String {
        format!("{} {}", self.number(), self.id())
    }

    pub fn is_studio(self) -> bool {
        !self.by_eye.is_empty()
    }

    pub fn lesson(self) -> String {
        self.chapter.file(&format!("{}.md", self.name))
    }

    pub fn exercise(self) -> String {
        format!("exercises/{}/{}.rs", self.chapter.folder, self.name)
    }

    pub fn solution(self) -> String {
        format!("solutions/{}/{}.rs", self.chapter.folder, self.name)
    }

    /// The student's file. One that cannot be read is a verdict on this section, and stops no other.
    pub fn read_exercise(self) -> Result<Source, InputError> {
        self.chapter.read(&self.exercise())
    }

    pub fn read_solution(self) -> Result<Source> {
        self.chapter.require_solutions()?;
        Ok(self.chapter.read(&self.solution())?)
    }
}

impl Deref for Section<'_> {
    type Target = Entry;

    fn deref(&self) -> &Entry {
        &self.chapter.entries[self.index]
    }
}

impl PartialEq for Section<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.chapter.number, self.index) == (other.chapter.number, other.index)
    }
}
