//! 5.1 Population. Lesson: chapters/05-pools/population.md

/// Returns the number of live particles, when that number has stopped growing.
///
/// `rate` is in births per tick. `life` is the average lifetime, in ticks.
pub fn alive(rate: f64, life: f64) -> f64 {
    rate * life
}

/// Returns the time ceiling: how many particles can be updated in a `fraction` (0 to 1) of a tick.
///
/// The length of the tick is in seconds, but the time for one particle is in nanoseconds.
pub fn affordable(tick_seconds: f64, fraction: f64, nanoseconds_each: f64) -> f64 {
    let nanoseconds = tick_seconds * fraction * 1e9;
    nanoseconds / nanoseconds_each
}

/// Returns how many particles would cover the whole image, if no particles overlapped.
///
/// The image has `pixels` pixels, and each particle covers `pixels_each` pixels.
pub fn pixel_ceiling(pixels: f64, pixels_each: f64) -> f64 {
    pixels / pixels_each
}

/// Returns the average fraction (0 to 1) of the pixels that no particle paints.
///
/// There are `count` particles, and every position is equally likely for each particle.
pub fn bare_share(count: f64, pixels: f64, pixels_each: f64) -> f64 {
    let missed_by_one = 1.0 - pixels_each / pixels;
    missed_by_one.powf(count)
}
