//! The shell around every sketch.
//!
//! A chapter implements [`Sketch`]: a simulation that turns into shapes. [`run`] gives it the
//! flags, keys, window, pictures and tables that all sketches have.

mod bench;
mod camera;
mod cast;
mod choices;
mod compare;
mod controls;
mod files;
mod font;
mod hash;
mod headless;
mod likeness;
mod options;
mod overlay;
mod page;
mod player;
mod quads;
mod raster;
mod scene;
mod sketch;
mod sliders;
mod supervisor;
pub mod testing;
#[cfg(test)]
mod toy;
mod window;

use std::{env, ffi::OsString, fs, io, process::ExitCode, rc::Rc};

use anyhow::{Context, Result, ensure};
use clap::{Args, CommandFactory, FromArgMatches, error::ErrorKind};
use particle_check::Answers;
pub use particle_check::unit;
use particle_formats::report::{SETUP_VARIABLE, SketchRequest, SketchSetup};

pub use bench::Contender;
pub use camera::Camera;
pub use cast::Cast;
use compare::Comparison;
pub use compare::{Cue, Script};
pub use hash::Hash;
use options::Options;
pub use options::number_from;
pub use overlay::{INK, MUTED, NIGHT, SKY, panel};
pub use page::{Page, curtains};
pub use particle_formats::{InputError, Settings, Source, thousands};
use player::Player;
pub use quads::Quads;
pub use scene::default_scene;
use scene::{SceneFile, Slid};
pub use sketch::{Cells, Sketch, TooSmall, View, clock_limits, set_limits};
pub use supervisor::supervised;
pub use window::{seconds_now, surface, web::IN_A_BROWSER};

/// The sketch side of a chapter's binary.
pub fn run<S: Sketch>(answers: Answers) -> ExitCode {
    if IN_A_BROWSER {
        window::web::run::<S>(answers);
        return ExitCode::SUCCESS;
    }
    match start::<S>(answers) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// The flags of every sketch, and the chapter's own.
fn parse<S: Sketch>(
    words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> Result<(Options, S::Flags), clap::Error> {
    let common = Options::command();
    let about = common.get_about().cloned().unwrap_or_default();
    let command = S::Flags::augment_args(common.next_help_heading("Flags of this chapter"))
        .about(about)
        .long_about(None)
        .mut_arg("size", |size| size.default_value(S::SIZE))
        .no_binary_name(true)
        .bin_name(format!("cargo xtask run {}", S::NAME));
    let matches = command.try_get_matches_from(words)?;
    let flags = S::Flags::from_arg_matches(&matches)?;
    match S::refusal(&flags) {
        Some(why) => Err(clap::Error::raw(ErrorKind::ArgumentConflict, format!("{why}\n"))),
        None => Ok((Options::from_arg_matches(&matches)?, flags)),
    }
}

fn start<S: Sketch>(mut answers: Answers) -> Result<()> {
    let setup: SketchSetup = match env::var(SETUP_VARIABLE) {
        Ok(json) => serde_json::from_str(&json).context("the harness's setup is unreadable")?,
        Err(_) => SketchSetup::default(),
    };
    if let Some(harness) = setup.harness {
        particle_check::leave_with(harness);
    }
    let request = setup.request.clone();
    if let Some(SketchRequest::Record(_)) = request {
        answers.retain(|answer| setup.sections.iter().any(|state| state.name == answer.section()));
    }
    for stopped in setup.sections.iter().filter(|state| state.stopped.is_some()) {
        answers.retain(|answer| answer.section() != stopped.name);
    }
    if let Some(supervision) = setup.supervision.clone() {
        supervisor::start(supervision, answers.iter().map(|answer| answer.section()).collect());
    }
    let mut cast = Cast::new(answers, setup);
    match request {
        None => play::<S>(cast),
        Some(SketchRequest::Record(file)) => {
            Ok(fs::write(file, serde_json::to_vec(&compare::rehearse::<S>(Rc::new(cast)))?)?)
        }
        Some(SketchRequest::Compare(file)) => {
            cast.expected = serde_json::from_slice(&fs::read(file)?)?;
            play::<Comparison<S>>(cast)
        }
        Some(SketchRequest::Bench(race)) => bench::run::<S>(cast, race),
        Some(SketchRequest::Validate) => {
            let (options, flags) = parse::<S>(env::args_os().skip(1))?;
            SceneFile::new(options.scene).read::<S>(&Slid::new(), &flags, &cast)?;
            Ok(())
        }
        Some(SketchRequest::Match([one, other])) => likeness::ensure_alike(&one, &other),
    }
}

fn play<S: Sketch>(cast: Cast) -> Result<()> {
    let (options, flags) = parse::<S>(env::args_os().skip(1)).unwrap_or_else(|usage| usage.exit());
    if let Some(notice) = options.warmup_notice() {
        eprintln!("note: {notice}");
    }
    if cast.is_scripted() {
        ensure!(options.scene.is_none(), "--compare plays a scene of its own: leave out --scene");
        if options.seed.is_some() {
            eprintln!("note: --compare plays the same run whatever the seed");
        }
    }
    let player = Player::<S>::start(Rc::new(cast), &options, flags)?;
    if options.is_headless() {
        headless::run(player, &options, &mut io::stdout().lock())
    } else {
        window::open(player, &options)
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The Rust of the book's own pages runs as doc tests, here where macroquad is at hand.
#[cfg(doctest)]
#[doc = include_str!("../../../../docs/book/rust.md")]
#[doc = include_str!("../../../../docs/book/project.md")]
mod book {}
