//! 4.4 Blend. Lesson: chapters/04-weather/blend.md

use particle_model::weather::{DVec2, Field, Particle, Rgb, Rgba, Weather};

/// Returns a particle's colour at `tick`, by linear interpolation.
///
/// The colour is `weather.start_color` at tick `born`, and `weather.end_color` at tick `dies`.
/// `tick` is never before `born` or after `dies`.
pub fn color(particle: &Particle, weather: &Weather, tick: u64) -> Rgba {
    todo!("calculate the life fraction, and then interpolate the four channels")
}

/// Returns the result of painting `above` over `below`, with the source-over rule.
///
/// The last channel of `above` is its alpha. `below` has no transparency.
pub fn over(above: Rgba, below: Rgb) -> Rgb {
    todo!("mix the two colours, using the alpha of the upper colour")
}

/// Paints `color` over a rectangle of the image, `field`. Skips the pixels outside the image.
///
/// The rectangle is `size[0]` pixels wide and `size[1]` pixels high. Its top left pixel is the
/// pixel that contains `position`.
///
/// The pixel at (x, y) is `field.pixels[y * field.width + x]`. There are `field.height` rows.
pub fn paint(field: &mut Field, position: DVec2, size: [u32; 2], color: Rgba) {
    todo!("paint each pixel of the rectangle that is inside the image")
}
