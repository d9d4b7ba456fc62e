//! What a live window keeps when new code replaces the old: all that the user has set.

use std::collections::BTreeMap;

use particle_model::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    camera::Camera,
    options::Options,
    scene::{SceneFile, SliderValues},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Kept {
    /// In the window's pixels.
    pub viewport: Vec2,
    pub large_text: bool,
    pub slowness: u32,
    pub reduced_motion: bool,
    /// By the chapter's name, and whether it is the comparison.
    pub sketches: BTreeMap<(String, bool), KeptSketch>,
}

/// What means nothing to another chapter.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct KeptSketch {
    /// The last one without an error.
    pub scene: SceneFile,
    pub sliders: SliderValues,
    /// Only one that the user has chosen, because new code may have a better one to start with.
    pub mode: Option<String>,
    pub pointer: Option<Vec2>,
    pub camera: Option<Camera>,
    pub paused_at: Option<u64>,
}

impl Kept {
    /// For a first start.
    pub fn asked_by(options: &Options) -> Self {
        Self {
            viewport: options.size,
            large_text: options.large_text,
            slowness: if options.slow_motion { 4 } else { 1 },
            reduced_motion: options.reduced_motion,
            sketches: BTreeMap::new(),
        }
    }
}
