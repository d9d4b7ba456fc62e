//! What a chapter supplies.

use std::{error::Error, fmt, rc::Rc, time::Duration};

use clap::Args;
use particle_draw::Canvas;
use particle_formats::{InputError, Settings};
use particle_model::{Clock, ClockLimits, Vec2};

use crate::{Camera, Cast, Contender, Hash, Script};

/// A row of `--table` after its `tick`: each column's name and value.
pub type Cells = Vec<(&'static str, String)>;

/// How the picture is wanted. It never changes the simulation.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub size: Vec2,
    pub reduced_motion: bool,
    /// The picture stands still, paused or saved, so there is time to read numbers in it.
    pub still: bool,
    /// How far down the notes at the top left reach. 0 if there are none.
    pub notes_end: f32,
}

/// The viewport cannot hold one particle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall;

impl fmt::Display for TooSmall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the viewport is under one particle's diameter")
    }
}

impl Error for TooSmall {}

/// A simulation that the shell can run. A method that returns an error has changed nothing.
pub trait Sketch: Sized + 'static {
    /// The chapter's name.
    const NAME: &'static str;
    /// TOML that sets every key of the scene. A `--scene` file overrides it key by key.
    const DEFAULT_SCENE: &'static str;
    /// The numbers of a particle, as [`Self::visit`] gives them. The first two are `x` and `y`.
    const COLUMNS: &'static [&'static str];
    /// Notes go at the top left, away from the floor, unless the sketch keeps room for them below.
    const NOTES_BELOW: bool = false;
    /// The share of the viewport's width that notes may take, if not about half.
    const NOTES_WIDTH: Option<f32> = None;
    /// The default of `--size`.
    const SIZE: &'static str = "960x600";
    /// Reduced motion hides trails. A sketch that has none is slowed instead.
    const HAS_TRAILS: bool = false;
    /// Whether it draws batches, which need larger draw calls than macroquad's usual ones.
    const HAS_BATCHES: bool = false;
    /// What [`Self::press_space`] does, for the list of keys.
    const SPACE: Option<&'static str> = None;

    type Scene;
    /// The chapter's own flags, or `()`.
    type Flags: Args;

    /// Why these flags do not go together, if they do not.
    fn refusal(_: &Self::Flags) -> Option<String> {
        None
    }

    /// A flag overrides the key of the same name. `cast` is for numbers that an answer supplies.
    fn read_scene(
        keys: &mut Settings<'_>,
        flags: &Self::Flags,
        cast: &Cast,
    ) -> Result<Self::Scene, InputError>;

    /// The default of `--seed`.
    fn seed(_: &Self::Scene) -> u64 {
        1
    }

    /// `cast` has the answers, and `size` is the viewport.
    fn new(cast: Rc<Cast>, scene: Self::Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall>;

    /// Takes new numbers and carries on. The clock gets its own through [`set_limits`].
    fn set_scene(&mut self, scene: Self::Scene) -> Result<(), TooSmall>;

    /// Takes the viewport's new size, and carries on.
    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall>;

    /// Goes back to the start of the same run.
    fn reset(&mut self);

    /// Where in the viewport the thing is that the pointer and the arrows steer.
    fn origin(&self) -> Vec2;

    /// Moves the origin to a point of the viewport, or as near as it may go.
    fn steer(&mut self, target: Vec2);

    fn press_space(&mut self) {}

    /// The heading of the scene whose numbers are on show, if the others' are not.
    fn heading(&self) -> Option<&'static str> {
        None
    }

    /// For a world that is larger than the window. Pointer and arrows then move it, and do not steer.
    fn camera(&mut self) -> Option<&mut Camera> {
        None
    }

    /// Takes one step, and adds 1 to [`Self::tick`].
    fn step(&mut self);

    /// What turns the display's frames into steps.
    fn clock(&mut self) -> &mut Clock;

    /// Spends a display frame's time. A chapter that teaches this replaces it.
    fn frame(&mut self, seconds: f64, paused: bool) {
        if !paused && let Ok(advance) = self.clock().advance(seconds) {
            (0..advance.steps).for_each(|_| self.step());
        }
    }

    /// A chapter that teaches this replaces it.
    fn set_paused(&mut self, paused: bool) {
        if paused {
            self.clock().drop_carried();
        }
    }

    /// Steps taken since the start.
    fn tick(&self) -> u64;

    /// What `--compare` compares beside the particles, and the usual table's middle columns.
    fn counters(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// Shows each live particle in birth order: its number, from 1, and its [`Self::COLUMNS`].
    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64]));

    fn live(&self) -> u64 {
        let mut live = 0;
        self.visit(&mut |_, _| live += 1);
        live
    }

    /// This step's rows of `--table`.
    fn rows(&self) -> Vec<Cells> {
        let counts = [("live", self.live())].into_iter().chain(self.counters());
        let counts = counts.map(|(name, count)| (name, count.to_string()));
        vec![counts.chain([("numbers", Hash::of(self).to_string())]).collect()]
    }

    /// What has gone wrong that the cast does not know of.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// The picture, in the viewport's pixels.
    fn draw(&self, view: View) -> Canvas;

    /// What `--compare` plays.
    fn script() -> Script {
        Script::default()
    }

    /// Who takes part in a benchmark that the chapter's manifest lists. `count` is one of the
    /// manifest's `counts`, or 0 if it has none.
    fn contenders(_benchmark: &str, _count: usize, _: &Cast) -> Vec<Box<dyn Contender>> {
        Vec::new()
    }

    /// For a sketch that has an end. Without `--steps` it is run that far.
    fn steps_left(&self) -> Option<u64> {
        None
    }

    /// What to print after a run without a window.
    fn last_word(&self) -> Option<String> {
        None
    }
}

/// Reads the scene key `steps_per_second` into a clock's limits.
pub fn clock_limits(keys: &mut Settings<'_>) -> Result<ClockLimits, InputError> {
    let rate = keys.count("steps_per_second", 1..=1000)?;
    let step = Duration::from_secs_f64(1.0 / f64::from(rate));
    // Enough steps to keep up with a display that manages eight frames a second.
    let limits = ClockLimits::new(step, Duration::from_millis(250), rate.div_ceil(8));
    Ok(limits.expect("none of them is zero"))
}

/// Gives a running clock a scene's limits. Time carried towards a step of another length is dropped.
pub fn set_limits(clock: &mut Clock, limits: ClockLimits) {
    // Dropping it at every change of a scene would stop time while a slider is dragged.
    if clock.limits != limits {
        clock.drop_carried();
        clock.limits = limits;
    }
}
