//! The four weathers. Rain, fire and pollen use the numbers from "Thousands of Small Bodies".

use glam::dvec2;

use super::{
    field::rgba,
    rules::{Spread, Weather},
};

impl Weather {
    /// All four weathers, with their names.
    pub const ALL: [(&str, Self); 4] = [
        ("rain", Self::RAIN),
        ("fire", Self::FIRE),
        ("pollen", Self::POLLEN),
        ("snow", Self::SNOW),
    ];

    /// Heavy drops that are born just above the image.
    pub const RAIN: Self = Self {
        stream: 7,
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
    };

    /// Sparks that rise, because their gravity points up.
    pub const FIRE: Self = Self {
        stream: 4,
        at: Spread { middle: dvec2(96.0, 112.0), width: dvec2(5.0, 1.0) },
        rate: 24.0,
        velocity: Spread { middle: dvec2(0.0, -1.0), width: dvec2(0.3, 0.3) },
        mass: Spread { middle: 0.6, width: 0.25 },
        life: Spread { middle: 26, width: 8 },
        gravity: dvec2(0.0, -0.11),
        push: dvec2(0.02, 0.0),
        air: 0.035,
        start_color: rgba(0xFFE48AFF),
        end_color: rgba(0xB02A1E00),
        pixels: [1, 1],
    };

    /// Grains with a small mass and a large drag coefficient, so they move with the wind.
    pub const POLLEN: Self = Self {
        stream: 5,
        at: Spread { middle: dvec2(40.0, 72.0), width: dvec2(14.0, 10.0) },
        rate: 6.0,
        velocity: Spread { middle: dvec2(0.1, -0.05), width: dvec2(0.2, 0.2) },
        mass: Spread { middle: 0.25, width: 0.1 },
        life: Spread { middle: 120, width: 40 },
        gravity: dvec2(0.0, 0.05),
        push: dvec2(0.09, 0.0),
        air: 0.15,
        start_color: rgba(0xF6E7A8D2),
        end_color: rgba(0xC9B46A00),
        pixels: [1, 1],
    };

    /// The basic snow of lesson 4.5: slow flakes that are all similar, and live for a long time.
    pub const SNOW: Self = Self {
        stream: 6,
        at: Spread { middle: dvec2(56.0, -2.0), width: dvec2(136.0, 2.0) },
        rate: 8.0,
        velocity: Spread { middle: dvec2(0.5, 0.4), width: dvec2(0.2, 0.1) },
        mass: Spread { middle: 1.0, width: 0.1 },
        life: Spread { middle: 220, width: 20 },
        gravity: dvec2(0.0, 0.05),
        push: dvec2(0.06, 0.0),
        air: 0.12,
        start_color: rgba(0xFFFFFFFF),
        end_color: rgba(0xFFFFFF00),
        pixels: [1, 1],
    };
}
