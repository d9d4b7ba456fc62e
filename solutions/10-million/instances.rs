//! 10.5 Instances. Lesson: chapters/10-million/instances.md

use million::{Columns, Look};
use particle_draw::{Color, Instance};
use particle_model::vec2;

/// Returns a colour as four bytes, in the order `r`, `g`, `b`, `a`.
///
/// Multiply each channel by 255, and round it to the nearest whole number. A channel below 0
/// gives 0, and a channel above 1 gives 255.
pub fn pack(color: Color) -> [u8; 4] {
    [to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(color.a)]
}

/// Replaces the contents of `instances` with one `Instance { position, size, color }` for each
/// particle, in order. It may allocate only if the list does not have enough capacity.
///
/// `age / lifetime` is the fraction of a particle's life that has passed, from 0 to 1. As that
/// fraction goes from 0 to 1, the size goes from `look.start_size` to `look.end_size`. The colour
/// is `look.palette[i]`, where `i` is `256 * fraction`, rounded down, and at most 255.
pub fn fill(instances: &mut Vec<Instance>, columns: &Columns, look: &Look) {
    instances.clear();
    // Without this, the list would grow several times in the first frame.
    instances.reserve(columns.x.len());
    for index in 0..columns.x.len() {
        let fraction = columns.age[index] / columns.lifetime[index];
        let shade = (256.0 * fraction) as u8;
        instances.push(Instance {
            position: vec2(columns.x[index], columns.y[index]),
            size: look.start_size + (look.end_size - look.start_size) * fraction,
            color: look.palette[shade as usize],
        });
    }
}

fn to_byte(channel: f32) -> u8 {
    // `as u8` gives 0 for a smaller number, and 255 for a larger number.
    (channel * 255.0).round() as u8
}
