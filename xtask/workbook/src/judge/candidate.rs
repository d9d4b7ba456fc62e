//! From an answer's text to a verdict.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use particle_formats::{
    Source,
    mistakes::{Behaviour, Catalogue},
    report::{Event, Job, Observation},
};

use super::{
    rules,
    session::Session,
    verdict::{Check, Finding, Verdict},
};
use crate::{
    build::{Flavor, Guard, Program, Trusted},
    contents::Section,
    rust::{self, diagnostics::CompileErrors, inspection::Calls},
    system::console::printable,
};

pub const DEFAULT_SEED: u64 = 1;

pub fn judge(section: Section<'_>, source: &Source, seed: u64) -> Result<Verdict> {
    let candidate = match Candidate::compile(section, source)? {
        Ok(candidate) => candidate,
        Err(errors) => return Ok(Verdict::uncompiled(errors)),
    };
    let mut verdict = candidate.check(seed)?;
    // A panic in a library does not say who called it.
    if verdict.panic().is_some_and(|panic| !panic.contains(&source.name))
        && let Ok(program) =
            Program::build(section.chapter, Flavor::Traced, &[(section, source)], &Trusted, None)?
    {
        let calls = candidate.calls.clone();
        verdict =
            Candidate { section, program: Rc::new(program), version: 0, calls }.check(seed)?;
    }
    candidate.explained(with_leftover(verdict, section, source), seed)
}

fn with_leftover(mut verdict: Verdict, section: Section<'_>, source: &Source) -> Verdict {
    let both =
        verdict.line_of_todo(&source.name).and_then(|line| Some((line, section.starter().ok()?)));
    verdict.has_leftover_todo =
        both.is_some_and(|(line, starter)| rust::is_edited_at(&source.text, line, starter));
    verdict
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
    let public = with_leftover(candidate.check(DEFAULT_SEED)?, section, source);
    let public = candidate.explained(public, DEFAULT_SEED)?;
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
    program: Rc<Program<'a>>,
    /// Which of the program's answers this is.
    version: usize,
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
        if section.chapter.has_shaders() {
            let program =
                Program::build(section.chapter, Flavor::Checks, &[(section, source)], guard, None)?;
            let program = program.ok().context("no shader is read before its program runs")?;
            return Self::variant(section, Rc::new(program), 0).compiled();
        }
        let built = rules::compile(section, source, guard)?;
        Ok(built.map(|(program, calls)| Self {
            section,
            program: Rc::new(program),
            version: 0,
            calls,
        }))
    }

    pub(super) fn variant(section: Section<'a>, program: Rc<Program<'a>>, version: usize) -> Self {
        Self { section, program, version, calls: Calls::default() }
    }

    /// Has its program compile it, if it is a shader.
    pub(super) fn compiled(self) -> Result<Result<Self, CompileErrors>> {
        if !self.section.chapter.has_shaders() {
            return Ok(Ok(self));
        }
        let session = self.session(Job::Compile)?;
        ensure!(
            !session.is_doubtful(),
            "the checks of {} do not start, so the answer is not the cause. {:.2000}",
            self.section.id(),
            String::from_utf8_lossy(&session.printed).trim_end(),
        );
        Ok(match (session.events.into_iter().nth(1), session.stop) {
            (Some(Event::Rejected(message, advice)), _) => {
                Err(CompileErrors::explained(printable(&message), advice))
            }
            (_, Some(_)) => Err(CompileErrors::explained(
                "limit: the workbook cannot finish compiling this shader".to_owned(),
                Some(
                    "Your WGSL may be correct. Look for something very large or very unusual."
                        .to_owned(),
                ),
            )),
            (_, None) => Ok(self),
        })
    }

    /// The verdict of an answer that is run nowhere.
    pub(super) fn refusal(&self) -> Option<Verdict> {
        self.calls.barred.map(Verdict::barred)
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

    /// Adds the names of its mistakes. If the failure on show has none, adds observations of it.
    pub fn explained(&self, mut verdict: Verdict, seed: u64) -> Result<Verdict> {
        if !verdict.is_wrong() || self.calls.barred.is_some() {
            return Ok(verdict);
        }
        if let mistakes @ [_, ..] = self.section.fingerprints()? {
            let catalogue = Catalogue { mistakes, combinations: &self.section.combinations()? };
            verdict.mistakes = verdict.names(catalogue, &self.probe()?);
        }
        if verdict.mistakes.shown.is_none() {
            let observations = self.observe(&verdict, seed, None)?;
            verdict.observations = observations.into_iter().map(|one| one.sentence).collect();
        }
        Ok(verdict)
    }

    /// On the public tables only. `audit` is a seed on which to test them afterwards.
    pub fn observe(
        &self,
        verdict: &Verdict,
        seed: u64,
        audit: Option<u64>,
    ) -> Result<Vec<Observation>> {
        // After a hang or a crash, more cases would only hang or crash again.
        let Some(Check { name, finding: Finding::Failed(_), .. }) = verdict.telling_check() else {
            return Ok(Vec::new());
        };
        let (fixtures, shown) = (self.section.chapter.tables(), name.clone());
        let events = self.session(Job::Observe { fixtures, seed, shown, audit })?.events;
        let observed = |event| if let Event::Observed(one) = event { Some(one) } else { None };
        Ok(events.into_iter().filter_map(observed).collect())
    }

    pub(super) fn session(&self, job: Job) -> Result<Session> {
        Session::run(&self.program, self.section, self.version, job)
    }

    fn run(&self, job: Job) -> Result<Verdict> {
        if let Some(verdict) = self.refusal() {
            return Ok(verdict);
        }
        let session = self.session(job.clone())?;
        if session.is_doubtful() {
            self.try_starter(job, &session)?;
        }
        let verdict = Verdict::of(session, &self.program, &self.calls)?;
        // A shader cannot panic.
        if let Some(panic) = verdict.panic().filter(|_| self.section.chapter.has_shaders()) {
            bail!("the workbook's interpreter has failed, so the answer is not the cause: {panic}");
        }
        Ok(verdict)
    }

    /// An error unless the starter gets through what this answer did not.
    fn try_starter(&self, job: Job, own: &Session) -> Result<()> {
        let (section, guard) = (self.section, self.program.guard);
        let build = || Self::build(section, &section.starter_source()?, guard);
        let session = match section.record()?.is_some().then(build).transpose()? {
            Some(Ok(starter)) => &starter.session(job)?,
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
        Ok(self.session(Job::Probe)?.behaviour())
    }
}
