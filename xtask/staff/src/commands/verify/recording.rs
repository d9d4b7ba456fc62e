//! Writes a chapter's `recorded.toml` and `combinations.tsv`, and says whether they are up to date.

use anyhow::{Context, Result};
use particle_formats::mistakes::{Catalogue, Combination, is_same_digest, same_outputs};
use sha1_smol::Sha1;
use workbook::contents::{
    Chapter, Section,
    recorded::{Record, Recorded},
};
use workbook::system::files;

const WRITTEN_BY: &str = "# Written by `cargo xtask verify --record`";

/// All that is recorded of one section.
pub struct Recording {
    pub record: Record,
    combinations: Vec<Combination>,
}

impl Recording {
    pub fn new(
        section: Section<'_>,
        mut record: Record,
        combinations: Vec<Combination>,
    ) -> Result<Self> {
        let solution = section.read_solution()?.text;
        let mut hash = Sha1::from(&solution);
        for mistake in section.mistakes()? {
            for way in mistake.variants().chain([mistake.clone()]) {
                hash.update(way.apply(&solution).unwrap_or_default().as_bytes());
            }
        }
        combinations.iter().for_each(|one| hash.update(one.to_string().as_bytes()));
        record.examined = format!("{:.12}", hash.digest().to_string());
        Ok(Self { record, combinations })
    }

    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue { mistakes: &self.record.mistakes, combinations: &self.combinations }
    }

    /// Whether nothing has changed since the section's pairs and mutants were last tried.
    pub fn is_examined(&self, section: Section<'_>) -> bool {
        let stored = section.record().ok().flatten();
        stored.is_some_and(|stored| {
            stored.examined == self.record.examined && self.behaves_as(stored)
        })
    }

    /// Another platform's rounding makes no difference.
    fn behaves_as(&self, stored: &Record) -> bool {
        let mut both = self.record.mistakes.iter().zip(&stored.mistakes);
        self.record.mistakes.len() == stored.mistakes.len()
            && both.all(|(own, stored)| {
                (&own.name, &own.topic) == (&stored.name, &stored.topic)
                    && same_outputs(&own.outputs, &stored.outputs)
            })
    }

    fn is_stored(&self, section: Section<'_>) -> Option<bool> {
        let (stored, combinations) = (section.record().ok()??, section.combinations().ok()?);

        let mut texts = self.record.mistakes.iter().zip(&stored.mistakes);
        let is_same = |(one, other): (&Combination, &Combination)| {
            (&one.topic, &one.names) == (&other.topic, &other.names)
                && is_same_digest(one.digest, other.digest)
        };
        Some(
            has_same_sources(section)
                && self.record.starter == stored.starter
                && self.behaves_as(stored)
                && texts.all(|(one, other)| {
                    (&one.title, &one.explanation) == (&other.title, &other.explanation)
                })
                && self.combinations.len() == combinations.len()
                && self.combinations.iter().zip(&combinations).all(is_same),
        )
    }
}

/// Whether the solution, its mistakes and their combinations are those that were recorded.
pub fn has_same_sources(section: Section<'_>) -> bool {
    let compare = || {
        let stored = section.record().ok()??;
        let again = Recording::new(section, stored.clone(), section.combinations().ok()?).ok()?;
        Some(again.record.examined == stored.examined)
    };
    compare() == Some(true)
}

/// `fresh` has a recording for each section, in order.
pub fn is_stored(chapter: &Chapter, fresh: &[Recording]) -> bool {
    chapter.recorded().is_ok_and(|stored| stored.len() == fresh.len())
        && chapter
            .sections()
            .zip(fresh)
            .all(|(section, fresh)| fresh.is_stored(section) == Some(true))
}

pub fn store(chapter: &Chapter, fresh: Vec<Recording>) -> Result<()> {
    let (mut records, mut lines) = (Recorded::new(), String::new());
    for (section, Recording { record, combinations }) in chapter.sections().zip(fresh) {
        lines.extend(combinations.iter().map(|one| format!("{}\t{one}\n", section.name)));
        records.insert(section.name.clone(), record);
    }
    let records = toml::to_string_pretty(&records)?;
    let write = |file: String, purpose: &str, text: &str| {
        let text = format!("{WRITTEN_BY}, {purpose}. Do not edit.\n\n{text}");
        files::replace(&chapter.root.join(&file), text.as_bytes())
            .with_context(|| format!("cannot write {file}"))
    };
    write(chapter.combinations_file(), "for naming two mistakes in one answer", &lines)?;
    write(chapter.recorded_file(), "for `reset` and for naming mistakes", &records)
}
