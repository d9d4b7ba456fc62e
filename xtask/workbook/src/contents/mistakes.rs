//! Known mistakes as their author writes them: edits of a solution, in `mistakes.toml` beside it.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use particle_formats::Source;
use particle_toml::from_toml;
use serde::Deserialize;

use super::{
    chapter::{Chapter, Section},
    select::did_you_mean,
};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub name: String,
    /// Follows "a known mistake:".
    pub title: String,
    pub explanation: String,
    /// Find and replace, in order.
    edits: Vec<(String, String)>,
    /// Other edits, each of which makes the same mistake in another way or in another place.
    #[serde(default)]
    also: Vec<Vec<(String, String)>>,
}

impl Chapter {
    pub fn mistakes_file(&self) -> String {
        format!("solutions/{}/mistakes.toml", self.folder)
    }
}

impl Section<'_> {
    pub fn mistakes(self) -> Result<Vec<Mistake>> {
        self.chapter.require_solutions()?;
        let source = self.chapter.read(&self.chapter.mistakes_file())?;
        let mut all: BTreeMap<String, Vec<Mistake>> = from_toml(&source)?;
        let sections: Vec<_> =
            self.chapter.entries.iter().map(|entry| entry.name.as_str()).collect();
        if let Some(stray) = all.keys().find(|key| !sections.contains(&key.as_str())) {
            bail!(
                "{}: `{stray}` is not a section: {}",
                source.name,
                did_you_mean(stray, &sections)
            );
        }
        Ok(all.remove(&self.name).unwrap_or_default())
    }

    pub fn mistake_named(self, name: &str) -> Result<Mistake> {
        let mistakes = self.mistakes()?;
        let found = mistakes.iter().find(|mistake| mistake.name.eq_ignore_ascii_case(name));
        found.cloned().ok_or_else(|| {
            let names: Vec<_> = mistakes.iter().map(|mistake| mistake.name.as_str()).collect();
            anyhow!("{} has no known mistake `{name}`: {}", self.id(), did_you_mean(name, &names))
        })
    }
}

impl Mistake {
    pub fn variants(&self) -> impl Iterator<Item = Self> {
        self.also.iter().map(|edits| Self {
            edits: edits.clone(),
            also: Vec::new(),
            ..self.clone()
        })
    }

    /// The section's solution, with this mistake in it.
    pub fn source(&self, section: Section<'_>) -> Result<Source> {
        let mut source = section.read_solution()?;
        source.text = self.apply(&source.text).map_err(|(find, matches)| {
            anyhow!(
                "{}: `{}` looks for {find:?}, which appears in {} {matches} times, but must appear exactly once",
                section.chapter.mistakes_file(),
                self.name,
                source.name,
            )
        })?;
        Ok(source)
    }

    /// `text` after the edits. Or else what one of them looks for, and how often that appears.
    pub fn apply(&self, text: &str) -> Result<String, (&str, usize)> {
        self.edits.iter().try_fold(text.to_owned(), |text, (find, replacement)| {
            match text.matches(find).count() {
                1 => Ok(text.replace(find, replacement)),
                matches => Err((find.as_str(), matches)),
            }
        })
    }
}
