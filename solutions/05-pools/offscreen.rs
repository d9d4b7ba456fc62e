//! 5.5 Offscreen. Lesson: chapters/05-pools/offscreen.md

use particle_model::weather::{DVec2, HEIGHT, Particle, WIDTH};

const MARGIN: f64 = 16.0;

/// Returns `true` if a position is more than 16 pixels outside the image, on any of the four sides.
///
/// The image goes from (0, 0) to (`WIDTH`, `HEIGHT`). For exactly 16 pixels, the result is `false`.
pub fn is_far_outside(position: DVec2) -> bool {
    let right = WIDTH as f64 + MARGIN;
    let bottom = HEIGHT as f64 + MARGIN;
    let x_is_far = position.x < -MARGIN || position.x > right;
    let y_is_far = position.y < -MARGIN || position.y > bottom;
    x_is_far || y_is_far
}

/// Returns `true` if a particle must be removed at the end of `tick`.
///
/// There are two reasons: `tick` is its death tick or a later tick, or the particle is far outside.
pub fn is_done(particle: &Particle, tick: u64) -> bool {
    particle.dies <= tick || is_far_outside(particle.position)
}
