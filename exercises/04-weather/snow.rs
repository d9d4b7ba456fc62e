//! 4.5 Snow. Lesson: chapters/04-weather/snow.md

use particle_model::weather::{Spread, Weather, dvec2, rgba};

/// Returns your snow, in pixels and ticks. Each `width` is a half-range.
///
/// At the start, these are the rain's numbers, with a different stream. Change the numbers, and
/// replace this comment with a description of your snow.
pub fn snow() -> Weather {
    Weather {
        stream: 6,
        at: Spread { middle: dvec2(96.0, -3.0), width: dvec2(99.0, 3.0) },
        rate: 40.0,
        velocity: Spread { middle: dvec2(0.3, 2.0), width: dvec2(0.1, 0.4) },
        mass: Spread { middle: 1.0, width: 0.3 },
        life: Spread { middle: 26, width: 6 },
        gravity: dvec2(0.0, 0.35),
        push: dvec2(0.1, 0.0),
        air: 0.05,
        start_color: rgba(0xC8DCF0FF),
        end_color: rgba(0x4A90D246),
        pixels: [1, 2],
    }
}
