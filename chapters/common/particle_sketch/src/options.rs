//! The flags of every sketch.

use std::{
    ffi::OsString,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use clap::{
    ArgGroup, Args, CommandFactory, FromArgMatches, Parser, ValueEnum, error::ErrorKind,
    value_parser,
};
use particle_model::{Vec2, vec2};

use crate::sketch::Sketch;

const MAX_WARMUP: u64 = 600;
const MAX_STEPS: u64 = 1_000_000;
const MAX_SIDE: u16 = 8192;

#[derive(Debug, Parser)]
#[command(
    about = "Opens the sketch in a window, or writes its frames and numbers without one",
    after_help = "In the window, H shows the keys. `cargo xtask run --help` explains --solution, --mistake and --compare.",
    group = ArgGroup::new("headless").multiple(true),
    group = ArgGroup::new("rows"),
    group = ArgGroup::new("sampled").multiple(true),
)]
pub struct Options {
    /// The same seed gives the same run [default: the chapter's]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// The viewport, in pixels
    #[arg(long, value_name = "WxH", required = false, value_parser = size)]
    pub size: Vec2,

    /// Start with reduced motion on: less movement on the screen (key M)
    #[arg(long)]
    pub reduced_motion: bool,

    /// Start in full screen (key F)
    #[arg(long, conflicts_with = "headless")]
    pub full_screen: bool,

    /// Start with the text and the picture enlarged (key T)
    #[arg(long)]
    pub large_text: bool,

    /// Start at a quarter of the usual speed (key L)
    #[arg(long, conflicts_with = "headless")]
    pub slow_motion: bool,

    /// Start with sliders for the scene's numbers (key N)
    #[arg(long, conflicts_with = "headless")]
    pub sliders: bool,

    /// A TOML file with the sketch's numbers. It is read again whenever you save it
    #[arg(long, value_name = "FILE")]
    pub scene: Option<String>,

    /// Steps to take before anything is shown, at most 600
    #[arg(long, value_name = "N", default_value_t = 0)]
    warmup: u64,

    /// No window: write the frame after --steps
    #[arg(long, value_name = "FILE.png", group = "headless", value_parser = ending("png"))]
    pub dump_frame: Option<PathBuf>,

    /// No window: write --steps as an animation
    #[arg(long, value_name = "FILE.gif", groups = ["headless", "sampled"], value_parser = ending("gif"))]
    pub record: Option<PathBuf>,

    /// No window: print the Nth particle that is born, one row per step
    #[arg(long, value_name = "N", groups = ["headless", "rows", "sampled"], value_parser = value_parser!(u64).range(1..))]
    pub trace: Option<u64>,

    /// No window: print the counters, one row per step
    #[arg(long, groups = ["headless", "rows", "sampled"])]
    pub table: bool,

    /// Steps to take after the warm-up [default: 1 with --dump-frame, otherwise 120]
    #[arg(long, value_name = "N", requires = "headless", value_parser = value_parser!(u64).range(..=MAX_STEPS))]
    steps: Option<u64>,

    /// Keep only every Nth row or frame, and the last
    #[arg(long, value_name = "N", requires = "sampled", value_parser = value_parser!(u64).range(1..=MAX_STEPS))]
    pub every: Option<u64>,

    /// How rows are printed
    #[arg(long, value_enum, requires = "rows", default_value_t = Format::Text)]
    pub format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Csv,
}

impl Options {
    pub fn is_headless(&self) -> bool {
        self.dump_frame.is_some() || self.record.is_some() || self.trace.is_some() || self.table
    }

    pub fn steps(&self, to_the_end: Option<u64>) -> u64 {
        self.steps.or(to_the_end).unwrap_or(if self.dump_frame.is_some() { 1 } else { 120 })
    }

    pub fn warmup(&self) -> u64 {
        self.warmup.min(MAX_WARMUP)
    }

    pub fn warmup_notice(&self) -> Option<String> {
        let asked = self.warmup;
        (asked > MAX_WARMUP).then(|| format!("--warmup {asked} is clamped to {MAX_WARMUP}"))
    }
}

/// The flags of every sketch, and the chapter's own.
pub fn parse<S: Sketch>(
    words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> Result<(Options, S::Flags), clap::Error> {
    let common = Options::command();
    let about = common.get_about().cloned().unwrap_or_default();
    let command = S::Flags::augment_args(common.next_help_heading("Flags of this chapter"))
        .about(about)
        .long_about(None)
        // The book adds its own size after the flags of a live picture.
        .mut_arg("size", |size| size.default_value(S::CONFIG.size).overrides_with("size"))
        .no_binary_name(true)
        .bin_name(format!("cargo xtask run {}", S::CONFIG.name));
    let matches = command.try_get_matches_from(words)?;
    let flags = S::Flags::from_arg_matches(&matches)?;
    match (S::EXTRAS.check_flags)(&flags) {
        Some(why) => Err(clap::Error::raw(ErrorKind::ArgumentConflict, format!("{why}\n"))),
        None => Ok((Options::from_arg_matches(&matches)?, flags)),
    }
}

fn size(text: &str) -> Result<Vec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(vec2(side(width)?.into(), side(height)?.into())))
        .ok_or(format!("give width and height as in 960x600, each from 1 to {MAX_SIDE}"))
}

/// Insisting on the ending keeps a slip of the tab key from overwriting somebody's work.
fn ending(wanted: &'static str) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |name| match Path::new(name).extension() {
        Some(ending) if ending.eq_ignore_ascii_case(wanted) => Ok(name.into()),
        _ => Err(format!("the file's name must end in .{wanted}")),
    }
}

/// Reads a chapter's flag whose value is a number in `range`.
pub fn number_from(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or(format!("give a number from {} to {}", range.start(), range.end()))
    }
}
