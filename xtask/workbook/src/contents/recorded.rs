//! A chapter's `recorded.toml`: what a student's commands need when there is neither git nor
//! `solutions/`. `verify` writes it and holds it fresh.

use std::collections::BTreeMap;

use particle_formats::mistakes::Fingerprint;
use serde::{Deserialize, Serialize};

/// By the name of the section.
pub type Recorded = BTreeMap<String, Record>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The exercise file as it is handed out.
    pub starter: String,
    /// A hash of the solution, its mistakes and their combinations. While it holds, `verify` need
    /// not try the combinations and the mutants again.
    #[serde(default)]
    pub examined: String,
    #[serde(default)]
    pub mistakes: Vec<Fingerprint>,
}
