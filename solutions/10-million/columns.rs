//! 10.1 Columns. Lesson: chapters/10-million/columns.md

use million::{Columns, Motion, Span};

/// Steps every particle of `span`. Its slices `x`, `y`, `vx`, `vy`, `age` and `lifetime` all have
/// the same length. With `p` for the position and `v` for the velocity, a step is:
///
/// 1. `v = (v + motion.kick) * motion.damping`
/// 2. `p += v * motion.dt`
/// 3. `age += motion.dt`
///
/// A particle is dead if its new age has reached its lifetime. Push the index of each dead particle
/// onto `dead`, in increasing order. `dead` starts empty. Do not allocate anything else.
pub fn advance(span: Span, motion: Motion, dead: &mut Vec<usize>) {
    along(span.x, span.vx, motion.kick.x, motion);
    along(span.y, span.vy, motion.kick.y, motion);
    for (index, (age, lifetime)) in span.age.iter_mut().zip(span.lifetime).enumerate() {
        *age += motion.dt;
        if *age >= *lifetime {
            dead.push(index);
        }
    }
}

/// Removes the particles at the indices in `dead`, which are in increasing order. Remove them from
/// all seven columns: the six that a span has, and `serial`.
///
/// Afterwards, the remaining particles may be in any order. But only particles from the end of the
/// list may get a new index.
pub fn remove(columns: &mut Columns, dead: &[usize]) {
    // Highest index first, so that the particle that fills the gap is always alive.
    for &index in dead.iter().rev() {
        columns.x.swap_remove(index);
        columns.y.swap_remove(index);
        columns.vx.swap_remove(index);
        columns.vy.swap_remove(index);
        columns.age.swap_remove(index);
        columns.lifetime.swap_remove(index);
        columns.serial.swap_remove(index);
    }
}

fn along(positions: &mut [f32], velocities: &mut [f32], kick: f32, motion: Motion) {
    // With `zip` there is no index to check, so the compiler can step several particles together.
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        *velocity = (*velocity + kick) * motion.damping;
        *position += *velocity * motion.dt;
    }
}
