#![cfg_attr(feature = "macroquad", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "macroquad"),
    doc = "2D particle effects for games. A [`Player`] plays an [`Effect`], and gives \
    [`Sprite`]s to any engine. README.md is the manual. The feature `macroquad` adds `Painter`."
)]
#![warn(missing_docs)]

mod data;
mod look;
mod noise;
#[cfg(feature = "macroquad")]
mod painter;
mod run;

pub use data::{
    curve::{Curve, Mix},
    effect::{Burst, Chain, Effect, Event, Landing, Layer, Space, Swirl, Texture},
    error::EffectError,
    file::EffectFile,
    ready::Ready,
    shape::Shape,
    values::{Rgba, Span},
};
pub use look::{
    atlas::{Atlas, BadSheet},
    picture::Picture,
    sprite::Sprite,
};
#[cfg(feature = "macroquad")]
pub use painter::Painter;
pub use particle_model::{Body, Vec2, vec2};
pub use run::{
    ground::{Ground, Hit, Surface},
    player::Player,
};
