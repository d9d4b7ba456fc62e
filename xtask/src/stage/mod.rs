//! Gets a sketch ready: whose code plays each section, and what the sketch is told about it.

mod lineup;
mod supervision;

use std::{fs, path::PathBuf, process::Command, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use particle_formats::{
    Source,
    report::{BRIEFING_VARIABLE, Briefing, Errand, Race, SectionBrief, Status},
};

use crate::{
    build::{Flavor, Program},
    guard::Guard,
    handout::recordings,
    judge, parallel,
    process::{self, Output},
    progress::{Attempt, Summary},
    workbook::{Chapter, Section},
};
pub use lineup::Lineup;

const REHEARSAL_LIMIT: Duration = Duration::from_secs(60);
const BENCHMARK_LIMIT: Duration = Duration::from_secs(600);

#[derive(Clone)]
struct Role<'a> {
    section: Section<'a>,
    status: Status,
    stopped_on: Option<String>,
    /// `None` for code that would take the whole sketch down with it.
    source: Option<Source>,
    mistake: Option<String>,
}

pub struct Stage {
    program: Program,
    briefing: Briefing,
}

impl<'a> Role<'a> {
    fn new(section: Section<'a>, summary: Summary, source: Option<Source>) -> Self {
        let Summary { status, stopped_on } = summary;
        let can_play = matches!(status, Status::Passed | Status::Failed | Status::NotStarted);
        Self { section, status, stopped_on, source: source.filter(|_| can_play), mistake: None }
    }

    fn solved(section: Section<'a>) -> Result<Self> {
        Ok(Self::new(section, Status::Passed.into(), Some(section.read_solution()?)))
    }
}

impl Lineup<'_> {
    fn role<'a>(&self, section: Section<'a>) -> Result<Role<'a>> {
        match self {
            Self::Student => {
                let attempt = Attempt::read(section);
                Ok(Role::new(section, attempt.summary()?, attempt.source.ok()))
            }
            Self::Mistake(mistaken, mistake) if *mistaken == section => {
                let source = mistake.source(section)?;
                let summary = Summary::of(&judge::unexplained(section, &source)?);
                let role = Role::new(section, summary, Some(source));
                Ok(Role { mistake: Some(mistake.title.clone()), ..role })
            }
            Self::Solution | Self::Mistake(..) => Role::solved(section),
        }
    }

    fn author(&self) -> &'static str {
        match self {
            Self::Student => "your code",
            Self::Solution => "the solution",
            Self::Mistake(..) => "the mistake",
        }
    }
}

impl Stage {
    pub fn new(chapter: &Chapter, lineup: &Lineup<'_>, compare: bool) -> Result<Self> {
        if compare { Self::comparison(chapter, lineup) } else { Self::sketch(chapter, lineup) }
    }

    fn sketch(chapter: &Chapter, lineup: &Lineup<'_>) -> Result<Self> {
        let sections: Vec<_> = chapter.sections().collect();
        let roles = parallel::map(&sections, |&section| lineup.role(section))?;
        Self::build(chapter, Flavor::Sketch, &roles, lineup)
    }

    /// Both sides play the chapter up to one section: the first that fails, or else the last that
    /// passes. So they can differ only through that section.
    fn comparison(chapter: &Chapter, lineup: &Lineup<'_>) -> Result<Self> {
        // A studio has no expected result.
        let sections: Vec<_> = chapter.sections().filter(|section| !section.is_studio()).collect();
        let mut roles = parallel::map(&sections, |&section| lineup.role(section))?;
        let is_trouble =
            |role: &Role<'_>| !matches!(role.status, Status::Passed | Status::NotStarted);
        let focus = (roles.iter().position(|role| role.status == Status::Failed))
            .or_else(|| roles.iter().position(is_trouble))
            .or_else(|| roles.iter().rposition(|role| role.status == Status::Passed))
            .unwrap_or(0);
        roles.truncate(focus + 1);
        let last = roles.pop().context("this chapter has only studios, and nothing to compare")?;
        if chapter.require_solutions().is_err() {
            // With no solution to stand in, both sides do without what does not pass.
            roles.retain(|role| role.status == Status::Passed);
            roles.push(last);
            let sections: Vec<_> = roles.iter().map(|role| role.section).collect();
            let expected = recordings::read(&sections)?;
            return Self::build(chapter, Flavor::Sketch, &roles, lineup)?.beside(&expected);
        }
        for role in roles.iter_mut().filter(|role| role.status != Status::Passed) {
            *role = Role::solved(role.section)?;
        }
        roles.push(last);
        let sections: Vec<_> = roles.iter().map(|role| role.section).collect();
        let sides = parallel::map(&[true, false], |&is_expected| match is_expected {
            true => Self::solved(&sections),
            false => Self::build(chapter, Flavor::Sketch, &roles, lineup),
        })?;
        let [expected, stage] = sides.try_into().map_err(|_| anyhow!("two were asked for"))?;
        stage.beside(&expected.record(&sections)?)
    }

