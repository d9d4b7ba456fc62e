//! 2.3 History. Lesson: chapters/02-memory/history.md

use std::collections::VecDeque;

use memory::Particle;
use particle_model::{Body, Vec2};

/// Returns a new `Particle { id, body, lifetime, history }`, which has just been born.
///
/// Its age is 0. Its history has one point: the position where it is born.
pub fn newborn(id: u64, position: Vec2, velocity: Vec2, lifetime: f32) -> Particle {
    let body = Body { position, velocity, age: 0.0 };
    Particle { id, body, lifetime, history: VecDeque::from([position]) }
}

/// Adds `point` to a history. The oldest point is at the front, and the newest is at the back.
///
/// `cap` is the maximum length: afterwards, only the newest `cap` points remain. The cap may be 0
/// or any larger number, and it may be different in each call.
pub fn remember(history: &mut VecDeque<Vec2>, point: Vec2, cap: usize) {
    history.push_back(point);
    // This needs a loop, because the cap may be much smaller than in the previous call.
    while history.len() > cap {
        history.pop_front();
    }
}
