//! What a first attempt at each section does. The left side of a mode uses it, and so does
//! everything else in place of an answer that is missing.

use std::f32::consts::TAU;

use particle_draw::Color;
use particle_model::{Body, Vec2, vec2};

use crate::types::{Key, Look, Particle, Segment, Surface};

/// A particle that ends its step deeper than this under the ground is not noticed, in pixels.
const GROUND_THICKNESS: f32 = 7.0;

/// A point at an even angle and an even distance, which crowds the middle.
pub fn scattered(radii: [f32; 2], angles: [f32; 2], [u, v]: [f32; 2]) -> Vec2 {
    let between = |[from, to]: [f32; 2], fraction: f32| from + (to - from) * fraction;
    Vec2::from_angle(between(angles, v)) * between(radii, u)
}

pub const FULL_TURN: [f32; 2] = [0.0, TAU];

/// One straight fade from the first key to the last.
pub fn fade(keys: &[Key], time: f32) -> Look {
    let (first, last) = (keys[0].look, keys[keys.len() - 1].look);
    Look {
        size: first.size * (1.0 - time) + last.size * time,
        color: first.color.mix(last.color, time),
    }
}

/// The corners of a square that is not turned.
pub fn upright(centre: Vec2, half: f32) -> [Vec2; 4] {
    [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)]
        .map(|way| centre + way * half)
}

/// Always the same cell of a flipbook.
pub fn one_cell(columns: u32, rows: u32) -> [Vec2; 2] {
    let size = vec2(columns as f32, rows as f32).recip();
    let corner = vec2(0.0, (rows / 2) as f32) * size;
    [corner, corner + size]
}

/// A vertex's colour that covers what is behind it.
pub fn covering(color: Color) -> Color {
    Color::BLACK.with_alpha(0.0).mix(color.with_alpha(1.0), color.a)
}

/// Moves the body, and then looks only at where it has ended. Returns whether it hit.
pub fn bounce_at_end(body: &mut Body, ground: &[Segment], surface: Surface, dt: f32) -> bool {
    body.position += body.velocity * dt;
    ground.iter().any(|segment| {
        let depth = (segment.start - body.position).dot(segment.normal());
        let is_hit = (segment.start.x..segment.end.x).contains(&body.position.x)
            && (0.0..GROUND_THICKNESS).contains(&depth);
        if is_hit {
            // It is lifted clear, so it falls again and never rests.
            body.position += segment.normal() * (depth + 3.0);
            body.velocity = body.velocity.reflect(segment.normal()) * surface.restitution;
        }
        is_hit
    })
}

/// Particles move and die, and nobody is told.
pub fn step_silently(particles: &mut Vec<Particle>, advance: &dyn Fn(&mut Particle) -> bool) {
    for particle in particles.iter_mut() {
        advance(particle);
    }
    particles.retain(|particle| particle.life > particle.body.age);
}