    fn beside(mut self, expected: &[u8]) -> Result<Self> {
        let recording = self.file("expected.json");
        fs::write(&recording, expected).context("cannot write a scratch file")?;
        self.briefing.errand = Some(Errand::Compare(recording));
        Ok(self)
    }

    /// The solutions of some sections of one chapter.
    pub fn solved(sections: &[Section<'_>]) -> Result<Self> {
        let roles =
            sections.iter().map(|&section| Role::solved(section)).collect::<Result<Vec<_>>>()?;
        Self::build(sections[0].chapter, Flavor::Sketch, &roles, &Lineup::Solution)
    }

    /// The chapter's script, as played by only these of its sections.
    pub fn record(&self, sections: &[Section<'_>]) -> Result<Vec<u8>> {
        let file = tempfile::NamedTempFile::new_in(self.program.folder())?;
        let mut briefing = Briefing {
            errand: Some(Errand::Record(file.path().to_owned())),
            ..self.briefing.clone()
        };
        briefing.sections.retain(|brief| sections.iter().any(|section| section.name == brief.name));
        let output = process::output(&mut self.briefed(&briefing)?, REHEARSAL_LIMIT)?;
        ensure!(
            output.succeeded(),
            "the expected run could not be recorded: {}",
            output.stderr.trim_end()
        );
        Ok(fs::read(file)?)
    }

    /// `answers` must pass their checks.
    pub fn for_benchmark(chapter: &Chapter, answers: Vec<(Section<'_>, Source)>) -> Result<Self> {
        let role = |(section, source)| Role::new(section, Status::Passed.into(), Some(source));
        let roles: Vec<_> = answers.into_iter().map(role).collect();
        Self::build(chapter, Flavor::Bench, &roles, &Lineup::Student)
    }

    /// A place for a file that goes when the stage does.
    pub fn file(&self, name: &str) -> PathBuf {
        self.program.folder().join(name)
    }

    /// Runs a benchmark to its end, and calls `meanwhile` now and then.
    pub fn race(&self, race: Race, meanwhile: &mut dyn FnMut()) -> Result<Output> {
        process::watched_output(&mut self.on(Errand::Bench(race))?, BENCHMARK_LIMIT, meanwhile)
    }

    fn build(
        chapter: &Chapter,
        flavor: Flavor,
        roles: &[Role<'_>],
        lineup: &Lineup<'_>,
    ) -> Result<Self> {
        let answers: Vec<_> =
            roles.iter().filter_map(|role| Some((role.section, role.source.as_ref()?))).collect();
        let program = Program::build(chapter, flavor, &answers, &Guard::Trusted)?;
        let program = program.map_err(|errors| anyhow!("\n{}", errors.rendered.join("\n\n")));
        let brief = |role: &Role<'_>| SectionBrief {
            name: role.section.name.clone(),
            label: role.section.label(),
            adds: role.section.adds.clone(),
            status: role.status,
            mistake: role.mistake.clone(),
            stopped: role
                .stopped_on
                .as_ref()
                .map(|given| format!("{}, given {given}", role.status)),
        };
        let briefing = Briefing {
            author: lineup.author().to_owned(),
            sections: roles.iter().map(brief).collect(),
            errand: None,
            harness: Some(std::process::id()),
            supervision: None,
        };
        Ok(Self { program: program.context("the sketch does not compile")?, briefing })
    }

    pub fn command(&self) -> Result<Command> {
        self.briefed(&self.briefing)
    }

    /// Does that in place of playing.
    pub fn on(&self, errand: Errand) -> Result<Command> {
        self.briefed(&Briefing { errand: Some(errand), ..self.briefing.clone() })
    }

    fn briefed(&self, briefing: &Briefing) -> Result<Command> {
        let mut command = self.program.command();
        command.env(BRIEFING_VARIABLE, serde_json::to_string(briefing)?);
        command.stdin(std::process::Stdio::null());
        Ok(command)
    }
}
