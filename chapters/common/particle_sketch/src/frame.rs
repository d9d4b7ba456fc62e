//! What a window and a sketch tell each other for each frame, in one process or between two.

use particle_draw::Canvas;
use particle_model::Vec2;
use serde::{Deserialize, Serialize};

use crate::controls::Command;

/// Where a window gets its frames.
pub trait Frames {
    /// `None` if no frame is ready. `input` is then kept for a later one.
    fn next(&mut self, input: Input) -> Option<Frame>;

    /// Words to show over the picture.
    fn note(&self) -> Option<&str> {
        None
    }

    /// Whether the window is to close.
    fn has_ended(&self) -> bool {
        false
    }
}

/// How a window begins.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    /// The chapter's.
    pub name: String,
    /// With the margin.
    pub size: Vec2,
    pub margin: f32,
    pub is_full: bool,
}

/// What has happened since the last frame.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Input {
    pub seconds: f64,
    /// The window without the margin. `None` while its size is changing.
    pub viewport: Option<Vec2>,
    pub events: Vec<Event>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Event {
    Command(Command),
    SavePicture,
    SaveScene,
    /// How a [`Saving`] went.
    Saved(String),
}

#[derive(Serialize, Deserialize)]
pub struct Frame {
    /// `None` if the last one is still right.
    pub canvas: Option<Canvas>,
    /// The width that the sliders take, at the right of the sketch.
    pub margin: f32,
    pub magnification: f32,
    pub savings: Vec<Saving>,
}

/// A file for the window to write. Its name begins with `stem`.
#[derive(Serialize, Deserialize)]
pub enum Saving {
    Picture { stem: String, canvas: Canvas, margin: f32, facts: String },
    Scene { stem: String, text: String },
}

impl Input {
    /// Adds what has happened later.
    pub fn add(&mut self, later: Self) {
        (self.seconds, self.viewport) = (self.seconds + later.seconds, later.viewport);
        self.events.extend(later.events);
    }
}

impl Frame {
    pub fn canvases(&mut self) -> impl Iterator<Item = &mut Canvas> {
        let saved = self.savings.iter_mut().filter_map(|saving| match saving {
            Saving::Picture { canvas, .. } => Some(canvas),
            Saving::Scene { .. } => None,
        });
        self.canvas.iter_mut().chain(saved)
    }
}
