//! What has been recorded of known mistakes, alone and in pairs.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A known mistake, by what it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub name: String,
    pub title: String,
    pub explanation: String,
    /// The first topic of probes in which it differs from the solution.
    pub topic: String,
    /// What it gives for that topic's probes.
    pub outputs: Vec<String>,
}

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
    /// The other way.
    pub fn read(line: &str) -> Option<Self> {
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
