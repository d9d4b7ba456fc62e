//! 10.1 Columns. Lesson: chapters/10-million/columns.md

use million::{Columns, Motion, Span};

/// Steps every particle of `span`, whose slices `x`, `y`, `vx`, `vy`, `age` and `lifetime` are equally long:
/// `v = (v + motion.kick) * motion.damping`, then `p += v * motion.dt`, and `age += motion.dt`.
///
/// It pushes onto `dead`, which starts empty, the index of each whose age has now reached its lifetime,
/// in rising order. It allocates nothing else.
pub fn advance(span: Span, motion: Motion, dead: &mut Vec<usize>) {
    along(span.x, span.vx, motion.kick.x, motion);
    along(span.y, span.vy, motion.kick.y, motion);
    for (index, (age, &lifetime)) in span.age.iter_mut().zip(span.lifetime).enumerate() {
        *age += motion.dt;
        if *age >= lifetime {
            dead.push(index);
        }
    }
}

/// Takes the particles at the indices `dead`, which rise, out of all seven columns: the six of a span,
/// and `serial`. The others may end in any order, but only those from the end may move.
pub fn remove(columns: &mut Columns, dead: &[usize]) {
    let Columns { x, y, vx, vy, age, lifetime, serial } = columns;
    for column in [x, y, vx, vy, age, lifetime] {
        remove_from(column, dead);
    }
    remove_from(serial, dead);
}

fn along(positions: &mut [f32], velocities: &mut [f32], kick: f32, motion: Motion) {
    // With `zip` there are no bounds to check, so the compiler can take several at a time.
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        *velocity = (*velocity + kick) * motion.damping;
        *position += *velocity * motion.dt;
    }
}

fn remove_from<T>(column: &mut Vec<T>, dead: &[usize]) {
    // From the back, so that what is moved in is always alive.
    for &index in dead.iter().rev() {
        column.swap_remove(index);
    }
}
