//! 10.2 Lanes. Lesson: chapters/10-million/lanes.md

use million::Motion;
use wide::f32x8;

/// Steps one axis as in 10.1, but eight particles at a time. For each position `p` and its velocity
/// `v`, compute `v = (v + kick) * motion.damping`, and then `p += v * motion.dt`.
///
/// Both slices have the same length, which may be any number.
pub fn along(positions: &mut [f32], velocities: &mut [f32], kick: f32, motion: Motion) {
    let (position_groups, position_tail) = positions.as_chunks_mut::<8>();
    let (velocity_groups, velocity_tail) = velocities.as_chunks_mut::<8>();
    for (position, velocity) in position_groups.iter_mut().zip(velocity_groups) {
        let new_velocity = (f32x8::from(*velocity) + kick) * motion.damping;
        let new_position = f32x8::from(*position) + new_velocity * motion.dt;
        *velocity = new_velocity.to_array();
        *position = new_position.to_array();
    }
    for (position, velocity) in position_tail.iter_mut().zip(velocity_tail) {
        *velocity = (*velocity + kick) * motion.damping;
        *position += *velocity * motion.dt;
    }
}

/// Adds `dt` to every age, eight ages at a time.
///
/// A particle is dead if its new age has reached its lifetime. Push the index of each dead particle
/// onto `dead`, in increasing order. `dead` starts empty. Do not allocate anything else.
pub fn grow_older(ages: &mut [f32], lifetimes: &[f32], dt: f32, dead: &mut Vec<usize>) {
    let (groups, tail) = ages.as_chunks_mut::<8>();
    let (limit_groups, limit_tail) = lifetimes.as_chunks::<8>();
    for (number, (group, limits)) in groups.iter_mut().zip(limit_groups).enumerate() {
        let older = f32x8::from(*group) + dt;
        *group = older.to_array();
        // Deaths are rare, so most groups need only this one test.
        if older.simd_ge(f32x8::from(*limits)).any() {
            for lane in 0..8 {
                if group[lane] >= limits[lane] {
                    dead.push(8 * number + lane);
                }
            }
        }
    }
    let tail_start = 8 * groups.len();
    for (offset, (age, limit)) in tail.iter_mut().zip(limit_tail).enumerate() {
        *age += dt;
        if *age >= *limit {
            dead.push(tail_start + offset);
        }
    }
}
