//! Gets a sketch ready: whose code plays each section, and what the sketch is told about it.

use std::{ffi::OsString, fs, path::PathBuf, process::Command, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use particle_formats::{
    Source,
    report::{BenchRequest, Status},
    sketch::{SETUP_VARIABLE, SketchRequest, SketchSetup},
};

use super::{answers::ChosenAnswers, code::SectionCode, recordings};
use crate::{
    build::{Flavor, Program, Rejected, Trusted, Version, device},
    contents::{Chapter, Section},
    system::{
        parallel,
        process::{self, Output},
    },
};

const RECORDING_LIMIT: Duration = Duration::from_secs(60);
const BENCHMARK_LIMIT: Duration = Duration::from_secs(600);

pub struct SketchProgram {
    pub(super) program: Program<'static>,
    pub(super) setup: SketchSetup,
}

impl SketchProgram {
    pub fn new(chapter: &Chapter, chosen: &ChosenAnswers<'_>, compare: bool) -> Result<Self> {
        let codes =
            parallel::map(&Self::sections(chapter, compare), |&section| chosen.code(section))?;
        Self::of(chapter, codes, chosen, compare)
    }

    /// Those that play. A studio has no expected result to compare with.
    pub(super) fn sections(chapter: &Chapter, compare: bool) -> Vec<Section<'_>> {
        chapter.sections().filter(|section| !(compare && section.is_studio())).collect()
    }

    pub(super) fn of(
        chapter: &Chapter,
        codes: Vec<SectionCode<'_>>,
        chosen: &ChosenAnswers<'_>,
        compare: bool,
    ) -> Result<Self> {
        if compare {
            Self::comparison(chapter, codes, chosen)
        } else {
            Self::build(chapter, &codes, chosen)
        }
    }

    /// Both sides play the chapter up to one section: the first that fails, or else the last that
    /// passes. So they can differ only through that section.
    fn comparison(
        chapter: &Chapter,
        mut codes: Vec<SectionCode<'_>>,
        chosen: &ChosenAnswers<'_>,
    ) -> Result<Self> {
        let is_trouble =
            |code: &SectionCode<'_>| !matches!(code.status, Status::Passed | Status::NotStarted);
        let focus = (codes.iter().position(|code| code.status == Status::Failed))
            .or_else(|| codes.iter().position(is_trouble))
            .or_else(|| codes.iter().rposition(|code| code.status == Status::Passed))
            .unwrap_or(0);
        codes.truncate(focus + 1);
        let last =
            codes.pop().context("this chapter has only studios, so there is nothing to compare")?;
        if !chapter.has_solutions() {
            // With no solution to stand in, both sides do without what does not pass.
            codes.retain(|code| code.status == Status::Passed);
            codes.push(last);
            let sections: Vec<_> = codes.iter().map(|code| code.section).collect();
            let expected = recordings::read(&sections)?;
            return Self::build(chapter, &codes, chosen)?.beside(&expected);
        }
        for code in codes.iter_mut().filter(|code| code.status != Status::Passed) {
            *code = SectionCode::solved(code.section)?;
        }
        codes.push(last);
        let sections: Vec<_> = codes.iter().map(|code| code.section).collect();
        let sides = parallel::map(&[true, false], |&is_expected| match is_expected {
            true => Self::solved(&sections),
            false => Self::build(chapter, &codes, chosen),
        })?;
        let [expected, sketch] = sides.try_into().map_err(|_| anyhow!("two were asked for"))?;
        sketch.beside(&expected.record(&sections)?)
    }

    fn beside(mut self, expected: &[u8]) -> Result<Self> {
        let recording = self.file("expected.json");
        fs::write(&recording, expected).context("cannot write a temporary file")?;
        self.setup.request = Some(SketchRequest::Compare(recording));
        Ok(self)
    }

    /// The solutions of some sections of one chapter.
    pub fn solved(sections: &[Section<'_>]) -> Result<Self> {
        let codes = sections
            .iter()
            .map(|&section| SectionCode::solved(section))
            .collect::<Result<Vec<_>>>()?;
        Self::build(sections[0].chapter, &codes, &ChosenAnswers::Solution)
    }

    /// The chapter's script, as played by only these of its sections.
    pub fn record(&self, sections: &[Section<'_>]) -> Result<Vec<u8>> {
        let file = tempfile::NamedTempFile::new_in(self.program.folder())?;
        let mut setup = SketchSetup {
            request: Some(SketchRequest::Record(file.path().to_owned())),
            ..self.setup.clone()
        };
        setup.sections.retain(|state| sections.iter().any(|section| section.name == state.name));
        let output = process::output(&mut self.command_with(&setup)?, RECORDING_LIMIT)?;
        ensure!(
            output.succeeded(),
            "the expected run could not be recorded: {}",
            output.stderr.trim_end()
        );
        Ok(fs::read(file)?)
    }

    /// `answers` and `versions` must pass their checks.
    pub fn for_benchmark(
        chapter: &Chapter,
        answers: &[(Section<'_>, &Source)],
        versions: &[Version<'_>],
    ) -> Result<Self> {
        let code = |&(section, _): &_| SectionCode::new(section, Status::Passed.into(), None);
        let codes: Vec<_> = answers.iter().map(code).collect();
        let program = Program::for_benchmark(chapter, answers, versions)?;
        Self::around(program, &codes, &ChosenAnswers::Student)
    }

    /// Lets a chapter of shaders use the graphics card, unless `flags` show that it will not.
    pub fn offer_device(&mut self, chapter: &Chapter, flags: &[OsString]) -> Result<()> {
        let is_needless = |flag: &OsString| {
            ["interpreter", "--on=interpreter", "--help", "-h"].iter().any(|word| flag == word)
        };
        if chapter.has_shaders() && self.setup.request.is_none() && !flags.iter().any(is_needless) {
            self.setup.device = Some(device::ensure(chapter)?);
        }
        Ok(())
    }

    /// How another chapter's benchmark starts this one, to have it run one contender.
    pub fn as_guest(&self, contender: &str) -> Result<(PathBuf, String)> {
        let request = Some(SketchRequest::Guest(contender.to_owned()));
        // It ends with the process that starts it.
        let setup = SketchSetup { request, harness: None, ..self.setup.clone() };
        Ok((self.program.file(), serde_json::to_string(&setup)?))
    }

    /// A place for a file that goes when this does.
    pub fn file(&self, name: &str) -> PathBuf {
        self.program.folder().join(name)
    }

    /// Runs a benchmark to its end, and calls `meanwhile` now and then.
    pub fn run_benchmark(
        &self,
        request: BenchRequest,
        meanwhile: &mut dyn FnMut(),
    ) -> Result<Output> {
        process::watched_output(
            &mut self.on(SketchRequest::Bench(request))?,
            BENCHMARK_LIMIT,
            meanwhile,
        )
    }

    fn build(
        chapter: &Chapter,
        codes: &[SectionCode<'_>],
        chosen: &ChosenAnswers<'_>,
    ) -> Result<Self> {
        let answers: Vec<_> =
            codes.iter().filter_map(|code| Some((code.section, code.source.as_ref()?))).collect();
        let program = Program::build(chapter, Flavor::Sketch, &answers, &Trusted, None)?;
        Self::around(program, codes, chosen)
    }

    fn around(
        program: Result<Program<'static>, Rejected>,
        codes: &[SectionCode<'_>],
        chosen: &ChosenAnswers<'_>,
    ) -> Result<Self> {
        let program =
            program.map_err(|rejected| anyhow!("\n{}", rejected.errors.rendered.join("\n\n")));
        let setup = SketchSetup {
            author: chosen.author().to_owned(),
            sections: codes.iter().map(SectionCode::state).collect(),
            harness: Some(std::process::id()),
            ..SketchSetup::default()
        };
        Ok(Self { program: program.context("the sketch does not compile")?, setup })
    }

    pub fn command(&self) -> Result<Command> {
        self.command_with(&self.setup)
    }

    /// Does that in place of playing.
    pub fn on(&self, request: SketchRequest) -> Result<Command> {
        self.command_with(&SketchSetup { request: Some(request), ..self.setup.clone() })
    }

    pub(super) fn command_with(&self, setup: &SketchSetup) -> Result<Command> {
        let mut command = self.program.command();
        command.env(SETUP_VARIABLE, serde_json::to_string(setup)?);
        command.stdin(std::process::Stdio::null());
        Ok(command)
    }
}
