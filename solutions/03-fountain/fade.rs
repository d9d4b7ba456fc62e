//! 3.3 Fade. Lesson: chapters/03-fountain/fade.md

use fountain::{Fountain, Particle};
use particle_draw::{Canvas, Color};

/// Returns the life fraction: how much of its lifetime a particle has used, from 0 to 1.
///
/// The result is never below 0 or above 1. For a lifetime of 0, the result is 1.
pub fn life_share(age: f32, lifetime: f32) -> f32 {
    // 0 / 0 is NaN, and `clamp` would return the NaN unchanged.
    if lifetime == 0.0 { 1.0 } else { (age / lifetime).clamp(0.0, 1.0) }
}

/// Sets the particle's size and colour, by interpolating between the fountain's start and end
/// values. The life fraction comes from the particle's own age and its own lifetime.
pub fn fade(particle: &mut Particle, fountain: &Fountain) {
    let fraction = life_share(particle.age, particle.lifetime);
    particle.size = lerp(fountain.start_size, fountain.end_size, fraction);
    for channel in 0..4 {
        let (start, end) = (fountain.start_color[channel], fountain.end_color[channel]);
        particle.color[channel] = lerp(start, end, fraction);
    }
}

/// Adds a disc for each particle, in the order of the list. The radius is the particle's size.
///
/// Skips a particle if its size or its alpha is 0.
pub fn draw(canvas: &mut Canvas, particles: &[Particle]) {
    for particle in particles {
        if particle.size > 0.0 && particle.color[3] > 0.0 {
            canvas.disc(particle.position, particle.size, Color::from(particle.color));
        }
    }
}

fn lerp(start: f32, end: f32, fraction: f32) -> f32 {
    start + (end - start) * fraction
}
