//! 4.4 Blend. Lesson: chapters/04-weather/blend.md

use particle_model::weather::{DVec2, Field, Particle, Rgb, Rgba, Weather};

/// A particle's colour: the weather's `start_color` at `born`, its `end_color` at `dies`, and in
/// proportion between. `tick` is never outside those two.
pub fn color(particle: &Particle, weather: &Weather, tick: u64) -> Rgba {
    todo!("find the share of its life, then interpolate four parts")
}

/// What is seen when `above`, whose last part is its alpha, is painted over the opaque `below`.
pub fn over(above: Rgba, below: Rgb) -> Rgb {
    todo!("alpha of the one above, the rest from the one below")
}

/// Paints `color` over a block `size[0]` pixels wide and `size[1]` high, whose top left pixel is
/// the one that holds `position`. Any part of the block may lie outside the field, and is left out.
///
/// The pixel at (x, y) is `field.pixels[y * field.width + x]`, and there are `field.height` rows.
pub fn paint(field: &mut Field, position: DVec2, size: [u32; 2], color: Rgba) {
    todo!("visit each pixel of the block, and paint those inside")
}
