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
    todo!("write one loop for x, one for y, and one for the ages")
}

/// Removes the particles at the indices in `dead`, which are in increasing order. Remove them from
/// all seven columns: the six that a span has, and `serial`.
///
/// Afterwards, the remaining particles may be in any order. But only particles from the end of the
/// list may get a new index.
pub fn remove(columns: &mut Columns, dead: &[usize]) {
    todo!("swap-remove each dead particle from every column, in a safe order")
}
