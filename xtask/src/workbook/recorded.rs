//! A chapter's `recorded.toml`: what a student's commands need when there is neither git nor
//! `solutions/`. `verify` writes it and holds it fresh.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use particle_formats::{Source, from_toml};
use serde::{Deserialize, Serialize};

use super::{Chapter, Section};

/// By the name of the section.
pub type Recorded = BTreeMap<String, Record>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The exercise file as it is handed out.
    pub starter: String,
    #[serde(default)]
    pub mistakes: Vec<Fingerprint>,
}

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

pub fn to_toml(recorded: &Recorded) -> Result<String> {
    let heading = "# Written by `cargo xtask verify --record`, for `reset` and for naming mistakes. Do not edit.";
    Ok(format!("{heading}\n\n{}", toml::to_string_pretty(recorded)?))
}
