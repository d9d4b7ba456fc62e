//! 4.1 Sampling. Lesson: chapters/04-weather/draw.md

use particle_model::weather::{LEAST_MASS, Particle, Weather, dvec2};

/// Returns a random number that is at most `half_range` away from `middle`.
///
/// It calls `random()` once, which gives a number that is at least 0 and less than 1. If
/// `half_range` is exactly 0, it returns `middle` and does not call `random`.
pub fn around(middle: f64, half_range: f64, random: &mut dyn FnMut() -> f64) -> f64 {
    if half_range == 0.0 { middle } else { middle + (2.0 * random() - 1.0) * half_range }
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
    let (at, velocity) = (weather.at, weather.velocity);
    let x = around(at.middle.x, at.width.x, random);
    let y = around(at.middle.y, at.width.y, random);
    let vx = around(velocity.middle.x, velocity.width.x, random);
    let vy = around(velocity.middle.y, velocity.width.y, random);
    let mass = around(weather.mass.middle, weather.mass.width, random).max(LEAST_MASS);
    let offset = around(0.0, f64::from(weather.life.width), random).round();
    let life = (f64::from(weather.life.middle) + offset).max(1.0) as u64;
    Particle {
        serial,
        position: dvec2(x, y),
        velocity: dvec2(vx, vy),
        mass,
        born: tick,
        dies: tick + life,
    }
}
