//! 4.5 Snow. Lesson: chapters/04-weather/snow.md

use particle_model::weather::{Spread, Weather, dvec2, rgba};

/// Light snow in the evening. Heavy flakes fall faster than light flakes, which makes the snow look
/// three-dimensional.
pub fn snow() -> Weather {
    Weather {
        stream: 6,
        // Left of the image's centre, because the wind moves a flake 110 pixels to the right.
        at: Spread { middle: dvec2(52.0, -2.0), width: dvec2(140.0, 2.0) },
        rate: 8.0,
        velocity: Spread { middle: dvec2(0.5, 0.5), width: dvec2(0.6, 0.3) },
        mass: Spread { middle: 1.1, width: 0.7 },
        life: Spread { middle: 220, width: 40 },
        gravity: dvec2(0.0, 0.05),
        push: dvec2(0.06, 0.0),
        air: 0.12,
        start_color: rgba(0xFFF4ECFF),
        end_color: rgba(0xA8B8F030),
        pixels: [1, 1],
    }
}
