//! The shell around every sketch.
//!
//! A chapter implements [`Sketch`]: a simulation that turns into shapes. [`run`] gives it the
//! flags, keys, window, pictures and tables that all sketches have.

mod cast;
mod compare;
mod font;
mod headless;
mod options;
mod overlay;
mod player;
mod raster;
mod scene;
mod sketch;
pub mod testing;
#[cfg(test)]
mod toy;
mod window;

use std::{env, ffi::OsString, fs, io, process::ExitCode, rc::Rc};

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, FromArgMatches};
use particle_check::Answers;
pub use particle_check::unit;
use particle_formats::report::{BRIEFING_VARIABLE, Briefing, Rehearsal};

pub use cast::Cast;
use compare::Comparison;
pub use compare::{Cue, Script};
use options::Options;
pub use overlay::{INK, MUTED, panel};
pub use particle_formats::{InputError, Settings, Source};
use player::Player;
pub use sketch::{Sketch, TooSmall, View, clock_limits};

/// The sketch side of a chapter's binary.
pub fn run<S: Sketch>(answers: Answers) -> ExitCode {
    let options = parse::<S>(env::args_os().skip(1)).unwrap_or_else(|usage| usage.exit());
    match start::<S>(answers, &options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn parse<S: Sketch>(flags: impl IntoIterator<Item = OsString>) -> Result<Options, clap::Error> {
    let name = format!("cargo xtask run {}", S::NAME);
    let command = Options::command().no_binary_name(true).bin_name(name);
    Options::from_arg_matches(&command.try_get_matches_from(flags)?)
}

fn start<S: Sketch>(answers: Answers, options: &Options) -> Result<()> {
    let briefing: Briefing = match env::var(BRIEFING_VARIABLE) {
        Ok(json) => serde_json::from_str(&json).context("the harness's briefing is unreadable")?,
        Err(_) => Briefing::default(),
    };
    if let Some(harness) = briefing.harness {
        particle_check::leave_with(harness);
    }
    if let Some(notice) = options.warmup_notice() {
        eprintln!("note: {notice}");
    }
    let rehearsal = briefing.rehearsal.clone();
    let mut cast = Cast::new(answers, briefing);
    match rehearsal {
        None => play::<S>(cast, options),
        Some(Rehearsal::Record(file)) => {
            Ok(fs::write(file, serde_json::to_vec(&compare::rehearse::<S>(Rc::new(cast)))?)?)
        }
        Some(Rehearsal::Compare(file)) => {
            ensure!(
                options.scene.is_none(),
                "--compare plays a scene of its own: leave out --scene"
            );
            if options.seed != 1 {
                eprintln!("note: --compare plays the same run whatever the seed");
            }
            cast.expected = serde_json::from_slice(&fs::read(file)?)?;
            play::<Comparison<S>>(cast, options)
        }
    }
}

fn play<S: Sketch>(cast: Cast, options: &Options) -> Result<()> {
    let player = Player::<S>::start(Rc::new(cast), options)?;
    if options.is_headless() {
        headless::run(player, options, &mut io::stdout().lock())
    } else {
        window::open(player)
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
