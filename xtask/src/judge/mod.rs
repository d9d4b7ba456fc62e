//! From an answer's text to a verdict.

mod diagnosis;
mod session;
mod verdict;

use anyhow::Result;
use particle_formats::{
    Source,
    report::{Job, Status},
};

use crate::{
    build::{CompileErrors, Flavor, Program},
    guard::Guard,
    workbook::{Section, recorded::Fingerprint},
};
pub use diagnosis::{Behaviour, same_outputs};
use session::Session;
pub use verdict::{Check, Finding, Verdict};

pub const DEFAULT_SEED: u64 = 1;

pub fn judge(section: Section<'_>, source: &Source, seed: u64) -> Result<Verdict> {
    judge_under(&Guard::Trusted, section, source, seed)
}

pub fn judge_under(
    guard: &Guard,
    section: Section<'_>,
    source: &Source,
    seed: u64,
) -> Result<Verdict> {
    let build = |flavor| Candidate::build(section, source, flavor, guard);
    let candidate = match build(Flavor::Checks)? {
        Ok(candidate) => candidate,
        Err(errors) => return Ok(Verdict::uncompiled(errors)),
    };
    let mut verdict = candidate.check(seed)?;
    // A backtrace needs /proc, which a sandbox does not have.
    if guard.is_trusting()
        && verdict.has_panic_outside(&source.name)
        && let Ok(traced) = build(Flavor::Traced)?
    {
        verdict = traced.check(seed)?;
    }
    if verdict.is_wrong() && !section.fingerprints()?.is_empty() {
        verdict.mistake = candidate.probe()?.explain(&verdict, section.fingerprints()?).cloned();
    }
    Ok(verdict)
}

/// The status that [`judge`] gives, without the work of explaining it.
pub fn status(section: Section<'_>, source: &Source) -> Result<Status> {
    match Candidate::compile(section, source)? {
        Ok(candidate) => Ok(candidate.check(DEFAULT_SEED)?.status),
        Err(_) => Ok(Status::CompileError),
    }
}

/// One section's answer, compiled with no other beside it.
pub struct Candidate<'a> {
    section: Section<'a>,
    program: Program,
}

impl<'a> Candidate<'a> {
    pub fn compile(section: Section<'a>, source: &Source) -> Result<Result<Self, CompileErrors>> {
        Self::build(section, source, Flavor::Checks, &Guard::Trusted)
    }

    fn build(
        section: Section<'a>,
        source: &Source,
        flavor: Flavor,
        guard: &Guard,
    ) -> Result<Result<Self, CompileErrors>> {
        let program = Program::build(section.chapter, flavor, &[(section, source)], guard)?;
        Ok(program.map(|program| Self { section, program }))
    }

    /// Runs the checks, and names no mistake.
    pub fn check(&self, seed: u64) -> Result<Verdict> {
        let job = Job::Check { fixtures: self.section.chapter.fixtures(), seed };
        Verdict::of(Session::run(&self.program, self.section, job)?, &self.program)
    }

    pub fn probe(&self) -> Result<Behaviour> {
        Ok(Behaviour::of(Session::run(&self.program, self.section, Job::Probe)?))
    }
}

impl Behaviour {
    /// The known mistake that behaves like this where the verdict's failure lies.
    pub fn explain<'a>(
        &self,
        verdict: &Verdict,
        known: &'a [Fingerprint],
    ) -> Option<&'a Fingerprint> {
        let topic = verdict.telling_check()?.name.topic.as_ref();
        known.iter().filter(|mistake| topic.is_none_or(|topic| *topic == mistake.topic)).find(
            |mistake| {
                self.outputs(&mistake.topic)
                    .is_some_and(|outputs| same_outputs(outputs, &mistake.outputs))
            },
        )
    }
}
