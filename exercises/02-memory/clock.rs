//! 2.1 Clock. Lesson: chapters/02-memory/clock.md

use std::time::Duration;

use particle_model::{Advance, BadFrameTime, Clock, Dropped};

/// Finds how many whole steps to take in a frame that lasted `frame_seconds`.
///
/// 1. Limit the length of the frame to `clock.limits.max_frame()`.
/// 2. Add `clock.carried`, and count how many whole steps of `clock.limits.step()` fit.
/// 3. Limit the number of steps to `clock.limits.max_steps()`.
///
/// The time that is over either limit is dropped. It is returned in the `Advance`, and it is also
/// added to the totals in `clock.dropped`. The remaining time, which is less than one step, becomes
/// the new `clock.carried`.
///
/// If the time is NaN, infinite or negative, the result is an error and the clock does not change.
pub fn advance(clock: &mut Clock, frame_seconds: f64) -> Result<Advance, BadFrameTime> {
    todo!("limit the frame, count the steps, limit the steps, and carry the remaining time")
}
