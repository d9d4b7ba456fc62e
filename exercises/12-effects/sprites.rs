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
    todo!("find the vectors from the centre to the right side and to the bottom side")
}

/// Returns the corners of a quad whose right side faces in the direction of the velocity.
///
/// Its centre is `body.position`. It measures `2 * size` across the velocity. Along the velocity,
/// it measures `2 * size` plus the distance that the particle moves in `seconds`. A particle at
/// rest gets a square that is not turned. `angle` is not used.
pub fn stretched(particle: &Particle, seconds: f32) -> [Vec2; 4] {
    todo!("find the direction of the velocity, and half of the length")
}

/// Returns the texture coordinates of the top left and the bottom right of a flipbook's cell.
///
/// As `time` goes from 0 to 1, the cells are shown row by row, each for the same time. A time
/// on the border of two cells gives the later cell. A time below 0 gives the first cell, and a time
/// of 1 or more gives the last cell. `columns` and `rows` are at least 1.
pub fn cell(time: f32, columns: u32, rows: u32) -> [Vec2; 2] {
    todo!("find the number of the cell, and then its column and its row")
}

/// Returns the premultiplied colour, for the blend `source + below * (1 - source.a)`.
///
/// `glow` is from 0 to 1. The result always adds the same light: red, green and blue, each times
/// the alpha of `color`. With a `glow` of 0, it hides as much of the background as `color` does.
/// With a `glow` of 0.25, it hides 0.75 times as much. With a `glow` of 1, it hides nothing.
pub fn premultiply(color: Color, glow: f32) -> Color {
    todo!("calculate the light that the colour adds, and the fraction that it hides")
}
