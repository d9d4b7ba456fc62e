//! 12.5 Sprites. Lesson: chapters/12-effects/sprites.md
//!
//! Corners are in the order of the texture: top left, top right, bottom right, bottom left.

use effects::Particle;
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Returns the corners of the particle's square, turned by its `angle` around its position.
pub fn spun(particle: &Particle) -> [Vec2; 4] {
    let right = Vec2::from_angle(particle.angle) * particle.size;
    corners(particle.body.position, right, right.perp())
}

/// Returns the corners of a quad whose right side faces along the velocity. It is longer than the
/// square by the distance that the particle moves in `seconds`. At rest, it is not turned.
pub fn stretched(particle: &Particle, seconds: f32) -> [Vec2; 4] {
    let direction = particle.body.velocity.normalize_or(Vec2::X);
    let half_length = particle.size + particle.body.velocity.length() * seconds / 2.0;
    corners(particle.body.position, direction * half_length, direction.perp() * particle.size)
}

fn corners(centre: Vec2, right: Vec2, down: Vec2) -> [Vec2; 4] {
    [centre - right - down, centre + right - down, centre + right + down, centre - right + down]
}

/// Returns the texture coordinates of the top left and the bottom right of a flipbook's cell.
/// The cells are played row by row, each for the same time, as `time` goes from 0 to 1.
pub fn cell(time: f32, columns: u32, rows: u32) -> [Vec2; 2] {
    let count = columns * rows;
    let index = ((time * count as f32) as u32).min(count - 1);
    let corner = vec2((index % columns) as f32, (index / columns) as f32);
    let cells = vec2(columns as f32, rows as f32);
    [corner / cells, (corner + Vec2::ONE) / cells]
}

/// Returns the colour with premultiplied alpha. With a `glow` of 0 it covers what is behind it.
/// With a `glow` of 1 it only adds light.
pub fn premultiply(color: Color, glow: f32) -> Color {
    let Color { r, g, b, a } = color;
    Color { r: r * a, g: g * a, b: b * a, a: a * (1.0 - glow) }
}
