//! What the five scenes have in common.

use particle_draw::{Canvas, Color};
use particle_model::{Body, Vec2, vec2};
use particle_sketch::{Context, View};

use super::scene::Scene;

pub const PAGE: Vec2 = vec2(960.0, 600.0);
pub const GOLD: Color = Color::hex(0xF7D774);
pub const EMBER: Color = Color::hex(0xFF8A5B);

pub trait Demo {
    fn step(&mut self, context: &Context<Scene>);

    fn bodies(&self) -> Vec<Body>;

    /// What its law keeps, and how far that is off, as a share.
    fn gauge(&self, context: &Context<Scene>) -> Option<(&'static str, f32)>;

    fn draw(&self, canvas: &mut Canvas, context: &Context<Scene>, view: View);

    /// Seconds to play before the first frame, so that it has something to show.
    fn head_start(&self) -> f32;
}
