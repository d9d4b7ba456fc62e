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
    let frame = Duration::try_from_secs_f64(frame_seconds).map_err(|_| BadFrameTime)?;
    let accepted = frame.min(clock.limits.max_frame());

    let step = clock.limits.step();
    let available = clock.carried + accepted;
    let whole_steps = (available.as_nanos() / step.as_nanos()) as u32;
    let steps = whole_steps.min(clock.limits.max_steps());

    // Steps over the limit are dropped. If they were carried, the next frame would be slow too.
    clock.carried = available - step * whole_steps;
    let over_max_frame = frame - accepted;
    let over_max_steps = step * (whole_steps - steps);
    clock.dropped.over_max_frame += over_max_frame;
    clock.dropped.over_max_steps += over_max_steps;
    Ok(Advance { steps, dropped: Dropped { over_max_frame, over_max_steps } })
}
