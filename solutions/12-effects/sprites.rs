//! 12.5 Sprites. Lesson: chapters/12-effects/sprites.md
//!
//! Corners are in the order of the texture: top left, top right, bottom right, bottom left.

use effects::Particle;
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Returns the corners of the particle's square, turned by its `angle`.
///
/// The centre of the square is `body.position`, and its width is `2 * size`. A positive angle turns
/// it clockwise on the screen.
pub fn spun(particle: &Particle) -> [Vec2; 4] {
    let right = Vec2::from_angle(particle.angle) * particle.size;
    corners(particle.body.position, right, right.perp())
}

/// Returns the corners of a quad whose right side faces in the direction of the velocity.
///
/// Its centre is `body.position`. It measures `2 * size` across the velocity. Along the velocity,
/// it measures `2 * size` plus the distance that the particle moves in `seconds`. A particle at
/// rest gets a square that is not turned. `angle` is not used.
pub fn stretched(particle: &Particle, seconds: f32) -> [Vec2; 4] {
    let velocity = particle.body.velocity;
    // A velocity of zero has no direction, and `normalize` would give NaN.
    let direction = velocity.normalize_or(Vec2::X);
    let half_length = particle.size + velocity.length() * seconds / 2.0;
    corners(particle.body.position, direction * half_length, direction.perp() * particle.size)
}

/// `right` and `down` go from the centre to the middle of a side.
fn corners(centre: Vec2, right: Vec2, down: Vec2) -> [Vec2; 4] {
    [centre - right - down, centre + right - down, centre + right + down, centre - right + down]
}

/// Returns the texture coordinates of the top left and the bottom right of a flipbook's cell.
///
/// As `time` goes from 0 to 1, the cells are shown row by row, each for the same time. A time
/// on the border of two cells gives the later cell. A time below 0 gives the first cell, and a time
/// of 1 or more gives the last cell. `columns` and `rows` are at least 1.
pub fn cell(time: f32, columns: u32, rows: u32) -> [Vec2; 2] {
    let count = columns * rows;
    // The cast rounds down, and turns a negative number into 0.
    let index = ((time * count as f32) as u32).min(count - 1);
    let corner = vec2((index % columns) as f32, (index / columns) as f32);
    let cells = vec2(columns as f32, rows as f32);
    [corner / cells, (corner + 1.0) / cells]
}

/// Returns the premultiplied colour, for the blend `source + below * (1 - source.a)`.
///
/// `glow` is from 0 to 1. The result always adds the same light: red, green and blue, each times
/// the alpha of `color`. With a `glow` of 0, it hides as much of the background as `color` does.
/// With a `glow` of 0.25, it hides 0.75 times as much. With a `glow` of 1, it hides nothing.
pub fn premultiply(color: Color, glow: f32) -> Color {
    let Color { r, g, b, a } = color;
    Color { r: r * a, g: g * a, b: b * a, a: a * (1.0 - glow) }
}
