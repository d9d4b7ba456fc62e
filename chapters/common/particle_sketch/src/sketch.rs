//! What a chapter supplies.

use clap::Args;
use particle_draw::Canvas;
use particle_formats::InputError;
use particle_model::{Clock, Vec2};
use particle_toml::Settings;

use crate::{
    camera::Camera,
    cast::Cast,
    config::Config,
    context::{Context, TooSmall, View},
    modes::Modes,
    page::Line,
};

/// The state of a simulation. The shell keeps the rest, in a [`Context`].
pub trait Sketch: Sized + 'static {
    const CONFIG: Config;
    const EXTRAS: Extras<Self> = Extras::NONE;

    type Scene;
    /// The chapter's own flags, or `()`.
    type Flags: Args;

    /// A flag overrides the key of the same name. `cast` is for numbers that an answer supplies.
    fn read_scene(
        keys: &mut Settings<'_>,
        flags: &Self::Flags,
        cast: &Cast,
    ) -> Result<Self::Scene, InputError>;

    fn start(context: &Context<Self::Scene>) -> Self;

    fn step(&mut self, context: &Context<Self::Scene>);

    /// Shows each live particle in birth order: its number, from 1, and its [`Config::columns`].
    fn visit(&self, context: &Context<Self::Scene>, visitor: &mut dyn FnMut(u64, &[f64]));

    /// `canvas` is empty, and its background is [`NIGHT`](crate::NIGHT).
    fn draw(&self, context: &Context<Self::Scene>, view: View, canvas: &mut Canvas);
}

/// A row of `--table` after its `tick`: each column's name and value.
pub type Cells = Vec<(&'static str, String)>;
/// Names and counts.
pub type Counters = Vec<(&'static str, u64)>;

type Query<S, R> = fn(&S, &Context<<S as Sketch>::Scene>) -> R;
type Update<S, R = ()> = fn(&mut S, &mut Context<<S as Sketch>::Scene>) -> R;
type UpdateWith<S, T> = fn(&mut S, &mut Context<<S as Sketch>::Scene>, T);

/// What only some sketches need. Name those that yours does, and end with `..Extras::NONE`.
pub struct Extras<S: Sketch> {
    /// Why these flags do not go together, if they do not.
    pub check_flags: fn(&S::Flags) -> Option<String>,
    /// The default of `--seed`. A new scene in which it differs changes the context's seed.
    pub seed: fn(&S::Scene) -> u64,
    /// Whether a viewport is large enough. The shell refuses one that is not.
    pub fits: fn(&S::Scene, Vec2) -> bool,

    /// The context has a new scene. This is given the old one.
    pub on_scene: fn(&mut S, &mut Context<S::Scene>, &S::Scene),
    /// The context has a new size. This may refuse it, and replaces the test by `fits`.
    pub on_resize: Update<S, Result<(), TooSmall>>,
    /// R has put clock, tick and pointer back. This replaces a new start, to keep some of the state.
    pub on_reset: Update<S>,
    /// The pointer has moved to this point, which may lie outside the context's size.
    pub on_steer: UpdateWith<S, Vec2>,
    /// Where the thing is that the pointer steers. The arrows move it on from there.
    pub origin: Query<S, Vec2>,
    /// What a click, a tap or the key C does, in words and as a function. It is given a point
    /// within the context's size. For the key, that point is the `origin`.
    pub click: Option<(&'static str, UpdateWith<S, Vec2>)>,
    /// What Space does in a sketch without modes, in words and as a function.
    pub space: Option<(&'static str, Update<S>)>,
    pub modes: Option<Modes<S, S::Scene>>,
    /// For a world that is larger than the window. Pointer and arrows then move the camera.
    pub camera: Option<fn(&mut S) -> &mut Camera>,
    /// For a chapter that teaches the clock.
    pub own_clock: Option<OwnClock<S>>,

    /// What `--compare` compares beside the particles, and the usual table's middle columns.
    pub counters: Query<S, Counters>,
    /// This step's rows, in place of the usual table.
    pub rows: Option<Query<S, Vec<Cells>>>,
    /// The number of particles, where visiting them all is too slow.
    pub live: Option<fn(&S) -> u64>,
    /// The heading of the scene whose sliders are on show, if the others' are not.
    pub heading: fn(&S) -> Option<&'static str>,
    /// The page's most important numbers as text, for a compact layout.
    pub lines: Query<S, Vec<Line>>,
    /// What has gone wrong that the cast does not know of.
    pub notes: fn(&S) -> Vec<String>,
    /// What to print after a run without a window.
    pub summary: Query<S, Option<String>>,
}

impl<S: Sketch> Extras<S> {
    pub const NONE: Self = Self {
        check_flags: |_| None,
        seed: |_| 1,
        fits: |_, _| true,
        on_scene: |_, _, _| (),
        on_resize: |_, context| {
            (S::EXTRAS.fits)(&context.scene, context.size).then_some(()).ok_or(TooSmall)
        },
        on_reset: |state, context| *state = S::start(context),
        on_steer: |_, _, _| (),
        origin: |_, context| context.origin(),
        click: None,
        space: None,
        modes: None,
        camera: None,
        own_clock: None,
        counters: |_, _| Vec::new(),
        rows: None,
        live: None,
        heading: |_| None,
        lines: |_, _| Vec::new(),
        notes: |_| Vec::new(),
        summary: |_, _| None,
    };
}

/// Replaces the context's clock and tick, and the shell's reading of `steps_per_second`.
pub struct OwnClock<S: Sketch> {
    pub clock: fn(&S) -> Clock,
    pub tick: fn(&S) -> u64,
    /// Spends a display frame's seconds on steps. It is also told whether the sketch is paused.
    pub frame: fn(&mut S, &Context<S::Scene>, f64, bool),
    pub set_paused: fn(&mut S, &Context<S::Scene>, bool),
}
