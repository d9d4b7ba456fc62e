//! 2.3 History. Lesson: chapters/02-memory/history.md

use std::collections::VecDeque;

use memory::Particle;
use particle_model::{Body, Vec2};

/// Returns a new `Particle { id, body, lifetime, history }`, which has just been born.
///
/// Its age is 0. Its history has one point: the position where it is born.
pub fn newborn(id: u64, position: Vec2, velocity: Vec2, lifetime: f32) -> Particle {
    todo!("build the particle")
}

/// Adds `point` to a history. The oldest point is at the front, and the newest is at the back.
///
/// `cap` is the maximum length: afterwards, only the newest `cap` points remain. The cap may be 0
/// or any larger number, and it may be different in each call.
pub fn remember(history: &mut VecDeque<Vec2>, point: Vec2, cap: usize) {
    todo!("add the new point, and then remove the points that are over the cap")
}
