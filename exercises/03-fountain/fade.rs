//! 3.3 Fade. Lesson: chapters/03-fountain/fade.md

use fountain::{Fountain, Particle};
use particle_draw::{Canvas, Color};

/// Returns the life fraction: how much of its lifetime a particle has used, from 0 to 1.
///
/// The result is never below 0 or above 1. For a lifetime of 0, the result is 1.
pub fn life_share(age: f32, lifetime: f32) -> f32 {
    todo!("divide, and keep the result between 0 and 1")
}

/// Sets the particle's size and colour, by interpolating between the fountain's start and end
/// values. The life fraction comes from the particle's own age and its own lifetime.
pub fn fade(particle: &mut Particle, fountain: &Fountain) {
    todo!("interpolate the size and all four channels of the colour")
}

/// Adds a disc for each particle, in the order of the list. The radius is the particle's size.
///
/// Skips a particle if its size or its alpha is 0.
pub fn draw(canvas: &mut Canvas, particles: &[Particle]) {
    todo!("call canvas.disc for each visible particle")
}
