//! 10.2 Lanes. Lesson: chapters/10-million/lanes.md

use million::Motion;
use wide::f32x8;

/// One axis of the last section's step, eight particles at a time. The slices are equally long, and
/// that may be any length: `v = (v + kick) * motion.damping`, then `p += v * motion.dt`.
pub fn along(positions: &mut [f32], velocities: &mut [f32], kick: f32, motion: Motion) {
    let (position_groups, position_tail) = positions.as_chunks_mut::<8>();
    let (velocity_groups, velocity_tail) = velocities.as_chunks_mut::<8>();
    for (position, velocity) in position_groups.iter_mut().zip(velocity_groups) {
        let faster = (f32x8::from(*velocity) + kick) * motion.damping;
        *velocity = faster.to_array();
        *position = (f32x8::from(*position) + faster * motion.dt).to_array();
    }
    for (position, velocity) in position_tail.iter_mut().zip(velocity_tail) {
        *velocity = (*velocity + kick) * motion.damping;
        *position += *velocity * motion.dt;
    }
}

/// Adds `dt` to every age, eight at a time. It pushes onto `dead`, which starts empty, the index of each
/// age that has now reached its lifetime, in rising order. It allocates nothing else.
pub fn grow_older(ages: &mut [f32], lifetimes: &[f32], dt: f32, dead: &mut Vec<usize>) {
    let (groups, tail) = ages.as_chunks_mut::<8>();
    let (limits, tail_limits) = lifetimes.as_chunks::<8>();
    for (number, (group, &limit)) in groups.iter_mut().zip(limits).enumerate() {
        let older = f32x8::from(*group) + dt;
        *group = older.to_array();
        // A bit for each lane. Nearly always there is none.
        let mut bits = older.simd_ge(f32x8::from(limit)).to_bitmask();
        while bits != 0 {
            dead.push(8 * number + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
    for (index, (age, &limit)) in (8 * groups.len()..).zip(tail.iter_mut().zip(tail_limits)) {
        *age += dt;
        if *age >= limit {
            dead.push(index);
        }
    }
}
