//! 2.5 Controls. Lesson: chapters/02-memory/controls.md

use std::time::Duration;

use memory::{Emitter, Frame, Parts, TooSmall};
use particle_model::{BadFrameTime, Vec2, Walls};

/// Sets `emitter.paused`. Pausing moves the clock's `carried` time into its `dropped_by_pauses`.
pub fn set_paused(emitter: &mut Emitter, paused: bool) {
    emitter.paused = paused;
    if paused {
        emitter.clock.dropped_by_pauses += emitter.clock.carried;
        emitter.clock.carried = Duration::ZERO;
    }
}

/// Makes the emitter equal to a new one with the same `setup` and `walls`.
pub fn reset(emitter: &mut Emitter) {
    // Building a new one cannot forget a field, not even one that is added next year.
    *emitter = Emitter::new(emitter.setup.clone(), emitter.walls);
}

/// Gives the emitter the walls of a new viewport, and moves its origin to the nearest legal point.
///
/// A viewport that cannot hold a particle of `emitter.setup.radius` is an error, and changes nothing.
pub fn resize(emitter: &mut Emitter, size: Vec2) -> Result<(), TooSmall> {
    let walls = Walls::inside(size, emitter.setup.radius).ok_or(TooSmall)?;
    emitter.walls = walls;
    emitter.origin = emitter.origin.clamp(walls.min, walls.max);
    Ok(())
}

/// Runs one display frame.
///
/// Unless it is paused, the emitter's clock gets `frame.seconds` through `parts.advance`; an
/// error from that rejects the whole frame. The origin moves to the legal point nearest
/// `frame.pointer`, if there is one. Then `parts.step` runs once for each step that was bought.
pub fn frame(emitter: &mut Emitter, frame: Frame, parts: &Parts) -> Result<(), BadFrameTime> {
    // All that can fail comes before all that changes anything.
    let steps = match emitter.paused {
        true => 0,
        false => parts.advance(&mut emitter.clock, frame.seconds)?.steps,
    };
    if let Some(pointer) = frame.pointer {
        emitter.origin = pointer.clamp(emitter.walls.min, emitter.walls.max);
    }
    for _ in 0..steps {
        parts.step(emitter);
    }
    Ok(())
}
