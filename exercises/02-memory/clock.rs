//! 2.1 Clock. Lesson: chapters/02-memory/clock.md

use std::time::Duration;

use particle_model::{Advance, BadFrameTime, Clock, Dropped};

/// Spends one frame's time on whole steps.
///
/// First the frame is capped at `clock.limits.max_frame()`. Then, with `clock.carried`, it buys
/// steps of `clock.limits.step()`, at most `clock.limits.max_steps()` of them. What is over a
/// cap is dropped: it is returned, and added to `clock.dropped`. What is left, less than a
/// step, is the new `clock.carried`.
///
/// A time that is NaN, infinite or negative is an error, and leaves the clock as it was.
pub fn advance(clock: &mut Clock, frame_seconds: f64) -> Result<Advance, BadFrameTime> {
    todo!("cap the frame, count the steps, cap the steps, carry the rest")
}
