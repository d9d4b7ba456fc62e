//! Gets a sketch ready: whose code plays each section, and what the sketch is told about it.

use std::{fs, process::Command, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use particle_formats::{
    Source,
    report::{BRIEFING_VARIABLE, Briefing, Errand, Measurement, SectionBrief, Status},
};

use crate::{
    build::{Flavor, Program},
    judge, parallel, process,
    progress::Attempt,
    workbook::{Benchmark, Chapter, Section, mistakes::Mistake},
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
        Self::build(chapter, &parallel::map(&sections, |&section| lineup.role(section))?, lineup)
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

        let sides = parallel::map(&[&solved, &roles], |roles| Self::build(chapter, roles, lineup))?;
        let [mut expected, mut stage] =
            sides.try_into().map_err(|_| anyhow!("two were asked for"))?;
        let recording = stage.program.folder().join("expected.json");
        expected.briefing.errand = Some(Errand::Record(recording.clone()));
        let output = process::output(&mut expected.command()?, REHEARSAL_LIMIT)?;
        ensure!(
            output.succeeded,
            "the expected run could not be recorded: {}",
            output.stderr.trim_end()
        );
        stage.briefing.errand = Some(Errand::Compare(recording));
        Ok(stage)
    }

    /// Runs a benchmark on answers that pass their checks.
    pub fn measure(
        chapter: &Chapter,
        benchmark: &Benchmark,
        answers: Vec<(Section<'_>, Source)>,
    ) -> Result<Vec<Measurement>> {
        let role = |(section, source)| Role::new(section, Status::Passed, Some(source));
        let roles: Vec<_> = answers.into_iter().map(role).collect();
        let mut stage = Self::build(chapter, &roles, &Lineup::Student)?;
        let file = stage.program.folder().join("measured.json");
        stage.briefing.errand =
            Some(Errand::Bench { name: benchmark.name.clone(), file: file.clone() });
        let output = process::output(&mut stage.command()?, BENCHMARK_LIMIT)?;
        let cause = output.stderr.trim().trim_start_matches("error: ");
        ensure!(output.succeeded, "the benchmark `{}` stopped: {cause}", benchmark.name);
        Ok(serde_json::from_slice(&fs::read(file)?)?)
    }

    fn build(chapter: &Chapter, roles: &[Role<'_>], lineup: &Lineup<'_>) -> Result<Self> {
        let answers: Vec<_> =
            roles.iter().filter_map(|role| Some((role.section, role.source.as_ref()?))).collect();
        let program = Program::build(chapter, Flavor::Sketch, &answers)?;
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
        let mut command = self.program.command();
        command.env(BRIEFING_VARIABLE, serde_json::to_string(&self.briefing)?);
        command.stdin(std::process::Stdio::null());
        Ok(command)
    }
}
