//! 7.4 Slices. Lesson: chapters/07-neighbours/slices.md

use neighbours::NearestWithin;
use particle_model::{
    Vec2,
    mesh::{Mesh, Neighbour, place},
};

/// Calls `place` for every particle in this step's portion of the lists, and for no other particle.
///
/// `slices` is the number of portions, and is at least 1. A list is in this step's portion if its
/// index and `step` have the same remainder when they are divided by `slices`. The current position
/// of particle `id` is `positions[id]`.
pub fn refresh(mesh: &mut Mesh, positions: &[Vec2], step: u64, slices: usize) {
    todo!("loop over each list of this portion, and remember that place changes lists")
}

/// Returns the margin, in pixels. This is the greatest distance between a particle and the position
/// where it was last placed, measured just after a `refresh`. `slices` is the number of portions.
///
/// `top_speed` is in pixels/s. A step lasts `dt` seconds. Each step first moves the particles, and
/// then calls `refresh`.
pub fn slack(top_speed: f32, dt: f32, slices: usize) -> f32 {
    todo!("calculate how far a particle in the oldest portion can have moved")
}

/// Uses a stale mesh to find the nearest particle within `radius`. Each particle may be up to
/// `slack` pixels from where it was placed. The result must be the same as with a correct mesh.
///
/// `nearest(some_radius)` does the search of section 7.3 on the stale mesh. Call it once, with the
/// smallest radius that cannot miss a particle.
pub fn nearest_stale(radius: f32, slack: f32, nearest: NearestWithin) -> Option<Neighbour> {
    todo!("search with a larger radius, then compare the result with the real radius")
}
