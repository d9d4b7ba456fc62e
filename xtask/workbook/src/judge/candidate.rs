//! From an answer's text to a verdict.

use anyhow::{Result, ensure};
use particle_formats::{Source, report::Job};

use super::{
    diagnosis::{Behaviour, same_outputs},
    rules,
    session::Session,
    verdict::Verdict,
};
use crate::{
    build::{Flavor, Guard, Program, Trusted},
    contents::{Section, recorded::Fingerprint},
    rust::{diagnostics::CompileErrors, inspection::Calls},
};

pub const DEFAULT_SEED: u64 = 1;

pub fn judge(section: Section<'_>, source: &Source, seed: u64) -> Result<Verdict> {
    let candidate = match Candidate::compile(section, source)? {
        Ok(candidate) => candidate,
        Err(errors) => return Ok(Verdict::uncompiled(errors)),
    };
    let mut verdict = candidate.check(seed)?;
    if verdict.has_panic_outside(&source.name)
        && let Ok(program) =
            Program::build(section.chapter, Flavor::Traced, &[(section, source)], &Trusted, None)?
    {
        verdict = Candidate { section, program, calls: candidate.calls.clone() }.check(seed)?;
    }
    candidate.with_mistake(verdict)
}

/// The verdict that the answer gets at home. Then, if it passes there, its failure with the private
/// rows and `seed`. That is a run of its own, so the first can be shown whatever the answer prints.
pub fn judge_under(
    guard: &dyn Guard,
    section: Section<'_>,
    source: &Source,
    seed: u64,
) -> Result<(Verdict, Option<Verdict>)> {
    let candidate = match Candidate::build(section, source, guard)? {
        Ok(candidate) => candidate,
        Err(errors) => return Ok((Verdict::uncompiled(errors), None)),
    };
    let public = candidate.with_mistake(candidate.check(DEFAULT_SEED)?)?;
    let private = if public.passes() { candidate.check_privately(seed)? } else { None };
    Ok((public, private.filter(|private| !private.passes())))
}

/// The verdict that [`judge`] gives, without the work of explaining it.
pub fn unexplained(section: Section<'_>, source: &Source) -> Result<Verdict> {
    match Candidate::compile(section, source)? {
        Ok(candidate) => candidate.check(DEFAULT_SEED),
        Err(errors) => Ok(Verdict::uncompiled(errors)),
    }
}

/// One section's answer, compiled with no other beside it.
pub struct Candidate<'a> {
    section: Section<'a>,
    program: Program<'a>,
    calls: Calls,
}

impl<'a> Candidate<'a> {
    pub fn compile(section: Section<'a>, source: &Source) -> Result<Result<Self, CompileErrors>> {
        Self::build(section, source, &Trusted)
    }

    fn build(
        section: Section<'a>,
        source: &Source,
        guard: &'a dyn Guard,
    ) -> Result<Result<Self, CompileErrors>> {
        let built = rules::compile(section, source, guard)?;
        Ok(built.map(|(program, calls)| Self { section, program, calls }))
    }

    /// Runs the checks, and names no mistake.
    pub fn check(&self, seed: u64) -> Result<Verdict> {
        self.run(Job::Check { fixtures: self.section.chapter.tables(), seed })
    }

    /// The same with the private rows too. `None` if that would be just what a student runs.
    pub fn check_privately(&self, seed: u64) -> Result<Option<Verdict>> {
        let chapter = self.section.chapter;
        let fixtures = chapter.tables().with_private(&chapter.root);
        let differs = fixtures.has_private() || seed != DEFAULT_SEED;
        differs.then(|| self.run(Job::Check { fixtures, seed })).transpose()
    }

    fn with_mistake(&self, mut verdict: Verdict) -> Result<Verdict> {
        let known = self.section.fingerprints()?;
        if verdict.is_wrong() && !known.is_empty() && self.calls.barred.is_none() {
            verdict.mistake = self.probe()?.explain(&verdict, known).cloned();
        }
        Ok(verdict)
    }

    fn run(&self, job: Job) -> Result<Verdict> {
        if let Some(part) = self.calls.barred {
            return Ok(Verdict::barred(part));
        }
        let session = Session::run(&self.program, self.section, job.clone())?;
        if session.is_doubtful() {
            self.try_starter(job, &session)?;
        }
        Verdict::of(session, &self.program, &self.calls)
    }

    /// An error unless the starter gets through what this answer did not.
    fn try_starter(&self, job: Job, own: &Session) -> Result<()> {
        let (section, guard) = (self.section, self.program.guard);
        let build = || Self::build(section, &section.starter_source()?, guard);
        let session = match section.record()?.is_some().then(build).transpose()? {
            Some(Ok(starter)) => &Session::run(&starter.program, section, job)?,
            _ => own,
        };
        ensure!(
            !session.is_doubtful(),
            "the checks of {} {}, even with the starter, so the answer is not the cause. {:.2000}",
            section.id(),
            if session.events.is_empty() { "do not start" } else { "make no progress" },
            String::from_utf8_lossy(&session.printed).trim_end(),
        );
        Ok(())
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
