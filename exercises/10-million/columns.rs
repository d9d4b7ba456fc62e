//! 10.1 Columns. Lesson: chapters/10-million/columns.md

use million::{Columns, Motion, Span};

/// Steps every particle of `span`, whose slices `x`, `y`, `vx`, `vy`, `age` and `lifetime` are equally long:
/// `v = (v + motion.kick) * motion.damping`, then `p += v * motion.dt`, and `age += motion.dt`.
///
/// It pushes onto `dead`, which starts empty, the index of each whose age has now reached its lifetime,
/// in rising order. It allocates nothing else.
pub fn advance(span: Span, motion: Motion, dead: &mut Vec<usize>) {
    todo!("a loop for x, a loop for y, and a loop for the ages")
}

/// Takes the particles at the indices `dead`, which rise, out of all seven columns: the six of a span,
/// and `serial`. The others may end in any order, but only those from the end may move.
pub fn remove(columns: &mut Columns, dead: &[usize]) {
    todo!("swap-remove each from every column, in an order that keeps the indices true")
}
