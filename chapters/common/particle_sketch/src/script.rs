//! The fixed run that both sides of a comparison play.

use particle_model::Vec2;

/// A small scene and a short run, in which rounding cannot grow into a difference.
#[derive(Clone, Copy)]
pub struct Script {
    /// TOML over the default scene. Long steps make a mistake large enough to see.
    pub scene: &'static str,
    /// Of the chapter's own.
    pub flags: &'static [&'static str],
    pub size: Vec2,
    pub actions: &'static [Action],
}

#[derive(Clone, Copy)]
pub enum Action {
    Steps(usize),
    /// Display frames of these lengths, in seconds.
    Frames(&'static [f64]),
    Pause(bool),
    Steer(Vec2),
    Click(Vec2),
    Resize(Vec2),
    Reset,
    /// TOML over the script's scene.
    Scene(&'static str),
}
