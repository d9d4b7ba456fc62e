//! A section's starter and known mistakes, as its chapter has recorded them.

use anyhow::{Context, Result};
use particle_formats::{Source, mistakes::Fingerprint};
use particle_toml::from_toml;

use super::{
    chapter::{Chapter, Section},
    recorded::{Record, Recorded},
};

impl Chapter {
    pub fn recorded_file(&self) -> String {
        self.file("recorded.toml")
    }

    /// Empty for a chapter that its author has yet to record.
    pub fn recorded(&self) -> Result<&Recorded> {
        let read = || match self.root.join(self.recorded_file()).exists() {
            true => from_toml(&self.read(&self.recorded_file())?),
            false => Ok(Recorded::new()),
        };
        Ok(self.recorded.get_or_init(read).as_ref().map_err(Clone::clone)?)
    }
}

impl<'a> Section<'a> {
    pub fn record(self) -> Result<Option<&'a Record>> {
        Ok(self.chapter.recorded()?.get(&self.name))
    }

    pub fn starter(self) -> Result<&'a str> {
        let file = self.chapter.recorded_file();
        let record =
            self.record()?.with_context(|| format!("{file} has no starter for {}", self.id()))?;
        Ok(&record.starter)
    }

    /// The starter under its file's name.
    pub fn starter_source(self) -> Result<Source> {
        Ok(Source::new(&self.exercise(), self.starter()?.as_bytes()))
    }

    pub fn fingerprints(self) -> Result<&'a [Fingerprint]> {
        Ok(self.record()?.map_or(&[], |record| &record.mistakes))
    }
}
