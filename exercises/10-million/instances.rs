//! 10.5 Instances. Lesson: chapters/10-million/instances.md

use million::{Columns, Look};
use particle_draw::{Color, Instance};
use particle_model::vec2;

/// Returns a colour as four bytes, in the order `r`, `g`, `b`, `a`.
///
/// Multiply each channel by 255, and round it to the nearest whole number. A channel below 0
/// gives 0, and a channel above 1 gives 255.
pub fn pack(color: Color) -> [u8; 4] {
    todo!("scale, round and cast each channel")
}

/// Replaces the contents of `instances` with one `Instance { position, size, color }` for each
/// particle, in order. It may allocate only if the list does not have enough capacity.
///
/// `age / lifetime` is the fraction of a particle's life that has passed, from 0 to 1. As that
/// fraction goes from 0 to 1, the size goes from `look.start_size` to `look.end_size`. The colour
/// is `look.palette[i]`, where `i` is `256 * fraction`, rounded down, and at most 255.
pub fn fill(instances: &mut Vec<Instance>, columns: &Columns, look: &Look) {
    todo!("make one `Instance` for each particle")
}
