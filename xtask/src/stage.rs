//! Gets a sketch ready: whose code plays each section, and what the sketch is told about it.

use std::{path::PathBuf, process::Command, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use particle_formats::{
    Source,
    report::{BRIEFING_VARIABLE, Briefing, Errand, SectionBrief, Status},
};

use crate::{
    build::{Flavor, Program},
    judge, parallel,
    process::{self, Output},
    progress::Attempt,
    workbook::{Chapter, Section, mistakes::Mistake},
};

const REHEARSAL_LIMIT: Duration = Duration::from_secs(60);
const BENCHMARK_LIMIT: Duration = Duration::from_secs(600);

pub enum Lineup<'a> {
    Student,
    Solution,
    /// The solutions, but for this.
    Mistake(Section<'a>, Mistake),
}

#[derive(Clone)]
struct Role<'a> {
    section: Section<'a>,
    status: Status,
    /// `None` for code that would take the whole sketch down with it.
    source: Option<Source>,
    mistake: Option<String>,
}

pub struct Stage {
    program: Program,
    briefing: Briefing,
}

impl<'a> Role<'a> {
    fn new(section: Section<'a>, status: Status, source: Option<Source>) -> Self {
        let can_play = matches!(status, Status::Passed | Status::Failed | Status::NotStarted);
        Self { section, status, source: source.filter(|_| can_play), mistake: None }
    }

    fn solved(section: Section<'a>) -> Result<Self> {
        Ok(Self::new(section, Status::Passed, Some(section.read_solution()?)))
    }
}

impl Lineup<'_> {
    fn role<'a>(&self, section: Section<'a>) -> Result<Role<'a>> {
        match self {
            Self::Student => {
                let attempt = Attempt::read(section);
                Ok(Role::new(section, attempt.status()?, attempt.source.ok()))
            }
            Self::Mistake(mistaken, mistake) if *mistaken == section => {
                let source = mistake.source(section)?;
                let role = Role::new(section, judge::status(section, &source)?, Some(source));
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
        let solved =
            roles.iter().map(|role| Role::solved(role.section)).collect::<Result<Vec<_>>>()?;
        for (role, understudy) in roles.iter_mut().zip(&solved).take(focus) {
            if role.status != Status::Passed {
                *role = understudy.clone();
            }
        }

        let sides = parallel::map(&[&solved, &roles], |roles| {
            Self::build(chapter, Flavor::Sketch, roles, lineup)
        })?;
        let [expected, mut stage] = sides.try_into().map_err(|_| anyhow!("two were asked for"))?;
        let recording = stage.file("expected.json");
        let output = expected.run_errand(Errand::Record(recording.clone()), &mut || ())?;
        ensure!(
            output.succeeded,
            "the expected run could not be recorded: {}",
            output.stderr.trim_end()
        );
        stage.briefing.errand = Some(Errand::Compare(recording));
        Ok(stage)
    }

    /// `answers` must pass their checks.
    pub fn for_benchmark(chapter: &Chapter, answers: Vec<(Section<'_>, Source)>) -> Result<Self> {
        let role = |(section, source)| Role::new(section, Status::Passed, Some(source));
        let roles: Vec<_> = answers.into_iter().map(role).collect();
        Self::build(chapter, Flavor::Bench, &roles, &Lineup::Student)
    }

    /// A place for a file that goes when the stage does.
    pub fn file(&self, name: &str) -> PathBuf {
        self.program.folder().join(name)
    }

    /// Runs it to its end, and calls `meanwhile` now and then.
    pub fn run_errand(&self, errand: Errand, meanwhile: &mut dyn FnMut()) -> Result<Output> {
        let limit =
            if matches!(errand, Errand::Bench(_)) { BENCHMARK_LIMIT } else { REHEARSAL_LIMIT };
        let briefing = Briefing { errand: Some(errand), ..self.briefing.clone() };
        process::watched_output(&mut self.briefed(&briefing)?, limit, meanwhile)
    }

    fn build(
        chapter: &Chapter,
        flavor: Flavor,
        roles: &[Role<'_>],
        lineup: &Lineup<'_>,
    ) -> Result<Self> {
        let answers: Vec<_> =
            roles.iter().filter_map(|role| Some((role.section, role.source.as_ref()?))).collect();
        let program = Program::build(chapter, flavor, &answers)?;
        let program = program.map_err(|errors| anyhow!("\n{}", errors.rendered.join("\n\n")));
        let brief = |role: &Role<'_>| SectionBrief {
            name: role.section.name.clone(),
            label: role.section.label(),
            adds: role.section.adds.clone(),
            status: role.status,
            mistake: role.mistake.clone(),
        };
        let briefing = Briefing {
            author: lineup.author().to_owned(),
            sections: roles.iter().map(brief).collect(),
            errand: None,
            harness: Some(std::process::id()),
        };
        Ok(Self { program: program.context("the sketch does not compile")?, briefing })
    }

    pub fn command(&self) -> Result<Command> {
        self.briefed(&self.briefing)
    }

    fn briefed(&self, briefing: &Briefing) -> Result<Command> {
        let mut command = self.program.command();
        command.env(BRIEFING_VARIABLE, serde_json::to_string(briefing)?);
        command.stdin(std::process::Stdio::null());
        Ok(command)
    }
}
