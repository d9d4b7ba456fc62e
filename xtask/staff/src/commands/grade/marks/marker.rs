//! Judges answers that are not the user's own, and remembers what it found.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use particle_formats::{Source, report::Status};
use serde::{Deserialize, Serialize};
use workbook::build;
use workbook::contents::Section;
use workbook::judge::{Verdict, judge_under, words::in_full};
use workbook::system::{console::printable, files};

use super::rubric::Rubric;
use crate::sandbox::Confinement;

const LONGEST_VERDICT: usize = 6000;

/// What a submission has for one section.
pub enum Answer {
    Found(Source),
    Missing,
    /// With the reason.
    Refused(String),
}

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
    /// What there is to say beyond the standing.
    pub reason: String,
    /// The verdict on a private case that it fails, for the instructor alone.
    pub private: Option<String>,
    /// The checks that count for a part of the points, and all checks.
    pub credit: Option<(usize, usize)>,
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
        Self { standing, mistake: None, reason, private: None, credit: None }
    }

    fn of(section: Section<'_>, verdict: Verdict) -> Self {
        let reason = if verdict.passes() { String::new() } else { explanation(section, &verdict) };
        Self {
            credit: (!verdict.breaks_a_rule())
                .then(|| (verdict.checks_passed(), verdict.checks.len())),
            mistake: verdict.mistakes.shown.map(|mistake| mistake.name),
            ..Self::plain(Standing::Judged(verdict.status), &without_own_paths(section, reason))
        }
    }

    /// Once an answer has seen a private case, anything that it does may tell of it: its output,
    /// its panic, even the way in which it ends. So the student learns only that it failed, and all
    /// private cases count as one check more than the `public` ones.
    fn of_private(section: Section<'_>, verdict: &Verdict, public: usize) -> Self {
        let property = verdict.telling_check().filter(|check| check.name.is_generated());
        let property =
            property.map(|check| format!(" It belongs to the check \"{}\".", check.name.name));
        let reason = format!(
            "It passes all the cases that you have, but fails a private case, which is not shown.{}\n\
             Read the task again, and look for an input that your code does not handle.",
            property.unwrap_or_default()
        );
        let private = Self::plain(Standing::Refused, &explanation(section, verdict)).reason;
        Self {
            private: Some(private),
            credit: Some((public, public + 1)),
            ..Self::plain(Standing::Judged(Status::Failed), &reason)
        }
    }
}

/// A verdict without its headline, which would only repeat the standing.
fn explanation(section: Section<'_>, verdict: &Verdict) -> String {
    let words = strip_str(&in_full(section, verdict)).to_string();
    textwrap::dedent(words.split_once("\n\n").map_or("", |(_, rest)| rest))
}

/// rustc and panics name a library's file by its whole path, which is the instructor's.
fn without_own_paths(section: Section<'_>, text: String) -> String {
    let tools =
        ["CARGO_HOME", "RUSTUP_HOME"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let folders = [section.chapter.root.clone()].into_iter().chain(tools).chain(env::home_dir());
    let folders = folders.filter(|folder| folder.parent().is_some());
    folders.fold(text, |text, folder| text.replace(&*folder.join("").to_string_lossy(), "…/"))
}

pub struct Marker {
    pub guard: Confinement,
    seed: u64,
    /// Where results are kept, by a digest of all that they depend on.
    pub store: PathBuf,
    /// Of this code, the checks, the tables, the seed and the guard.
    conditions: u64,
}

impl Marker {
    pub fn new(rubric: &Rubric<'_>, guard: Confinement, store: PathBuf) -> Self {
        let mut hasher = DefaultHasher::new();
        let own = build::stamp_of(&rubric.workbook.root, &["xtask/staff/src"]);
        (rubric.seed, guard.words(), own).hash(&mut hasher);
        for chapter in &rubric.chapters {
            let tables = chapter.tables().with_private(&chapter.root);
            (build::fresh_stamp(chapter), tables).hash(&mut hasher);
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

    pub fn is_unstarted(&self, section: Section<'_>, source: &Source) -> Result<bool> {
        let (mark, _) = self.mark(section, &Answer::Found(source.clone()))?;
        Ok(mark.standing == Standing::Judged(Status::NotStarted))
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
        let (public, private) = judge_under(&self.guard, section, source, self.seed)?;
        let has_stalled = private.as_ref().unwrap_or(&public).has_stalled;
        let mark = match private {
            Some(private) => Mark::of_private(section, &private, public.checks.len()),
            None => Mark::of(section, public),
        };
        if !has_stalled {
            files::replace(&place, &serde_json::to_vec(&mark)?)
                .with_context(|| format!("cannot write in {}", self.store.display()))?;
        }
        Ok((mark, true))
    }
}
