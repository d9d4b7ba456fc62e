//! What an update will do, from three versions of each file: as it was handed out, as the student
//! has it, and as it comes.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::ErrorKind,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use particle_formats::{Source, decode};
use workbook::contents::{Chapter, inventory::digest, members::Members};
use workbook::system::files::Files;

use super::{readme::with_chapters_of, unfinished};

#[derive(Default)]
pub struct Plan {
    pub writes: Files,
    pub removals: Vec<String>,
    /// The student's changes to files that are not exercises, and must be replaced.
    pub set_aside: Files,
    /// For the inventory afterwards.
    pub digests: BTreeMap<String, String>,
    pub new_chapters: BTreeSet<String>,
    /// Exercises whose starter has changed: those that were untouched, and those with work in them.
    pub renewed: Vec<String>,
    pub outdated: Vec<String>,
    /// Each file that was looked at, as it then was.
    seen: BTreeMap<String, Option<Vec<u8>>>,
}

fn read(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    match fs::read(unfinished::place(root, path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {path}")),
    }
}

/// `01-motion`, for a file of that chapter.
fn chapter_of(path: &str) -> Option<&str> {
    path.split('/').nth(1).filter(|folder| folder.starts_with(|first: char| first.is_ascii_digit()))
}

impl Plan {
    pub fn new(
        root: &Path,
        handed_out: BTreeMap<String, String>,
        mut incoming: Files,
    ) -> Result<Self> {
        if let Some((new, old)) = incoming.get_mut("README.md").zip(read(root, "README.md")?) {
            *new = with_chapters_of(&decode(new), &decode(&old)).into();
        }
        if let Some(new) = incoming.get_mut("Cargo.toml") {
            let mut members = Members::parse(Source::new("Cargo.toml", new))?;
            let own = Members::read(root).map(|own| own.chapters()).unwrap_or_default();
            members.paths.extend(own.iter().map(|folder| format!("chapters/{folder}")));
            *new = members.manifest().into();
        }
        let chapters = |paths: Vec<&String>| -> BTreeSet<String> {
            paths.into_iter().filter_map(|path| chapter_of(path)).map(String::from).collect()
        };
        let (had, comes) =
            (chapters(handed_out.keys().collect()), chapters(incoming.keys().collect()));
        let number = |folder: &str| folder.split('-').next().map(String::from);
        let mut plan = Self { new_chapters: &comes - &had, ..Self::default() };
        for new in &plan.new_chapters {
            if let Some(old) = had.iter().find(|old| number(old) == number(new)) {
                anyhow::bail!(
                    "the new handout has chapters/{new}, but this workbook has chapters/{old} with the same number"
                );
            }
        }
        // A handout of other chapters says nothing of these, or of the libraries that come with them.
        let kept: Vec<_> =
            had.difference(&comes).flat_map(|one| Chapter::open(root, one)).collect();
        for (path, was) in handed_out.iter().filter(|(path, _)| !incoming.contains_key(*path)) {
            let is_dropped = chapter_of(path).is_none_or(|folder| comes.contains(folder))
                && !kept.iter().any(|chapter| chapter.has_library_at(path));
            if !is_dropped {
                plan.digests.insert(path.clone(), was.clone());
            } else if !path.contains("..")
                && plan.look(root, path)?.is_some_and(|own| digest(&own) == *was)
            {
                plan.removals.push(path.clone());
            }
        }
        for (path, bytes) in incoming {
            let was = handed_out.get(&path);
            plan.take(root, path, bytes, was)?;
        }
        Ok(plan)
    }

    fn take(
        &mut self,
        root: &Path,
        mut path: String,
        bytes: Vec<u8>,
        was: Option<&String>,
    ) -> Result<()> {
        let (comes, mut own) = (digest(&bytes), self.look(root, &path)?);
        let is = own.as_deref().map(digest);
        let is_exercise = path.to_lowercase().starts_with("exercises/");
        self.digests.insert(path.clone(), comes.clone());
        match is.as_ref() {
            None => {}
            Some(is) if *is == comes => return Ok(()),
            Some(is) if Some(is) == was => {
                self.renewed.extend(is_exercise.then(|| path.clone()));
                own = None;
            }
            // Nothing new has come. But a recording is no text to edit, so it has been damaged.
            Some(_) if was == Some(&comes) && !path.ends_with(".zip") => return Ok(()),
            Some(_) if is_exercise => {
                self.outdated.push(path.clone());
                path += ".new";
                own = self
                    .look(root, &path)?
                    .filter(|own| digest(own) != comes && Some(&digest(own)) != was);
            }
            Some(_) => {}
        }
        // Cargo rewrites its lock file whenever it likes.
        self.set_aside.extend(own.filter(|_| path != "Cargo.lock").map(|own| (path.clone(), own)));
        self.writes.insert(path, bytes);
        Ok(())
    }

    fn look(&mut self, root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
        let own = read(root, path)?;
        self.seen.insert(path.to_owned(), own.clone());
        Ok(own)
    }

    /// A line for each file, but for those of new chapters.
    pub fn changes(&self) -> Vec<String> {
        let is_of_a_new_chapter =
            |path: &str| chapter_of(path).is_some_and(|folder| self.new_chapters.contains(folder));
        let written = self.writes.keys().filter(|path| !is_of_a_new_chapter(path)).map(|path| {
            format!("{} {path}", if self.seen[path].is_some() { "Changed:" } else { "Added:" })
        });
        written.chain(self.removals.iter().map(|path| format!("Removed: {path}"))).collect()
    }

    /// An editor may have saved since the plan was made.
    pub fn ensure_current(&self, root: &Path) -> Result<()> {
        for path in self.writes.keys().chain(&self.removals) {
            ensure!(
                read(root, path)? == self.seen[path],
                "nothing was changed: {path} was saved during the update. Run this again"
            );
        }
        Ok(())
    }
}
