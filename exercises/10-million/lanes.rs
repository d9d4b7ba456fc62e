//! 10.2 Lanes. Lesson: chapters/10-million/lanes.md

use million::Motion;
use wide::f32x8;

/// One axis of the last section's step, eight particles at a time. The slices are equally long, and
/// that may be any length: `v = (v + kick) * motion.damping`, then `p += v * motion.dt`.
pub fn along(positions: &mut [f32], velocities: &mut [f32], kick: f32, motion: Motion) {
    todo!("whole groups of eight, and then the tail")
}

/// Adds `dt` to every age, eight at a time. It pushes onto `dead`, which starts empty, the index of each
/// age that has now reached its lifetime, in rising order. It allocates nothing else.
pub fn grow_older(ages: &mut [f32], lifetimes: &[f32], dt: f32, dead: &mut Vec<usize>) {
    todo!("age a group, and look at its members only if one has died")
}
