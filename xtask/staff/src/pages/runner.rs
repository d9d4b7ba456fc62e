//! Runs the commands that pages quote, with the solutions, and builds each sketch only once.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use particle_formats::sketch::SketchRequest;
use tempfile::{NamedTempFile, TempDir};
use workbook::contents::Workbook;
use workbook::sketch::{ChosenAnswers, SketchProgram};
use workbook::system::{files, process};
use xtask::cli::{Run, arguments::Given};

use super::origin::Origin;
use crate::cli;

const LIMIT: Duration = Duration::from_secs(900);
/// The file that lessons have a student write.
const OWN_SCENE: &str = "my-scene.toml";

pub struct QuoteRunner<'a> {
    pub workbook: &'a Workbook,
    programs: Mutex<BTreeMap<String, Arc<SketchProgram>>>,
}

impl<'a> QuoteRunner<'a> {
    pub fn new(workbook: &'a Workbook) -> Self {
        Self { workbook, programs: Mutex::default() }
    }

    /// Fails if the command, or the scene for its sketch, would be refused. Nothing is shown or changed.
    pub fn validate(&self, command: &str, scene: &str) -> Result<()> {
        let workbook = self.workbook;
        let Some((name, given)) = cli::parse_line(command)? else { return Ok(()) };
        match &*name {
            "run" => {
                let run = Run::of(&given);
                // Any sketch of the chapter reads the same flags, so none is built for the mistake.
                let chapter = run.choose(workbook)?.0.map(|chapter| chapter.name.clone());
                let plain = Run { chapter, mistake: None, ..run };
                self.sketch(&plain, scene, Some(SketchRequest::Validate), &[])?;
            }
            "test" | "hint" | "watch" | "solution" | "reset" | "undo" => {
                given.text("WHAT").map(|what| workbook.select(what)).transpose()?;
            }
            "mistake" => {
                let section = workbook.select_section(&given.value::<String>("SECTION"))?;
                given.text("NAME").map(|name| section.mistake_named(name)).transpose()?;
            }
            "try" => drop(workbook.select_section(&given.value::<String>("SECTION"))?),
            "bench" => {
                let mut all = workbook.chapters.iter().flat_map(|chapter| &chapter.benchmarks);
                let exists = |name: &str| all.any(|benchmark| benchmark.name == name);
                ensure!(given.text("NAME").is_none_or(exists), "there is no such benchmark");
            }
            _ => {}
        }
        Ok(())
    }

    /// All that a sketch or a verdict prints.
    pub fn output(&self, command: &str, scene: &str) -> Result<String> {
        match cli::parse_line(command)? {
            Some((name, given)) if name == "run" => self.sketch(&Run::of(&given), scene, None, &[]),
            Some((name, _)) if name == "mistake" => Ok(self.harness(command, &[])?.stdout),
            _ => bail!("only the output of `run` and `mistake` can be quoted"),
        }
    }

    /// The picture as it would be made now, unless `file` already looks like that.
    pub fn redraw(&self, origin: &Origin, file: &str) -> Result<Option<Vec<u8>>> {
        let (stored, scratch) = (self.workbook.root.join(file), TempDir::new()?);
        let fresh = scratch.path().join(files::name(&stored));
        if origin.is_measured() {
            self.validate(&origin.command, "")?;
            if stored.exists() {
                return Ok(None);
            }
            let output =
                self.harness(&format!("{} --solution --plot", origin.command), &[&fresh])?;
            return fs::read(fresh).map(Some).context(output.stderr);
        }
        let parsed = cli::parse_line(&origin.command)?.filter(|(name, _)| name == "run");
        let run = Run::of(&parsed.context("a picture comes from `run` or `bench`")?.1);
        let flag = if file.ends_with(".gif") { "--record" } else { "--dump-frame" };
        self.sketch(&run, &origin.scene, None, &[flag.into(), fresh.clone()])?;
        let bytes = fs::read(&fresh).context("the sketch wrote no picture")?;
        let is_alike = fs::read(&stored).is_ok_and(|stored| stored == bytes)
            || self.sketch(&run, "", Some(SketchRequest::Match([stored, fresh])), &[]).is_ok();
        Ok((!is_alike).then_some(bytes))
    }

    fn harness(&self, command: &str, files: &[&Path]) -> Result<process::Output> {
        let mut harness = Command::new(env::current_exe()?);
        harness.current_dir(&self.workbook.root).env("NO_COLOR", "1");
        process::output(harness.args(cli::words(command)?).args(files), LIMIT)
    }

    fn sketch(
        &self,
        run: &Run,
        scene: &str,
        request: Option<SketchRequest>,
        more_flags: &[PathBuf],
    ) -> Result<String> {
        let (sketch, file) = (self.program(run)?, NamedTempFile::new()?);
        fs::write(&file, scene)?;
        let mut command = request.map_or_else(|| sketch.command(), |request| sketch.on(request))?;
        command.current_dir(&self.workbook.root).args(more_flags);
        for flag in &run.flags {
            command.arg(if flag == OWN_SCENE { file.path().as_os_str() } else { flag });
        }
        if !scene.is_empty() {
            command.arg("--scene").arg(file.path());
        }
        let output = process::output(&mut command, LIMIT)?;
        let why = output.stderr.lines().next().unwrap_or_default().replace("error: ", "");
        ensure!(output.succeeded(), why.replace(&*file.path().to_string_lossy(), OWN_SCENE));
        Ok(output.stdout + &output.stderr)
    }

    fn program(&self, run: &Run) -> Result<Arc<SketchProgram>> {
        let (chapter, chosen) = run.choose(self.workbook)?;
        let chapter = chapter.unwrap_or(&self.workbook.chapters[0]);
        let chosen = if run.mistake.is_some() { chosen } else { ChosenAnswers::Solution };
        let key = format!("{} {:?} {}", chapter.name, run.mistake, run.compare);
        let mut programs = self.programs.lock().unwrap_or_else(PoisonError::into_inner);
        if !programs.contains_key(&key) {
            let program = SketchProgram::new(chapter, &chosen, run.compare)?;
            programs.insert(key.clone(), Arc::new(program));
        }
        Ok(Arc::clone(&programs[&key]))
    }
}
