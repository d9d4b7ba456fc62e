//! 12.2 Moving. Lesson: chapters/12-effects/moving.md
//!
//! `dt` is the length of the step, in seconds. It is always more than 0.

use effects::Emitter;
use particle_model::{Body, Forces, Vec2, step};

/// Returns the time of each birth in this step, in seconds after the step's start, earliest first.
///
/// A birth exactly at the end of the step belongs to this step. The rate may be 0. Only `carried`
/// changes: afterwards it is the fraction of a birth that remains, from 0 to below 1.
pub fn birth_times(emitter: &mut Emitter, dt: f32) -> Vec<f32> {
    todo!("find each moment at which the accumulator reaches a whole number")
}

/// Returns the body of a particle that is born at `time`, as it is at the end of the step.
///
/// It is born where the emitter is at `time`, which is from 0 to `dt`. Its velocity is then
/// `launch`, plus the fraction `inherit` of the emitter's velocity. One call of `step` moves it
/// for the time that is left.
pub fn newborn(emitter: &Emitter, launch: Vec2, time: f32, forces: Forces, dt: f32) -> Body {
    todo!("find its birthplace and its velocity, and then step it for the rest of the step")
}

/// Sets `previous` and `position` for the next step, which ends with the emitter at `target`.
///
/// Normally, the emitter travels there from its present position. After a teleport, all births of
/// that step must be at `target`, and must inherit no velocity. No other field changes.
pub fn move_to(emitter: &mut Emitter, target: Vec2, is_teleport: bool) {
    todo!("set both ends of the emitter's path")
}
