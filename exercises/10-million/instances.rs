//! 10.5 Instances. Lesson: chapters/10-million/instances.md

use million::{Columns, Look};
use particle_draw::{Color, Instance};
use particle_model::vec2;

/// A colour as four bytes: `r`, `g`, `b` and `a`, each times 255 and rounded to the nearest.
/// A part below 0 gives 0, and one above 1 gives 255.
pub fn pack(color: Color) -> [u8; 4] {
    todo!("scale, round and cast each part")
}

/// Replaces what `instances` holds with an `Instance { position, size, color }` for each particle, in
/// order. It allocates only if the list has never held so many.
///
/// A particle's share of its life, `age / lifetime`, runs from 0 to 1. By that share its size goes from
/// `look.start_size` to `look.end_size`. Its colour is `look.palette[i]`, where `i` is 256 times the share,
/// rounded down, and at most 255.
pub fn fill(instances: &mut Vec<Instance>, columns: &Columns, look: &Look) {
    todo!("one record for each particle")
}
