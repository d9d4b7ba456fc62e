//! 3.1 Rate. Lesson: chapters/03-fountain/rate.md

/// Returns the number of whole births in a frame of `dt` seconds, at `rate` births per second.
///
/// `carried` is the fraction of a birth that remains from earlier frames. It is at least 0 and less
/// than 1. Store the new remaining fraction in it. `rate` and `dt` are never negative.
pub fn births_due(carried: &mut f32, rate: f32, dt: f32) -> u32 {
    todo!("calculate the total, return the whole births, and carry the fraction")
}
