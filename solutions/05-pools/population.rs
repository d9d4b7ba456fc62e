//! 5.1 Population. Lesson: chapters/05-pools/population.md

/// How many are alive once births and deaths balance: `rate` are born a tick, and live `life` ticks.
pub fn alive(rate: f64, life: f64) -> f64 {
    rate * life
}

/// How many particles a `share` (0 to 1) of one tick pays for. Mind the two units of time.
pub fn affordable(tick_seconds: f64, share: f64, nanoseconds_each: f64) -> f64 {
    let nanoseconds = tick_seconds * share * 1e9;
    nanoseconds / nanoseconds_each
}

/// How many particles would cover all of `pixels`, if no two ever overlapped.
pub fn pixel_ceiling(pixels: f64, pixels_each: f64) -> f64 {
    pixels / pixels_each
}

/// The share of `pixels` that is expected to stay bare, when `count` particles each land anywhere.
pub fn bare_share(count: f64, pixels: f64, pixels_each: f64) -> f64 {
    let missed_by_one = 1.0 - pixels_each / pixels;
    missed_by_one.powf(count)
}
