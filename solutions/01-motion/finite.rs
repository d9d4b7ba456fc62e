//! 1.4 Finite. Lesson: chapters/01-motion/finite.md

use particle_model::{Body, NotFinite};

/// Applies `update` to a body entirely or not at all. It is called once.
///
/// If every number of the updated body is finite, the body takes them all and the answer is
/// `Ok(())`. Otherwise the body stays exactly as it was and the answer is `Err(NotFinite)`.
pub fn try_update(body: &mut Body, update: &dyn Fn(&mut Body)) -> Result<(), NotFinite> {
    // Working on a copy leaves nothing to undo.
    let mut next = *body;
    update(&mut next);
    if next.position.is_finite() && next.velocity.is_finite() && next.age.is_finite() {
        *body = next;
        Ok(())
    } else {
        Err(NotFinite)
    }
}
