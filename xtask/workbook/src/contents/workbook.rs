//! All the chapters.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    chapter::{Chapter, Section},
    members::chapter_folders,
};
use crate::system::parallel;

pub struct Workbook {
    pub root: PathBuf,
    /// In order. Never empty.
    pub chapters: Vec<Chapter>,
}

impl Workbook {
    /// The nearest folder, from the current one upwards, that holds a workbook.
    pub fn find_root() -> Result<PathBuf> {
        let here = env::current_dir().context("the current folder cannot be read")?;
        let is_root = |folder: &&Path| {
            folder.join("chapters").is_dir() && folder.join("Cargo.toml").is_file()
        };
        let root = here.ancestors().find(is_root).map(Path::to_owned);
        root.context("there is no workbook here: go to the folder that contains chapters/")
    }

    pub fn open(root: &Path) -> Result<Self> {
        let mut chapters =
            parallel::map(&chapter_folders(root)?, |folder| Chapter::open(root, folder))?;
        ensure!(!chapters.is_empty(), "chapters/ contains no chapter");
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
