//! Judges answers that are not the user's own, and remembers what it found.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use particle_formats::{Source, report::Status};
use serde::{Deserialize, Serialize};

use super::{rubric::Rubric, submission::Answer};
use crate::{
    build,
    console::printable,
    files,
    guard::Guard,
    judge::{Verdict, judge_under},
    progress,
    render::verdict::in_full,
    workbook::Section,
};

const LONGEST_VERDICT: usize = 6000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Judged(Status),
    Missing,
    /// There was something, which could not be taken as the answer.
    Refused,
}

/// How one student did in one section.
#[derive(Serialize, Deserialize)]
pub struct Mark {
    pub standing: Standing,
    /// The name of a known mistake.
    pub mistake: Option<String>,
    /// Finished versions that the answer calls.
    pub borrowed: Vec<String>,
    /// What there is to say beyond the standing.
    pub reason: String,
}

impl Standing {
    pub fn passes(self) -> bool {
        self == Self::Judged(Status::Passed)
    }

    pub fn words(self) -> String {
        match self {
            Self::Judged(status) => status.to_string(),
            Self::Missing => "missing".to_owned(),
            Self::Refused => "not graded".to_owned(),
        }
    }
}

impl Mark {
    pub fn plain(standing: Standing, reason: &str) -> Self {
        let reason = printable(&reason.chars().take(LONGEST_VERDICT).collect::<String>());
        Self { standing, mistake: None, borrowed: Vec::new(), reason }
    }

    fn of(section: Section<'_>, verdict: Verdict) -> Self {
        let words = strip_str(&in_full(section, &verdict)).to_string();
        // Its headline would only repeat the standing.
        let reason =
            words.split_once("\n\n").filter(|_| !verdict.passes()).map_or("", |(_, rest)| rest);
        Self {
            mistake: verdict.mistake.map(|mistake| mistake.name),
            borrowed: verdict.borrowed,
            ..Self::plain(Standing::Judged(verdict.status), &textwrap::dedent(reason))
        }
    }

    pub fn flag(&self) -> Option<String> {
        let calls = self.borrowed.join(", ");
        (!calls.is_empty()).then(|| format!("It calls the library's finished {calls}. The instructor decides whether that counts."))
    }
}

pub struct Marker {
    pub guard: Guard,
    seed: u64,
    /// Where results are kept, by a digest of all that they depend on.
    store: PathBuf,
    /// Of the checks, the tables, the seed and the guard.
    conditions: u64,
}

impl Marker {
    pub fn new(rubric: &Rubric<'_>, guard: Guard, store: PathBuf) -> Self {
        let mut hasher = DefaultHasher::new();
        (rubric.seed, guard.is_sandbox()).hash(&mut hasher);
        for chapter in &rubric.chapters {
            (build::fresh_stamp(chapter), progress::fixtures(chapter)).hash(&mut hasher);
        }
        Self { guard, seed: rubric.seed, store, conditions: hasher.finish() }
    }

    /// Where a result that depends on `sources` is kept. So equal answers get equal marks.
    pub fn place<'a>(
        &self,
        sources: impl IntoIterator<Item = &'a Source>,
        ending: &str,
    ) -> PathBuf {
        let mut digest = sha1_smol::Sha1::from(self.conditions.to_le_bytes());
        for Source { name, text } in sources {
            digest.update(format!("{name} {}\n{text}", text.len()).as_bytes());
        }
        self.store.join(format!("{}.{ending}", digest.digest()))
    }

    /// The mark, and whether it took any work.
    pub fn mark(&self, section: Section<'_>, answer: &Answer) -> Result<(Mark, bool)> {
        let plain = |standing, reason: &str| Ok((Mark::plain(standing, reason), false));
        let source = match answer {
            Answer::Missing => {
                return plain(
                    Standing::Missing,
                    &format!("The submission has no {}.", section.exercise()),
                );
            }
            Answer::Refused(why) => return plain(Standing::Refused, why),
            Answer::Found(source) if source.text == section.starter()? => {
                return plain(Standing::Judged(Status::NotStarted), "It is still the starter.");
            }
            Answer::Found(source) => source,
        };
        let place = self.place([source], "json");
        if let Some(mark) =
            fs::read(&place).ok().and_then(|json| serde_json::from_slice(&json).ok())
        {
            return Ok((mark, false));
        }
        let verdict = judge_under(&self.guard, section, source, self.seed)?;
        let has_stalled = verdict.has_stalled;
        let mark = Mark::of(section, verdict);
        if !has_stalled {
            files::replace(&place, &serde_json::to_vec(&mark)?)
                .with_context(|| format!("cannot write in {}", self.store.display()))?;
        }
        Ok((mark, true))
    }
}

/// An error unless the section's starter gets the verdict that it should.
pub fn try_starter(guard: &Guard, section: Section<'_>) -> Result<()> {
    let starter = Source::new(&section.exercise(), section.starter()?.as_bytes());
    let verdict = judge_under(guard, section, &starter, crate::judge::DEFAULT_SEED)?;
    anyhow::ensure!(
        verdict.status == Status::NotStarted,
        "the starter's verdict is\n{}",
        in_full(section, &verdict)
    );
    Ok(())
}
