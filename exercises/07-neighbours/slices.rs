//! 7.4 Slices. Lesson: chapters/07-neighbours/slices.md

use neighbours::NearestWithin;
use particle_model::{
    Vec2,
    mesh::{Mesh, Neighbour, place},
};

/// Calls `place` for every particle in this step's slice of the lists, and for no other particle.
///
/// A list is in the slice if its index and `step` leave the same remainder when divided by `slices`,
/// which is at least 1. Particle `id` is now at `positions[id]`.
pub fn refresh(mesh: &mut Mesh, positions: &[Vec2], step: u64, slices: usize) {
    todo!("go through every list of the slice, minding that place changes it")
}

/// The furthest that a particle can be from where it was last placed, just after a `refresh`.
///
/// `top_speed` is in pixels a second. A step lasts `dt` seconds, and moves before it refreshes.
pub fn slack(top_speed: f32, dt: f32, slices: usize) -> f32 {
    todo!("how many steps has the stalest list been waiting?")
}

/// What a fresh mesh would find within `radius`, from one whose particles may be `slack` away from
/// where they were placed.
///
/// `nearest(some_radius)` is the last section's search, on the stale mesh. Call it once, with the
/// smallest radius that misses nobody.
pub fn nearest_stale(radius: f32, slack: f32, nearest: NearestWithin) -> Option<Neighbour> {
    todo!("search wider, and then hold the find to the real radius")
}
