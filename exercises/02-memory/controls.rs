//! 2.5 Controls. Lesson: chapters/02-memory/controls.md

use std::time::Duration;

use memory::{Emitter, Frame, Parts, TooSmall};
use particle_model::{BadFrameTime, Vec2, Walls};

/// Sets `emitter.paused`.
///
/// If `paused` is true, the `carried` time of the clock is added to its `dropped_by_pauses`, and
/// `carried` becomes zero.
pub fn set_paused(emitter: &mut Emitter, paused: bool) {
    todo!("set emitter.paused, and drop the carried time if paused is true")
}

/// Makes the emitter equal to a new emitter with the same `setup` and `walls`.
pub fn reset(emitter: &mut Emitter) {
    todo!("make the emitter equal to a new emitter")
}

/// Sets the walls for a viewport of the new `size`, in pixels. Moves the origin to the nearest
/// point that is inside the new walls.
///
/// If a particle of `emitter.setup.radius` does not fit in the viewport, the result is an error and
/// the emitter does not change.
pub fn resize(emitter: &mut Emitter, size: Vec2) -> Result<(), TooSmall> {
    todo!("find the new walls before you change anything")
}

/// Handles one frame of the display.
///
/// 1. If the emitter is not paused, `parts.advance` gives `frame.seconds` to the clock, and returns
///    the number of steps. If it returns an error, the result is that error and nothing changes.
/// 2. If there is a `frame.pointer`, the origin moves to the nearest point inside the walls.
/// 3. `parts.step` is called once for each step. A paused emitter takes no steps.
pub fn frame(emitter: &mut Emitter, frame: Frame, parts: &Parts) -> Result<(), BadFrameTime> {
    todo!("count the steps, move the origin to the pointer, and take the steps")
}
