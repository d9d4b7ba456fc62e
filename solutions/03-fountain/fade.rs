//! 3.3 Fade. Lesson: chapters/03-fountain/fade.md

use fountain::{Fountain, Particle};
use particle_draw::{Canvas, Color};

/// How much of a life is used up: never under 0 or over 1. A lifetime of 0 is all used up.
pub fn life_share(age: f32, lifetime: f32) -> f32 {
    // 0 / 0 is NaN, which `clamp` would let through.
    if lifetime == 0.0 { 1.0 } else { (age / lifetime).clamp(0.0, 1.0) }
}

/// Sets a particle's size and colour to lie between the fountain's start and end values, by the
/// share of its own lifetime that it has used.
pub fn fade(particle: &mut Particle, fountain: &Fountain) {
    let share = life_share(particle.age, particle.lifetime);
    particle.size = lerp(fountain.start_size, fountain.end_size, share);
    for part in 0..4 {
        particle.color[part] = lerp(fountain.start_color[part], fountain.end_color[part], share);
    }
}

/// Adds a disc for each particle, in order, whose radius is its size. One whose size or alpha is
/// 0 gets none.
pub fn draw(canvas: &mut Canvas, particles: &[Particle]) {
    for particle in particles {
        let color = Color::from(particle.color);
        if particle.size > 0.0 && color.a > 0.0 {
            canvas.disc(particle.position, particle.size, color);
        }
    }
}

fn lerp(start: f32, end: f32, share: f32) -> f32 {
    start + (end - start) * share
}
