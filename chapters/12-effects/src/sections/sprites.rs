use particle_check::{Answer, InputError, Probes, Suite};
use particle_draw::Color;
use particle_model::Vec2;

use crate::types::Particle;

#[derive(Clone, Copy)]
pub struct Sprites {
    pub spun: fn(&Particle) -> [Vec2; 4],
    pub stretched: fn(&Particle, f32) -> [Vec2; 4],
    pub cell: fn(f32, u32, u32) -> [Vec2; 2],
    pub premultiply: fn(Color, f32) -> Color,
}

impl Answer for Sprites {
    fn section(&self) -> &'static str {
        "sprites"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.single("to be written", |_| ());
        Ok(())
    }

    fn probes(&self, _: &mut Probes) {}
}
