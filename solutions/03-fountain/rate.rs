//! 3.1 Rate. Lesson: chapters/03-fountain/rate.md

/// The whole number of births that a frame of `dt` seconds is due, at `rate` births a second.
///
/// `carried` is the fraction of a birth that earlier frames left over: at least 0, and under 1.
/// Leave this frame's fraction there for the next. Neither `rate` nor `dt` is negative.
pub fn births_due(carried: &mut f32, rate: f32, dt: f32) -> u32 {
    let owed = *carried + rate * dt;
    let whole = owed.floor();
    *carried = owed - whole;
    whole as u32
}
