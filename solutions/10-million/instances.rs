//! 10.5 Instances. Lesson: chapters/10-million/instances.md

use million::{Columns, Look};
use particle_draw::{Color, Instance};
use particle_model::vec2;

/// A colour as four bytes: `r`, `g`, `b` and `a`, each times 255 and rounded to the nearest.
/// A part below 0 gives 0, and one above 1 gives 255.
pub fn pack(color: Color) -> [u8; 4] {
    // `as` stops at both ends of the range.
    [color.r, color.g, color.b, color.a].map(|part| (part * 255.0).round() as u8)
}

/// Replaces what `instances` holds with an `Instance { position, size, color }` for each particle, in
/// order. It allocates only if the list has never held so many.
///
/// A particle's share of its life, `age / lifetime`, runs from 0 to 1. By that share its size goes from
/// `look.start_size` to `look.end_size`. Its colour is `look.palette[i]`, where `i` is 256 times the share,
/// rounded down, and at most 255.
pub fn fill(instances: &mut Vec<Instance>, columns: &Columns, look: &Look) {
    let places = columns.x.iter().zip(&columns.y);
    let shares = columns.age.iter().zip(&columns.lifetime).map(|(age, lifetime)| age / lifetime);
    let (size, growth) = (look.start_size, look.end_size - look.start_size);
    instances.clear();
    // `extend` makes room once, where `push` would ask each time.
    instances.extend(places.zip(shares).map(|((&x, &y), share)| Instance {
        position: vec2(x, y),
        size: size + growth * share,
        color: look.palette[usize::from((256.0 * share) as u8)],
    }));
}
