//! How far the student has got. What is stored only saves time: it holds while the file, the
//! checks and the fixtures are what they were, and can be deleted at any moment.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use anyhow::Result;
use particle_formats::{Fixtures, InputError, Source, report::Status};
use serde::{Deserialize, Serialize};

use super::{
    candidate::{DEFAULT_SEED, judge, unexplained},
    cases::Cases,
    own_tests, table_check,
    verdict::Verdict,
};
use crate::{
    build,
    contents::{Chapter, Language, Section, Workbook},
    rust::{self, diagnostics::CompileErrors},
    system::{files, parallel},
};

/// As much of a verdict as is stored.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub status: Status,
    /// See [`Verdict::stopped_on`].
    pub stopped_on: Option<String>,
}

impl Summary {
    pub fn of(verdict: &Verdict) -> Self {
        Self { status: verdict.status, stopped_on: verdict.stopped_on() }
    }
}

impl From<Status> for Summary {
    fn from(status: Status) -> Self {
        Self { status, stopped_on: None }
    }
}

/// A student's file as it was at one moment.
pub struct Attempt<'a> {
    section: Section<'a>,
    pub source: Result<Source, InputError>,
    digest: u64,
}

impl<'a> Attempt<'a> {
    pub fn read(section: Section<'a>) -> Self {
        let (source, mut hasher) = (section.read_exercise(), DefaultHasher::new());
        (source.as_ref().ok().map(|source| &source.text), build::stamp(section.chapter))
            .hash(&mut hasher);
        fixtures(section.chapter).hash(&mut hasher);
        Self { section, source, digest: hasher.finish() }
    }

    pub fn judge(&self, seed: u64) -> Result<Verdict> {
        let mut verdict = match &self.source {
            Ok(source) => judge(self.section, source, seed)?,
            Err(error) => self.unreadable(error),
        };
        table_check::blame(self.section, &verdict, seed)?;
        self.store(&verdict)?;
        if let Ok(source) = &self.source
            && verdict.can_run()
            && self.section.language() == Language::Rust
            && rust::has_tests(&source.text)
        {
            verdict.own_tests = Some(own_tests::run(self.section, source)?);
        }
        Ok(verdict)
    }

    /// The inner error is the verdict of an answer that cannot be run.
    pub fn cases(&self, seed: u64) -> Result<Result<Cases<'a>, Verdict>> {
        match &self.source {
            Ok(source) => Cases::of(self.section, source, seed),
            Err(error) => Ok(Err(self.unreadable(error))),
        }
    }

    fn unreadable(&self, error: &InputError) -> Verdict {
        let mend = format!("`cargo xtask reset {}` restores the starter", self.section.number());
        Verdict::uncompiled(CompileErrors::saying(format!("{error}\n{mend}")))
    }

    /// The status, if it can be told without running anything.
    pub fn known_status(&self) -> Result<Option<Status>> {
        Ok(self.known()?.map(|summary| summary.status))
    }

    pub fn known(&self) -> Result<Option<Summary>> {
        let stored = fs::read_to_string(self.entry())
            .ok()
            .and_then(|json| serde_json::from_str::<(u64, _)>(&json).ok());
        if let Some((_, summary)) = stored.filter(|(digest, _)| *digest == self.digest) {
            return Ok(Some(summary));
        }
        let both = self.source.as_ref().ok().zip(self.section.record()?);
        Ok(both
            .filter(|(source, record)| source.text == record.starter)
            .map(|_| Status::NotStarted.into()))
    }

    pub fn status(&self) -> Result<Status> {
        Ok(self.summary()?.status)
    }

    pub fn summary(&self) -> Result<Summary> {
        if let Some(summary) = self.known()? {
            return Ok(summary);
        }
        let Ok(source) = &self.source else { return Ok(Status::CompileError.into()) };
        let verdict = unexplained(self.section, source)?;
        table_check::blame(self.section, &verdict, DEFAULT_SEED)?;
        self.store(&verdict)?;
        Ok(Summary::of(&verdict))
    }

    fn store(&self, verdict: &Verdict) -> Result<()> {
        if !verdict.has_stalled {
            let json = serde_json::to_vec(&(self.digest, Summary::of(verdict)))?;
            // A cache that cannot be written costs only time.
            let _ = files::replace(&self.entry(), &json);
        }
        Ok(())
    }

    fn entry(&self) -> PathBuf {
        self.section.chapter.cache(&format!("{}.status", self.section.name))
    }
}

/// The bytes of the tables that a chapter's checks may read.
pub fn fixtures(chapter: &Chapter) -> Vec<Option<Vec<u8>>> {
    let folder = chapter.root.join(chapter.fixtures());
    Fixtures::names_in(&folder).iter().map(|name| fs::read(folder.join(name)).ok()).collect()
}

pub fn statuses(sections: &[Section<'_>]) -> Result<Vec<Status>> {
    parallel::map(sections, |&section| Attempt::read(section).status())
}

pub fn first_unpassed<'a>(
    sections: impl IntoIterator<Item = Section<'a>>,
) -> Result<Option<Section<'a>>> {
    for section in sections {
        if Attempt::read(section).status()? != Status::Passed {
            return Ok(Some(section));
        }
    }
    Ok(None)
}

/// Judges a section. Meanwhile, another core reads the recorded mistakes, and passes over the
/// `others` that are known to pass. The rest of those come with the verdict.
pub fn judge_among<'a>(
    attempt: &Attempt<'a>,
    others: Vec<Section<'a>>,
    seed: u64,
) -> Result<(Verdict, Vec<Section<'a>>)> {
    let is_passed = |&section: &Section<'_>| {
        Attempt::read(section).known_status().is_ok_and(|status| status == Some(Status::Passed))
    };
    let read_ahead = || {
        // An error is kept, for whoever needs the record.
        let _ = attempt.section.record();
        others.into_iter().skip_while(is_passed).collect()
    };
    let (verdict, rest) = parallel::both(|| attempt.judge(seed), read_ahead);
    Ok((verdict?, rest))
}

/// The first section that does not pass, of `what` or of the whole workbook. If all do, the last.
pub fn current<'a>(workbook: &'a Workbook, what: Option<&str>) -> Result<Section<'a>> {
    let mut sections = match what {
        Some(what) => workbook.select(what)?.sections(),
        None => workbook.sections().collect(),
    };
    let last = sections.pop().expect("no chapter is empty");
    Ok(first_unpassed(sections)?.unwrap_or(last))
}
