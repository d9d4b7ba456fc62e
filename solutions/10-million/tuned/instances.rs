//! 10.5 Instances, tuned. Lesson: chapters/10-million/instances.md
//!
//! For every particle, the solution checks four indices and the capacity of the list, divides, and
//! limits a cast. This version writes over the old records, and does the rest for four at a time.

use million::{Columns, Look};
use particle_draw::{Color, Instance};
use particle_model::vec2;
use wide::f32x4;

pub fn pack(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a].map(|channel| (channel * 255.0).round() as u8)
}

pub fn fill(instances: &mut Vec<Instance>, columns: &Columns, look: &Look) {
    let count = columns.x.len();
    instances.resize(count, Instance::default());
    let [xs, ys, ages, lifetimes] = [&columns.x, &columns.y, &columns.age, &columns.lifetime]
        .map(|all| all[..count].as_chunks::<4>());
    let (groups, tail) = instances.as_chunks_mut::<4>();
    for (number, group) in groups.iter_mut().enumerate() {
        *group = four(
            xs.0[number],
            ys.0[number],
            f32x4::from(ages.0[number]) / f32x4::from(lifetimes.0[number]),
            look,
        );
    }
    for (lane, instance) in tail.iter_mut().enumerate() {
        let fraction = ages.1[lane] / lifetimes.1[lane];
        *instance = four([xs.1[lane]; 4], [ys.1[lane]; 4], fraction.into(), look)[0];
    }
}

#[inline]
fn four(xs: [f32; 4], ys: [f32; 4], fractions: f32x4, look: &Look) -> [Instance; 4] {
    let sizes = (look.start_size + (look.end_size - look.start_size) * fractions).to_array();
    let shades =
        (256.0 * fractions).max(f32x4::ZERO).fast_min(255.0.into()).fast_trunc_int().to_array();
    let instance = |lane: usize| Instance {
        position: vec2(xs[lane], ys[lane]),
        size: sizes[lane],
        color: look.palette[usize::from(shades[lane] as u8)],
    };
    [instance(0), instance(1), instance(2), instance(3)]
}
