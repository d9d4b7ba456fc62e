//! 2.3 History. Lesson: chapters/02-memory/history.md

use std::collections::VecDeque;

use memory::Particle;
use particle_model::{Body, Vec2};

/// A `Particle { id, body, lifetime, history }` that has just been born.
///
/// Its age is 0, and its history holds one point: the place of its birth.
pub fn newborn(id: u64, position: Vec2, velocity: Vec2, lifetime: f32) -> Particle {
    todo!("build the particle")
}

/// Adds `point` to a history that runs from oldest (front) to newest (back).
///
/// Afterwards only the newest `cap` points are left. The cap can be anything from 0 up, and
/// can change from one call to the next.
pub fn remember(history: &mut VecDeque<Vec2>, point: Vec2, cap: usize) {
    todo!("add the new point, then forget what no longer fits")
}
