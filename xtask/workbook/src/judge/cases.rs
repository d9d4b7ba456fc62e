//! An answer's cases with their values, for a student who wants to see more than the verdict.

use anyhow::{Result, bail, ensure};
use particle_formats::{
    Fixtures, Source,
    cases::{Case, Found, Output, Which},
    report::{CheckName, Event, Job, PANIC},
};

use super::{candidate::Candidate, verdict::Verdict};
use crate::{
    contents::Section,
    system::console::{printable, wrap},
};

/// A compiled answer, ready to run any of its cases.
pub struct Cases<'a> {
    pub section: Section<'a>,
    pub names: Vec<CheckName>,
    candidate: Candidate<'a>,
    seed: u64,
}

pub struct Ran {
    pub cases: Vec<Case>,
    /// By the last of them.
    pub printed: String,
    pub stopped: Option<Stopped>,
}

/// A case has hung or crashed.
pub struct Stopped {
    pub check: usize,
    pub number: u32,
    pub given: String,
    pub why: String,
}

/// Whether it says why the answer has no result.
pub(super) fn is_a_stop(output: &Output) -> bool {
    output.label == PANIC || matches!(output.found, Found::Stopped(_))
}

impl Ran {
    pub fn first_unpassed_check(&self) -> Option<usize> {
        let failed = self.cases.iter().find(|case| !case.passes()).map(|case| case.check);
        failed.or(self.stopped.as_ref().map(|stopped| stopped.check))
    }

    pub fn passes(&self) -> bool {
        self.first_unpassed_check().is_none()
    }
}

impl<'a> Cases<'a> {
    /// The inner error is the verdict of an answer that cannot be run.
    pub fn of(section: Section<'a>, source: &Source, seed: u64) -> Result<Result<Self, Verdict>> {
        let candidate = match Candidate::compile(section, source)? {
            Ok(candidate) => candidate,
            Err(errors) => return Ok(Err(Verdict::uncompiled(errors))),
        };
        if let Some(verdict) = candidate.refusal() {
            return Ok(Err(verdict));
        }
        let job = Job::Cases { fixtures: section.chapter.tables(), seed, which: Which::None };
        let names = match candidate.session(job)?.events.into_iter().next() {
            Some(Event::Planned(names)) => names,
            Some(Event::Damaged(cause)) => bail!(cause),
            _ => return Ok(Err(candidate.check(seed)?)),
        };
        Ok(Ok(Self { section, names, candidate, seed }))
    }

    pub fn run(&self, which: Which) -> Result<Ran> {
        self.run_on(self.section.chapter.tables(), which)
    }

    /// A table that cannot be used gives an [`InputError`](particle_formats::InputError).
    pub(super) fn run_on(&self, fixtures: Fixtures, which: Which) -> Result<Ran> {
        let session = self.candidate.session(Job::Cases { fixtures, seed: self.seed, which })?;
        let mut cases = Vec::new();
        for event in session.events {
            match event {
                Event::Case(case) => cases.push(case),
                Event::Damaged(cause) => bail!(cause),
                _ => {}
            }
        }
        let stopped = session.stop.map(|stop| {
            let (check, number) = match (cases.last(), which) {
                (_, Which::One { check, number }) => (check, number),
                (Some(last), _) if last.number + 1 < last.of => (last.check, last.number + 1),
                (Some(last), _) => ((last.check + 1).min(self.names.len() - 1), 0),
                (None, Which::OfCheck(check)) => (check, 0),
                (None, _) => (0, 0),
            };
            Stopped { check, number, given: session.given, why: stop.to_string() }
        });
        let own = cases.last().map(|last| last.printed.start as usize..last.printed.end as usize);
        let printed = own.and_then(|own| session.printed.get(own)).unwrap_or(&session.printed);
        Ok(Ran { printed: String::from_utf8_lossy(printed).into_owned(), cases, stopped })
    }

    /// A check's first case that does not pass, or else its first case. Or case `number` of it.
    pub fn run_one(&self, (check, number): (usize, Option<u32>)) -> Result<Ran> {
        let first_unpassed = || -> Result<u32> {
            let Ran { cases, stopped, .. } = self.run(Which::OfCheck(check))?;
            let failed = cases.iter().find(|case| !case.passes()).map(|case| case.number);
            Ok(failed.or(stopped.map(|stopped| stopped.number)).unwrap_or(0))
        };
        let is_generated = self.names[check].is_generated();
        let number =
            number.map_or_else(|| if is_generated { first_unpassed() } else { Ok(0) }, Ok)?;
        let ran = self.run(Which::One { check, number })?;
        if ran.cases.is_empty() && ran.stopped.is_none() {
            let (cases, check) = (self.run(Which::OfCheck(check))?.cases.len(), check + 1);
            bail!(
                "there is no case {check}/{}. Choose from {check}/1 to {check}/{cases}",
                number + 1
            );
        }
        Ok(ran)
    }

    /// The check that `typed` names, and maybe one of its cases. It may be a number such as `7` or
    /// `7/30`, a name, or a part that only one name has.
    pub fn find(&self, typed: &str) -> Result<(usize, Option<u32>)> {
        let from_one = |text: &str| text.parse::<u32>().ok()?.checked_sub(1);
        let (typed, all) = (typed.trim().to_lowercase(), 0..self.names.len());
        let numbers = match typed.split_once('/') {
            Some((check, case)) => from_one(check).zip(from_one(case).map(Some)),
            None => from_one(&typed).map(|check| (check, None)),
        };
        let name = |check: &usize| self.names[*check].name.to_lowercase();
        let mut found: Vec<_> = all.clone().filter(|check| name(check) == typed).collect();
        match numbers {
            Some((check, case)) if all.contains(&(check as usize)) => {
                return Ok((check as usize, case));
            }
            None if found.is_empty() && typed.contains(char::is_alphabetic) => {
                found.extend(all.clone().filter(|check| name(check).contains(&typed)))
            }
            _ => {}
        }
        let (typed, label) = (printable(&format!("{typed:.80}")), self.section.label());
        ensure!(
            !found.is_empty(),
            "{label} has no case `{typed}`. Give a number or a name:\n{}",
            self.list(all)
        );
        ensure!(
            found.len() == 1,
            "`{typed}` matches several cases. Give one of these numbers:\n{}",
            self.list(found)
        );
        Ok((found[0], None))
    }

    pub(super) fn list(&self, checks: impl IntoIterator<Item = usize>) -> String {
        let line = |check: usize| wrap(&format!("{:4}. ", check + 1), &self.names[check].name);
        checks.into_iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
