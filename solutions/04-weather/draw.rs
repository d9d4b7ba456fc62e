//! 4.1 Draw. Lesson: chapters/04-weather/draw.md

use particle_model::weather::{LEAST_MASS, Particle, Weather, dvec2};

/// A number up to `width` to either side of `middle`, made from one `random()`, which lies from 0
/// up to 1. A width of exactly 0 gives `middle`, and does not call `random`.
pub fn around(middle: f64, width: f64, random: &mut dyn FnMut() -> f64) -> f64 {
    if width == 0.0 { middle } else { middle + (2.0 * random() - 1.0) * width }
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
    let Weather { at, velocity, mass, life, .. } = *weather;
    let x = around(at.middle.x, at.width.x, random);
    let y = around(at.middle.y, at.width.y, random);
    let vx = around(velocity.middle.x, velocity.width.x, random);
    let vy = around(velocity.middle.y, velocity.width.y, random);
    let mass = around(mass.middle, mass.width, random).max(LEAST_MASS);
    let offset = around(0.0, f64::from(life.width), random).round();
    let life = (f64::from(life.middle) + offset).max(1.0) as u64;
    Particle {
        serial,
        position: dvec2(x, y),
        velocity: dvec2(vx, vy),
        mass,
        born: tick,
        dies: tick + life,
    }
}
