//! 12.2 Moving. Lesson: chapters/12-effects/moving.md

use effects::Emitter;
use particle_model::{Body, Forces, Vec2, step};

/// Returns the time of each birth in this step, in seconds after the step's start, earliest
/// first. Updates `carried` for the next step.
pub fn birth_times(emitter: &mut Emitter, dt: f32) -> Vec<f32> {
    let due = emitter.carried + emitter.rate * dt;
    let mut times = Vec::new();
    for number in 1..=due as u32 {
        times.push((number as f32 - emitter.carried) / emitter.rate);
    }
    emitter.carried = due.fract();
    times
}

/// Returns the body of a particle that is born at `time`, as it is at the end of the step.
///
/// It is born where the emitter is at `time`. Its velocity is then `launch`, plus the fraction
/// `inherit` of the emitter's velocity. It takes one shorter step, for the time that is left.
pub fn newborn(emitter: &Emitter, launch: Vec2, time: f32, forces: Forces, dt: f32) -> Body {
    let velocity = (emitter.position - emitter.previous) / dt;
    let birthplace = emitter.previous + velocity * time;
    let mut body = Body::new(birthplace, launch + velocity * emitter.inherit);
    step(&mut body, forces, dt - time);
    body
}

/// Moves the emitter to `target` for the next step. After a teleport, all births of that step
/// must be at `target`, and must inherit no velocity.
pub fn move_to(emitter: &mut Emitter, target: Vec2, is_teleport: bool) {
    emitter.previous = if is_teleport { target } else { emitter.position };
    emitter.position = target;
}
