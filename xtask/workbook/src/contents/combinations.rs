//! A chapter's `combinations.tsv`: what the probes give for two known mistakes together, and for a
//! known mistake in another function that calls the faulty one. `verify` writes it.
//!
//! It has thousands of lines, and is read at every failing verdict. So it is not TOML, and holds
//! only a digest of each output.

use std::fmt;

use anyhow::Result;

use super::chapter::{Chapter, Section};

#[derive(Clone)]
pub struct Combination {
    pub topic: String,
    pub digest: Digest,
    /// Of known mistakes. The one that fails an earlier case comes first.
    pub names: Vec<String>,
}

/// Some outputs in brief. A hash alone would not overlook the rounding of their floats.
#[derive(Clone, Copy)]
pub struct Digest {
    /// Of everything but the floats.
    pub hash: u32,
    /// Of the floats, with two sets of weights.
    pub sums: [f64; 2],
}

/// Its line in the file, after the section's name.
impl fmt::Display for Combination {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { topic, digest: Digest { hash, sums: [one, other] }, names } = self;
        write!(formatter, "{topic}\t{}\t{hash:08x}\t{one:.5}\t{other:.5}", names.join(" "))
    }
}

impl Combination {
    fn read(line: &str) -> Option<Self> {
        let mut cells = line.split('\t');
        let (topic, names) = (cells.next()?.to_owned(), cells.next()?);
        let hash = u32::from_str_radix(cells.next()?, 16).ok()?;
        let sums = [cells.next()?.parse().ok()?, cells.next()?.parse().ok()?];
        Some(Self {
            topic,
            digest: Digest { hash, sums },
            names: names.split(' ').map(String::from).collect(),
        })
    }
}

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
