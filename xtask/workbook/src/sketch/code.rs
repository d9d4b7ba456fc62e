//! The code that plays one section in a sketch, and how it has done in its checks.

use anyhow::Result;
use particle_formats::{Source, report::Status, sketch::SectionState};

use super::answers::ChosenAnswers;
use crate::{
    contents::Section,
    judge::{
        self,
        progress::{Attempt, Summary},
    },
};

#[derive(Clone, PartialEq)]
pub struct SectionCode<'a> {
    pub section: Section<'a>,
    pub status: Status,
    stopped_on: Option<String>,
    /// `None` for code that would take the whole sketch down with it.
    pub source: Option<Source>,
    mistake: Option<String>,
}

impl<'a> SectionCode<'a> {
    pub fn new(section: Section<'a>, summary: Summary, source: Option<Source>) -> Self {
        let Summary { status, stopped_on } = summary;
        let can_play = matches!(status, Status::Passed | Status::Failed | Status::NotStarted);
        Self { section, status, stopped_on, source: source.filter(|_| can_play), mistake: None }
    }

    pub fn state(&self) -> SectionState {
        let Self { section, status, stopped_on, mistake, .. } = self;
        SectionState {
            name: section.name.clone(),
            label: section.label(),
            adds: section.adds.clone(),
            status: *status,
            mistake: mistake.clone(),
            stopped: stopped_on.as_ref().map(|given| format!("{status}, given {given}")),
        }
    }

    pub fn solved(section: Section<'a>) -> Result<Self> {
        Ok(Self::new(section, Status::Passed.into(), Some(section.read_solution()?)))
    }
}

impl ChosenAnswers<'_> {
    pub(super) fn code<'a>(&self, section: Section<'a>) -> Result<SectionCode<'a>> {
        match self {
            Self::Student => {
                let attempt = Attempt::read(section);
                Ok(SectionCode::new(section, attempt.summary()?, attempt.source.ok()))
            }
            Self::Mistake(mistaken, mistake) if *mistaken == section => {
                let source = mistake.source(section)?;
                let summary = Summary::of(&judge::unexplained(section, &source)?);
                let code = SectionCode::new(section, summary, Some(source));
                Ok(SectionCode { mistake: Some(mistake.title.clone()), ..code })
            }
            Self::Solution | Self::Mistake(..) => SectionCode::solved(section),
        }
    }

    pub(super) fn author(&self) -> &'static str {
        match self {
            Self::Student => "your code",
            Self::Solution => "the solution",
            Self::Mistake(..) => "the mistake",
        }
    }
}
