//! 1.4 Finite. Lesson: chapters/01-motion/finite.md

use particle_model::{Body, NotFinite};

/// Applies `update` to a body entirely or not at all. It is called once.
///
/// If every number of the updated body is finite, the body takes them all and the answer is
/// `Ok(())`. Otherwise the body stays exactly as it was and the answer is `Err(NotFinite)`.
pub fn try_update(body: &mut Body, update: &dyn Fn(&mut Body)) -> Result<(), NotFinite> {
    todo!("keep the result of update only if all of it is finite")
}
