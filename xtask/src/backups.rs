//! Replacing a student's file without losing what was in it.
//!
//! A backup is the file's bytes under the next free number, in `.workbook/backups/CHAPTER/SECTION/`.
//! It is on the disk before the file is touched, and nothing ever changes or removes it.

use std::{
    fs::{self, File},
    io::ErrorKind,
    path::PathBuf,
};

use anyhow::{Context, Result};
use particle_formats::decode;
use workbook::contents::Section;
use workbook::system::files;

pub struct Backups<'a> {
    section: Section<'a>,
    folder: PathBuf,
    /// Held to the end, so that two harnesses take turns.
    _lock: File,
}

#[derive(Clone)]
pub struct Backup {
    number: u64,
    /// From the root.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl<'a> Backups<'a> {
    pub fn open(section: Section<'a>) -> Result<Self> {
        let folder = section.chapter.root.join(Self::place(section));
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(".lock")));
        let lock = lock.with_context(|| {
            format!("nothing was changed: cannot write in {}", Self::place(section))
        })?;
        // Where files cannot be locked, numbers that are never reused still keep every backup.
        let _ = lock.lock();
        Ok(Self { section, folder, _lock: lock })
    }

    fn place(section: Section<'_>) -> String {
        format!(".workbook/backups/{}", section.id())
    }

    /// Oldest first.
    pub fn all(&self) -> Result<Vec<Backup>> {
        let mut backups = Vec::new();
        for file in files::entries(&self.folder) {
            let name = files::name(&file);
            if let Some(Ok(number)) = name.strip_suffix(self.section.ending()).map(str::parse) {
                let path = format!("{}/{name}", Self::place(self.section));
                let bytes = fs::read(file).with_context(|| format!("cannot read {path}"))?;
                backups.push(Backup { number, path, bytes });
            }
        }
        backups.sort_by_key(|backup| backup.number);
        Ok(backups)
    }

    /// What the exercise file holds, unless it is missing or just the starter.
    pub fn work(&self) -> Result<Option<Vec<u8>>> {
        let exercise = self.section.exercise();
        match fs::read(self.section.chapter.root.join(&exercise)) {
            Ok(bytes) => Ok((decode(&bytes) != self.section.starter()?).then_some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => {
                Err(error).context(format!("nothing was changed: cannot read {exercise}"))
            }
        }
    }

    /// Puts `bytes` in the exercise file, and says where the work that was in it is kept.
    /// Work that is in one of `enough` gets no further backup.
    pub fn replace(&self, bytes: &[u8], enough: &[Backup]) -> Result<Option<String>> {
        let exercise = self.section.exercise();
        let path = self.section.chapter.root.join(&exercise);
        // A link stays a link: what it leads to is replaced.
        let path = fs::canonicalize(&path).unwrap_or(path);
        let folder = path.parent().unwrap_or(&path);
        let unwritten = || format!("nothing was changed: cannot write {exercise}");
        let draft = files::draft(folder, bytes).with_context(unwritten)?;
        draft.as_file().sync_all().with_context(unwritten)?;
        if let Ok(metadata) = fs::metadata(&path) {
            // Some drives have no permissions to keep.
            let _ = draft.as_file().set_permissions(metadata.permissions());
        }

        // An editor may save while the backup is being written, and that is work too.
        let (mut seen, mut kept) = (None, None);
        while let Some(work) = self.work()?.filter(|work| seen.as_ref() != Some(work)) {
            kept = Some(match enough.iter().rfind(|backup| backup.bytes == work) {
                Some(backup) => backup.path.clone(),
                None => self.keep(&work).context("nothing was changed: cannot write a backup")?,
            });
            seen = Some(work);
        }
        draft.persist(&path).map_err(|error| error.error).with_context(unwritten)?;
        Ok(kept)
    }

    fn keep(&self, work: &[u8]) -> Result<String> {
        let mut draft = files::draft(&self.folder, work)?;
        draft.as_file().sync_all()?;
        let mut number = self.all()?.last().map_or(0, |newest| newest.number);
        loop {
            number += 1;
            let name = format!("{number:04}{}", self.section.ending());
            match draft.persist_noclobber(self.folder.join(&name)) {
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
                Err(failure) => return Err(failure.error.into()),
                Ok(_) => {
                    self.folder.ancestors().take(5).for_each(files::sync_folder);
                    return Ok(format!("{}/{name}", Self::place(self.section)));
                }
            }
        }
    }
}
