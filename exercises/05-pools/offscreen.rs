//! 5.5 Offscreen. Lesson: chapters/05-pools/offscreen.md

use particle_model::weather::{DVec2, HEIGHT, Particle, WIDTH};

/// Whether a position is over 16 pixels beyond any of the field's four edges.
///
/// The field runs from (0, 0) to (`WIDTH`, `HEIGHT`). Exactly 16 pixels is not over.
pub fn is_far_outside(position: DVec2) -> bool {
    todo!("four edges, each with its margin")
}

/// Whether a particle is to be retired at the end of `tick`: its death tick has come or gone, or
/// it is far outside.
pub fn is_done(particle: &Particle, tick: u64) -> bool {
    todo!("two reasons, of which either is enough")
}
