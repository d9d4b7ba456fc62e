//! 10.5 Instances, tuned. Lesson: chapters/10-million/instances.md
//!
//! For every particle, the solution checks four indices and the capacity of the list. With `zip`
//! there is no index to check, and `extend` checks the capacity only once.

use million::{Columns, Look};
use particle_draw::{Color, Instance};
use particle_model::vec2;

pub fn pack(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a].map(|channel| (channel * 255.0).round() as u8)
}

pub fn fill(instances: &mut Vec<Instance>, columns: &Columns, look: &Look) {
    let positions = columns.x.iter().zip(&columns.y);
    let fractions = columns.age.iter().zip(&columns.lifetime).map(|(age, lifetime)| age / lifetime);
    let (size, growth) = (look.start_size, look.end_size - look.start_size);
    instances.clear();
    instances.extend(positions.zip(fractions).map(|((&x, &y), fraction)| Instance {
        position: vec2(x, y),
        size: size + growth * fraction,
        color: look.palette[usize::from((256.0 * fraction) as u8)],
    }));
}
