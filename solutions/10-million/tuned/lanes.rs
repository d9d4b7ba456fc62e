//! 10.2 Lanes, tuned. Lesson: chapters/10-million/lanes.md
//!
//! The solution tests all eight lanes of a group that has a death. This version reads the dead
//! lanes from the bits of the mask, so it makes fewer comparisons. The gain is very small.

use million::Motion;
use wide::f32x8;

/// The same as in the solution.
pub fn along(positions: &mut [f32], velocities: &mut [f32], kick: f32, motion: Motion) {
    let (position_groups, position_tail) = positions.as_chunks_mut::<8>();
    let (velocity_groups, velocity_tail) = velocities.as_chunks_mut::<8>();
    for (position, velocity) in position_groups.iter_mut().zip(velocity_groups) {
        let new_velocity = (f32x8::from(*velocity) + kick) * motion.damping;
        *velocity = new_velocity.to_array();
        *position = (f32x8::from(*position) + new_velocity * motion.dt).to_array();
    }
    for (position, velocity) in position_tail.iter_mut().zip(velocity_tail) {
        *velocity = (*velocity + kick) * motion.damping;
        *position += *velocity * motion.dt;
    }
}

pub fn grow_older(ages: &mut [f32], lifetimes: &[f32], dt: f32, dead: &mut Vec<usize>) {
    let (groups, tail) = ages.as_chunks_mut::<8>();
    let (limit_groups, limit_tail) = lifetimes.as_chunks::<8>();
    for (number, (group, &limits)) in groups.iter_mut().zip(limit_groups).enumerate() {
        let older = f32x8::from(*group) + dt;
        *group = older.to_array();
        // One bit for each lane, with lane 0 in the lowest bit. Nearly always, all the bits are 0.
        let mut bits = older.simd_ge(f32x8::from(limits)).to_bitmask();
        while bits != 0 {
            dead.push(8 * number + bits.trailing_zeros() as usize);
            // This clears the lowest bit that is 1.
            bits &= bits - 1;
        }
    }
    for (index, (age, &limit)) in (8 * groups.len()..).zip(tail.iter_mut().zip(limit_tail)) {
        *age += dt;
        if *age >= limit {
            dead.push(index);
        }
    }
}
