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
    let frame = Duration::try_from_secs_f64(frame_seconds).map_err(|_| BadFrameTime)?;
    let accepted = frame.min(clock.limits.max_frame());

    let step = clock.limits.step();
    let available = clock.carried + accepted;
    let affordable = (available.as_nanos() / step.as_nanos()) as u32;
    let steps = affordable.min(clock.limits.max_steps());

    // Steps over the cap are paid for and thrown away: carrying them would only put the debt off.
    clock.carried = available - step * affordable;
    let over_max_frame = frame - accepted;
    let over_max_steps = step * (affordable - steps);
    clock.dropped.over_max_frame += over_max_frame;
    clock.dropped.over_max_steps += over_max_steps;
    Ok(Advance { steps, dropped: Dropped { over_max_frame, over_max_steps } })
}
