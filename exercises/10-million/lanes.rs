//! 10.2 Lanes. Lesson: chapters/10-million/lanes.md

use million::Motion;
use wide::f32x8;

/// Steps one axis as in 10.1, but eight particles at a time. For each position `p` and its velocity
/// `v`, compute `v = (v + kick) * motion.damping`, and then `p += v * motion.dt`.
///
/// Both slices have the same length, which may be any number.
pub fn along(positions: &mut [f32], velocities: &mut [f32], kick: f32, motion: Motion) {
    todo!("step the whole groups of eight, and then the tail")
}

/// Adds `dt` to every age, eight ages at a time.
///
/// A particle is dead if its new age has reached its lifetime. Push the index of each dead particle
/// onto `dead`, in increasing order. `dead` starts empty. Do not allocate anything else.
pub fn grow_older(ages: &mut [f32], lifetimes: &[f32], dt: f32, dead: &mut Vec<usize>) {
    todo!("age each group, and test its lanes only if one of them has died")
}
