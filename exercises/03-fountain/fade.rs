//! 3.3 Fade. Lesson: chapters/03-fountain/fade.md

use fountain::{Fountain, Particle};
use particle_draw::{Canvas, Color};

/// How much of a life is used up: never under 0 or over 1. A lifetime of 0 is all used up.
pub fn life_share(age: f32, lifetime: f32) -> f32 {
    todo!("divide, and keep the result between 0 and 1")
}

/// Sets a particle's size and colour to lie between the fountain's start and end values, by the
/// share of its own lifetime that it has used.
pub fn fade(particle: &mut Particle, fountain: &Fountain) {
    todo!("interpolate the size and all four parts of the colour")
}

/// Adds a disc for each particle, in order, whose radius is its size. One whose size or alpha is
/// 0 gets none.
pub fn draw(canvas: &mut Canvas, particles: &[Particle]) {
    todo!("one canvas.disc for each particle that can be seen")
}
