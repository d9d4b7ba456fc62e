//! The folder that `grade` writes to. Reports are drafted apart, and those that they replace are kept.

use std::{
    fs::{self, File, TryLockError},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use workbook::system::{files, new_folder::ensure_free};

pub const GRADES: &str = "grades.csv";
pub const JUNIT: &str = "junit.xml";
pub const PAGE: &str = "class.html";
pub const ANONYMOUS_PAGE: &str = "class-anonymous.html";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK_ZIP: &str = "feedback.zip";
pub const PRIVATE_CASES: &str = "private-cases.txt";
const FEEDBACK: &str = "feedback";
/// The grades come first: if a spreadsheet holds them open, nothing has moved yet.
const REPORTS: [&str; 8] =
    [GRADES, GRADEBOOK, JUNIT, PAGE, ANONYMOUS_PAGE, PRIVATE_CASES, FEEDBACK_ZIP, FEEDBACK];
const EARLIER: &str = "earlier";
/// What lets a run go on where another stopped.
const STORE: &str = ".grading";

pub struct Output {
    folder: PathBuf,
    pub store: PathBuf,
    /// Where to write the reports.
    pub drafts: PathBuf,
    _lock: File,
}

/// Refuses a folder that holds anything, unless `grade` has written there.
pub fn ensure_usable(folder: &Path) -> Result<()> {
    let begins_with = |name: &str, words: &str| {
        let mut start = Vec::new();
        let read =
            File::open(folder.join(name)).and_then(|file| file.take(400).read_to_end(&mut start));
        read.is_ok() && String::from_utf8_lossy(&start).contains(words)
    };
    let is_ours = folder.join(STORE).is_dir()
        || begins_with(GRADES, "max_score")
        || [JUNIT, PAGE].iter().any(|name| begins_with(name, "Particle Workbook"))
        || matches!(&files::entries(folder)[..], [only] if only.ends_with(FEEDBACK) || only.ends_with(EARLIER));
    match is_ours {
        true => Ok(()),
        false => {
            ensure_free(folder).context("--out must be new, empty, or from an earlier `grade`")
        }
    }
}

impl Output {
    pub fn open(folder: &Path) -> Result<Self> {
        let store = folder.join(STORE);
        let (drafts, unwritten) =
            (store.join("drafts"), || format!("cannot write in {}", store.display()));
        let lock = fs::create_dir_all(&store).and_then(|()| File::create(store.join("lock")));
        let lock = lock.with_context(unwritten)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another `grade` is writing to the same folder");
        }
        if drafts.exists() {
            fs::remove_dir_all(&drafts).with_context(unwritten)?;
        }
        fs::create_dir_all(drafts.join(FEEDBACK)).with_context(unwritten)?;
        Ok(Self { folder: folder.to_owned(), store, drafts, _lock: lock })
    }

    /// Puts the drafts in place. Gives the folder to which other reports were moved, if there were any.
    pub fn publish(&self) -> Result<Option<PathBuf>> {
        let Self { folder, drafts, .. } = self;
        if REPORTS.iter().all(|name| is_same(&folder.join(name), &drafts.join(name))) {
            return Ok(None);
        }
        let mut places = (1..).map(|number| folder.join(EARLIER).join(format!("{number:04}")));
        let earlier =
            places.find(|place| files::entries(place).is_empty()).expect("some number is free");
        for (from, to) in [(folder, &earlier), (drafts, folder)] {
            for name in REPORTS.iter().filter(|name| from.join(name).exists()) {
                let moved = fs::create_dir_all(to)
                    .and_then(|()| fs::rename(from.join(name), to.join(name)));
                moved.with_context(|| {
                    let file = from.join(name);
                    format!(
                        "cannot move {}. Close any program that has it open, and run this again",
                        file.display()
                    )
                })?;
            }
        }
        Ok(earlier.exists().then_some(earlier))
    }
}

/// Of two files, or two folders.
fn is_same(one: &Path, other: &Path) -> bool {
    if !one.is_dir() {
        return one.exists() == other.exists() && fs::read(one).ok() == fs::read(other).ok();
    }
    let entries = [one, other].into_iter().flat_map(files::entries);
    entries
        .map(|entry| files::name(&entry))
        .all(|name| is_same(&one.join(&name), &other.join(&name)))
}
