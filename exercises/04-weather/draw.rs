//! 4.1 Draw. Lesson: chapters/04-weather/draw.md

use particle_model::weather::{LEAST_MASS, Particle, Weather, dvec2};

/// A number up to `width` to either side of `middle`, made from one `random()`, which lies from 0
/// up to 1. A width of exactly 0 gives `middle`, and does not call `random`.
pub fn around(middle: f64, width: f64, random: &mut dyn FnMut() -> f64) -> f64 {
    todo!("one draw, or none")
}

/// A particle with this `serial`, born at `tick`. The order of the draws is x, y, vx, vy, mass, life.
///
/// Its mass is at least `LEAST_MASS`. Its life is `weather.life.middle` ticks plus an offset, which
/// is rounded half away from zero, and is at least 1 tick in all. It `dies` that long after `born`.
pub fn draw(
    weather: &Weather,
    tick: u64,
    serial: u64,
    random: &mut dyn FnMut() -> f64,
) -> Particle {
    todo!("six quantities, in their order")
}
