//! 2.5 Controls. Lesson: chapters/02-memory/controls.md

use std::time::Duration;

use memory::{Emitter, Frame, Parts, TooSmall};
use particle_model::{BadFrameTime, Vec2, Walls};

/// Sets `emitter.paused`. Pausing moves the clock's `carried` time into its `dropped_by_pauses`.
pub fn set_paused(emitter: &mut Emitter, paused: bool) {
    todo!("set the flag, and on a pause drop the carried time")
}

/// Makes the emitter equal to a new one with the same `setup` and `walls`.
pub fn reset(emitter: &mut Emitter) {
    todo!("start again")
}

/// Gives the emitter the walls of a new viewport, and moves its origin to the nearest legal point.
///
/// A viewport that cannot hold a particle of `emitter.setup.radius` is an error, and changes nothing.
pub fn resize(emitter: &mut Emitter, size: Vec2) -> Result<(), TooSmall> {
    todo!("find the new walls before you change anything")
}

/// Runs one display frame.
///
/// Unless it is paused, the emitter's clock gets `frame.seconds` through `parts.advance`; an
/// error from that rejects the whole frame. The origin moves to the legal point nearest
/// `frame.pointer`, if there is one. Then `parts.step` runs once for each step that was bought.
pub fn frame(emitter: &mut Emitter, frame: Frame, parts: &Parts) -> Result<(), BadFrameTime> {
    todo!("buy the steps, follow the pointer, take the steps")
}
