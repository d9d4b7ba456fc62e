//! What a page of the book asks of its sketch, and what it is told. Both travel as JSON, and
//! xtask's `book/site/live.js` is the other side.

use particle_model::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    controls::{Command, Controls},
    player::Player,
    sketch::Sketch,
    sliders::row::{Row, rows},
};

/// Points are in the window's pixels. Most requests are a [`Command`] of the same name.
#[derive(Deserialize)]
pub enum Request {
    Point([f32; 2]),
    Press([f32; 2]),
    Release,
    Wheel(f32),
    Pinch { factor: f32, at: [f32; 2] },
    Arrow([f32; 2]),
    Zoom(f32),
    Click,
    Space,
    Pause,
    Step,
    Reset,
    ReduceMotion,
    LargeText,
    SlowMotion,
    Mode(String),
    Slide { label: String, value: f64 },
    ResetSlider(String),
    ResetSliders,
    SavePicture,
    SaveScene,
}

impl Request {
    pub fn may_change_sliders(&self) -> bool {
        !matches!(self, Self::Point(_) | Self::Release | Self::Wheel(_) | Self::Pinch { .. })
    }

    /// Saving needs the window, so this leaves it out.
    pub fn apply<S: Sketch>(self, controls: &mut Controls, player: &mut Player<S>) {
        let command = match self {
            Self::Point(at) => Command::Point(at.into()),
            Self::Press(at) => Command::Press(at.into()),
            Self::Release => Command::Release,
            Self::Wheel(notches) => Command::Wheel(notches),
            Self::Pinch { factor, at } => Command::Pinch(factor, at.into()),
            Self::Arrow(way) => Command::Arrow(way.into()),
            Self::Zoom(notches) => Command::Zoom(notches),
            Self::Click => Command::Click,
            Self::Space => Command::Space,
            Self::Pause => Command::Pause,
            Self::Step => Command::Step,
            Self::Reset => Command::Reset,
            Self::ReduceMotion => Command::ReduceMotion,
            Self::LargeText => Command::LargeText,
            Self::SlowMotion => Command::SlowMotion,
            Self::ResetSliders => Command::ResetSliders,
            Self::Mode(name) => return player.sketch.choose_mode(&name),
            Self::Slide { label, value } => return slide(controls, player, &label, Some(value)),
            Self::ResetSlider(label) => return slide(controls, player, &label, None),
            Self::SavePicture | Self::SaveScene => return,
        };
        controls.handle(player, command);
    }
}

/// With no `value`, back to the scene's own.
fn slide<S: Sketch>(
    controls: &mut Controls,
    player: &mut Player<S>,
    label: &str,
    value: Option<f64>,
) {
    let Some(row) = rows(player).into_iter().find(|row| row.label() == label) else { return };
    let value = value.unwrap_or(row.original);
    row.set(player, value).unwrap_or_else(|why| controls.say(why));
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// How many requests have been carried out since the start.
    handled: usize,
    message: Option<String>,
    is_paused: bool,
    slowness: u32,
    reduced_motion: bool,
    large_text: bool,
    /// What a click does, if anything.
    click: Option<&'static str>,
    /// What Space does, in a sketch that has no modes.
    space: Option<&'static str>,
    modes: Option<ModeList>,
    /// If there is a camera.
    zoom: Option<f32>,
    origin: [f32; 2],
    step: u64,
    seconds: f64,
    live: u64,
    /// The height that the window should have for its width, if the sketch has a page.
    height: Option<f32>,
    /// Left out if they cannot have changed.
    sliders: Option<Vec<Slider>>,
}

#[derive(Serialize)]
struct ModeList {
    noun: &'static str,
    offered: Vec<&'static str>,
    current: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Slider {
    label: String,
    value: String,
    is_changed: bool,
    ends: (f64, f64),
    limits: (f64, f64),
    /// A notch is ten to this power.
    exponent: i32,
}

impl Report {
    pub fn new<S: Sketch>(
        player: &mut Player<S>,
        handled: usize,
        message: Option<String>,
        with_sliders: bool,
    ) -> Self {
        let slider = |row: &Row| Slider {
            label: row.label(),
            value: row.track.written(row.value()),
            is_changed: row.value() != row.original,
            ends: row.track.ends,
            limits: row.track.limits,
            exponent: row.track.exponent,
        };
        let zoom = player.sketch.camera().map(|camera| camera.zoom());
        let (sketch, Vec2 { x: width, .. }) = (&player.sketch, player.size());
        Self {
            handled,
            message,
            is_paused: player.is_paused(),
            slowness: player.slowness,
            reduced_motion: player.reduced_motion,
            large_text: player.magnification() > 1.0,
            click: S::EXTRAS.click.map(|(what, _)| what),
            space: S::EXTRAS.space.map(|(what, _)| what),
            modes: S::EXTRAS.modes.map(|modes| ModeList {
                noun: modes.noun,
                offered: (modes.offered)(&sketch.state),
                current: (modes.current)(&sketch.state),
            }),
            zoom,
            origin: sketch.origin().into(),
            step: sketch.tick(),
            seconds: sketch.context.elapsed.as_secs_f64(),
            live: sketch.live(),
            height: S::CONFIG.page.map(|page| page.best_height(width) * player.magnification()),
            sliders: with_sliders.then(|| rows(player).iter().map(slider).collect()),
        }
    }
}
