//! A chapter's `combinations.tsv`: what the probes give for two known mistakes together, and for a
//! known mistake in another function that calls the faulty one. `verify` writes it.
//!
//! It has thousands of lines, and is read at every failing verdict. So it is not TOML, and holds
//! only a digest of each output.

use anyhow::Result;
use particle_formats::mistakes::Combination;

use super::chapter::{Chapter, Section};

impl Chapter {
    pub fn combinations_file(&self) -> String {
        self.file("combinations.tsv")
    }
}

impl Section<'_> {
    /// A line that is missing or damaged only leaves two mistakes unnamed. `verify` reports it.
    pub fn combinations(self) -> Result<Vec<Combination>> {
        let (file, start) = (self.chapter.combinations_file(), format!("{}\t", self.name));
        if !self.chapter.root.join(&file).exists() {
            return Ok(Vec::new());
        }
        let source = self.chapter.read(&file)?;
        Ok(source
            .text
            .lines()
            .filter_map(|line| Combination::read(line.strip_prefix(&start)?))
            .collect())
    }
}
