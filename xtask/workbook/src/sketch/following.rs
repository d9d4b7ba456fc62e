//! Builds a student's sketch again after a save. A section that no longer compiles keeps its last code.

use std::thread;

use anyhow::Result;
use particle_formats::report::Status;

use super::{answers::ChosenAnswers, code::SectionCode, program::SketchProgram};
use crate::{
    contents::{Chapter, Section},
    judge::progress::Attempt,
    system::parallel,
};

const STUDENT: &ChosenAnswers<'_> = &ChosenAnswers::Student;

#[derive(Default)]
pub struct Follower<'a> {
    /// What the last program was built from, and whether it is the comparison.
    built: (Vec<SectionCode<'a>>, bool),
}

pub struct Rebuilt {
    /// `None` if it would be the same as the last.
    pub program: Option<SketchProgram>,
    /// Names the sections that still have their earlier code.
    pub note: Option<String>,
}

impl<'a> Follower<'a> {
    pub fn first(&mut self, chapter: &'a Chapter, compare: bool) -> Result<SketchProgram> {
        let sections = SketchProgram::sections(chapter, compare);
        self.built = (parallel::map(&sections, |&section| STUDENT.code(section))?, compare);
        Ok(SketchProgram::of(chapter, self.built.0.clone(), STUDENT, compare)?.supervised())
    }

    /// `check` is the caller's own checking of what was saved. The sketch is compiled meanwhile, in
    /// the hope that the checks find no reason to leave a section out.
    pub fn rebuild(
        &mut self,
        chapter: &'a Chapter,
        compare: bool,
        check: impl FnOnce() -> Result<()>,
    ) -> Result<Rebuilt> {
        let sections = SketchProgram::sections(chapter, compare);
        let hoped = sections.iter().map(|&section| self.hoped_for(section));
        let hoped = hoped.collect::<Result<Vec<_>>>()?;
        let is_worth_it = !compare && !has_same_sources(&hoped, &self.built.0);
        let (codes, draft) = thread::scope(|scope| {
            let build = || SketchProgram::of(chapter, hoped.clone(), STUDENT, false).ok();
            let draft = is_worth_it.then(|| scope.spawn(build));
            let codes = check().and_then(|()| parallel::map(&sections, |&one| STUDENT.code(one)));
            (codes, draft.and_then(|draft| draft.join().ok()?))
        });

        let (mut codes, mut outdated) = (codes?, Vec::new());
        for code in &mut codes {
            if let Some(earlier) = self.instead_of(code) {
                outdated.push(code.section.label());
                *code = earlier;
            }
        }
        let note = (!outdated.is_empty()).then(|| {
            let verb = if outdated.len() == 1 { "does" } else { "do" };
            format!(
                "{} {verb} not compile. The sketch still runs your earlier code",
                outdated.join(" and ")
            )
        });
        let built = (codes, compare);
        if built == self.built {
            return Ok(Rebuilt { program: None, note });
        }
        let program = match draft.filter(|_| has_same_sources(&hoped, &built.0)) {
            Some(mut draft) => {
                draft.setup.sections = built.0.iter().map(SectionCode::state).collect();
                draft
            }
            None => SketchProgram::of(chapter, built.0.clone(), STUDENT, compare)?,
        };
        self.built = built;
        Ok(Rebuilt { program: Some(program.supervised()), note })
    }

    fn hoped_for(&self, section: Section<'a>) -> Result<SectionCode<'a>> {
        let attempt = Attempt::read(section);
        let summary = attempt.known()?.unwrap_or(Status::Passed.into());
        let code = SectionCode::new(section, summary, attempt.source.ok());
        Ok(self.instead_of(&code).unwrap_or(code))
    }

    fn instead_of(&self, code: &SectionCode<'a>) -> Option<SectionCode<'a>> {
        let earlier = self.built.0.iter().find(|earlier| earlier.section == code.section)?;
        (code.status == Status::CompileError && earlier.source.is_some()).then(|| earlier.clone())
    }
}

fn has_same_sources(one: &[SectionCode<'_>], other: &[SectionCode<'_>]) -> bool {
    one.iter().map(|code| &code.source).eq(other.iter().map(|code| &code.source))
}
