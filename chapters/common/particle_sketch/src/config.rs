//! The fixed facts about a sketch.

use std::ops::RangeInclusive;

use particle_model::vec2;

use crate::{
    page::Page,
    script::{Action, Script},
};

#[derive(Clone, Copy)]
pub struct Config {
    /// The chapter's name.
    pub name: &'static str,
    /// TOML that sets every key of the scene. A `--scene` file overrides it key by key.
    pub default_scene: &'static str,
    /// The names of a particle's numbers. The first two are `x` and `y`.
    pub columns: &'static [&'static str],
    /// The default of `--size`.
    pub size: &'static str,
    /// For a sketch that is laid out like a slide. It is drawn and steered at the page's size,
    /// and the shell fits it to the viewport.
    pub page: Option<Page>,
    /// The useful ranges of sliders, by `key`, by `key[0]` for one of a pair, or by `heading.key`.
    /// The first match counts. Any other slider reaches four times the scene's number.
    pub sliders: &'static [(&'static str, RangeInclusive<f64>)],
    /// Notes go at the top left, away from the floor, unless the sketch keeps room for them below.
    pub notes_below: bool,
    /// The share of the viewport's width that notes may take, if not about half.
    pub notes_width: Option<f32>,
    /// Reduced motion hides trails. A sketch that has none is slowed instead.
    pub has_trails: bool,
    /// What `--compare` plays.
    pub script: Script,
}

impl Config {
    pub const fn new(
        name: &'static str,
        default_scene: &'static str,
        columns: &'static [&'static str],
    ) -> Self {
        Self {
            name,
            default_scene,
            columns,
            size: "960x600",
            page: None,
            sliders: &[],
            notes_below: false,
            notes_width: None,
            has_trails: false,

            script: Script {
                scene: "",
                flags: &[],
                size: vec2(480.0, 300.0),
                actions: &[Action::Steps(40)],
            },
        }
    }
}
