//! 1.4 Finite. Lesson: chapters/01-motion/finite.md

use particle_model::{Body, NotFinite};

/// Calls `update` exactly once, and keeps either all of its changes or none of them.
///
/// If every number is finite after the update, `body` gets the new numbers and the result is
/// `Ok(())`. Otherwise `body` stays exactly as it was, and the result is `Err(NotFinite)`.
pub fn try_update(body: &mut Body, update: &dyn Fn(&mut Body)) -> Result<(), NotFinite> {
    todo!("keep the result of the update only if all five numbers are finite")
}
