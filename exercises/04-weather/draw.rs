//! 4.1 Sampling. Lesson: chapters/04-weather/draw.md

use particle_model::weather::{LEAST_MASS, Particle, Weather, dvec2};

/// Returns a random number that is at most `half_range` away from `middle`.
///
/// It calls `random()` once, which gives a number that is at least 0 and less than 1. If
/// `half_range` is exactly 0, it returns `middle` and does not call `random`.
pub fn around(middle: f64, half_range: f64, random: &mut dyn FnMut() -> f64) -> f64 {
    todo!("sample one number, unless the half-range is 0")
}

/// Makes a particle that has this `serial` and is born at `tick`. Here "draw" means "sample".
///
/// Sample in this order: x, y, vx, vy, mass, life. Each `width` in the weather is a half-range.
///
/// The mass is at least `LEAST_MASS`. For the life, round the offset to the nearest integer, and
/// then add it to `weather.life.middle`. An offset that is exactly between two integers is rounded
/// away from zero. The life is at least 1 tick. The particle `dies` that many ticks after it is
/// `born`.
pub fn draw(
    weather: &Weather,
    tick: u64,
    serial: u64,
    random: &mut dyn FnMut() -> f64,
) -> Particle {
    todo!("sample the six quantities in order, and build the particle")
}
