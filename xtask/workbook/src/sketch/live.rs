//! A window that stays open while a student's code is replaced in it.

use std::{
    ffi::OsString,
    io::{PipeWriter, Write},
    path::PathBuf,
    process::{ChildStdin, ExitStatus, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use particle_formats::sketch::{FrameFiles, Launch, Order, Role, SketchSetup};
use tempfile::{NamedTempFile, TempPath};

use super::{
    following::{Follower, Rebuilt},
    program::SketchProgram,
};
use crate::{
    contents::Chapter,
    system::process::{self, Output, Running},
};

const ASKING_LIMIT: Duration = Duration::from_secs(60);
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Default)]
pub struct LiveOptions {
    pub compare: bool,
    pub flags: Vec<OsString>,
    /// The flags may be for another sketch, so this one opens even if it refuses them.
    pub may_drop_flags: bool,
    /// See [`SketchSetup::usual_scene`].
    pub usual_scene: Option<String>,
}

pub struct LiveWindow<'a> {
    pub chapter: &'a Chapter,
    pub options: LiveOptions,
    follower: Follower<'a>,
    /// Kept, so that a download which has failed is not tried again at each save.
    device: Option<Result<PathBuf, String>>,
    orders: Option<ChildStdin>,
    // Declared before the files, so that the window ends before they are removed.
    window: Running,
    frames: [TempPath; 2],
    /// The window's own program, then the last two simulations. The older may still be running.
    programs: Vec<SketchProgram>,
}

impl SketchProgram {
    /// Its answer as in [`Role::Ask`], unless these flags ask for a window.
    fn objection_to(&self, flags: &[OsString]) -> Result<Option<Output>> {
        if flags.is_empty() {
            return Ok(None);
        }
        let setup = SketchSetup { role: Role::Ask, ..self.setup.clone() };
        let answer = process::output(self.command_with(&setup)?.args(flags), ASKING_LIMIT)?;
        // `--help` succeeds too, but it prints.
        Ok(Some(answer).filter(|answer| !answer.succeeded() || !answer.stdout.is_empty()))
    }
}

impl<'a> LiveWindow<'a> {
    /// `Err` has the program, and its answer, if the flags do not ask for a window. Without `printed`
    /// the window shares the terminal.
    pub fn open(
        chapter: &'a Chapter,
        options: LiveOptions,
        printed: Option<PipeWriter>,
    ) -> Result<Result<Self, (SketchProgram, Output)>> {
        let mut follower = Follower::default();
        let mut program = follower.first(chapter, options.compare)?;
        program.offer_device(chapter, &options.flags)?;
        let device = program.setup.device.clone();
        let mut flags = options.flags.clone();
        match program.objection_to(&flags)? {
            Some(_) if options.may_drop_flags => flags.clear(),
            Some(answer) => return Ok(Err((program, answer))),
            None => {}
        }
        let file = || NamedTempFile::with_prefix("frame-").map(NamedTempFile::into_temp_path);
        let [one, other] =
            [file(), file()].map(|file| file.context("cannot make a temporary file"));
        let frames = [one?, other?];
        let role = Role::Window(paths(&frames));
        let mut command = program.command_with(&SketchSetup {
            role,
            supervision: None,
            ..program.setup.clone()
        })?;
        command.args(&flags).stdin(Stdio::piped());
        let mut window = match printed {
            Some(pipe) => Running::in_group(command.stdout(pipe.try_clone()?).stderr(pipe))?,
            None => Running::in_foreground(&mut command)?,
        };
        let orders = window.take_stdin();
        let mut live = Self {
            chapter,
            options,
            follower,
            device,
            orders,
            window,
            frames,
            programs: Vec::new(),
        };
        live.play(Some((program, flags)), None)?;
        Ok(Ok(live))
    }

    /// Puts the code of `self.chapter` into the window, if that has changed. `check` runs meanwhile.
    pub fn update(&mut self, check: impl FnOnce() -> Result<()>) -> Result<Update> {
        self.send(&Order::Wait)?;
        let Rebuilt { mut program, note } =
            self.follower.rebuild(self.chapter, self.options.compare, check)?;
        if let Some(program) = program.as_mut().filter(|_| self.chapter.has_shaders()) {
            if self.device.is_none() {
                program.offer_device(self.chapter, &self.options.flags)?;
                self.device.clone_from(&program.setup.device);
            }
            program.setup.device.clone_from(&self.device);
        }
        let mut update = Update { note: note.clone(), refusal: None };
        let mut flags = self.options.flags.clone();
        // They may be another chapter's own.
        if let Some(program) = &program
            && program.objection_to(&flags)?.is_some()
        {
            flags.clear();
            update.refusal =
                Some("This sketch does not accept your flags, so it runs without them.");
        }
        self.play(program.map(|program| (program, flags)), note)?;
        Ok(update)
    }

    fn play(
        &mut self,
        new: Option<(SketchProgram, Vec<OsString>)>,
        note: Option<String>,
    ) -> Result<()> {
        let simulation = new.map(|(program, flags)| {
            let setup = SketchSetup {
                role: Role::Simulation(paths(&self.frames)),
                // It ends with the window.
                harness: None,
                usual_scene: self.options.usual_scene.clone(),
                ..program.setup.clone()
            };
            let flags = flags.iter().map(|flag| flag.to_string_lossy().into()).collect();
            let launch = Box::new(Launch { program: program.program.file(), flags, setup });
            if self.programs.len() == 3 {
                self.programs.remove(1);
            }
            self.programs.push(program);
            launch
        });
        self.send(&Order::Play { simulation, note })
    }

    fn send(&mut self, order: &Order) -> Result<()> {
        let line = serde_json::to_string(order)? + "\n";
        // This fails if the window has been closed, which `has_ended` then shows.
        let _ = self.orders.as_mut().map(|orders| orders.write_all(line.as_bytes()));
        Ok(())
    }

    pub fn has_ended(&mut self) -> Result<Option<ExitStatus>> {
        self.window.has_ended()
    }
}

pub struct Update {
    /// The window shows it too.
    pub note: Option<String>,
    pub refusal: Option<&'static str>,
}

impl Drop for LiveWindow<'_> {
    // The window ends its simulation. Windows could not remove a program that is still running.
    fn drop(&mut self) {
        self.orders = None;
        self.window.await_end(CLOSING_TIME);
    }
}

fn paths(frames: &[TempPath; 2]) -> FrameFiles {
    frames.each_ref().map(|file| file.to_path_buf())
}
