//! 5.5 Offscreen. Lesson: chapters/05-pools/offscreen.md

use particle_model::weather::{DVec2, HEIGHT, Particle, WIDTH};

/// Returns `true` if a position is more than 16 pixels outside the image, on any of the four sides.
///
/// The image goes from (0, 0) to (`WIDTH`, `HEIGHT`). For exactly 16 pixels, the result is `false`.
pub fn is_far_outside(position: DVec2) -> bool {
    todo!("compare the position with the margin on all four sides")
}

/// Returns `true` if a particle must be removed at the end of `tick`.
///
/// There are two reasons: `tick` is its death tick or a later tick, or the particle is far outside.
pub fn is_done(particle: &Particle, tick: u64) -> bool {
    todo!("return true if at least one of the two reasons applies")
}
