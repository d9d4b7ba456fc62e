//! 4.4 Blend. Lesson: chapters/04-weather/blend.md

use particle_model::weather::{DVec2, Field, Particle, Rgb, Rgba, Weather};

/// A particle's colour: the weather's `start_color` at `born`, its `end_color` at `dies`, and in
/// proportion between. `tick` is never outside those two.
pub fn color(particle: &Particle, weather: &Weather, tick: u64) -> Rgba {
    let share = (tick - particle.born) as f32 / (particle.dies - particle.born) as f32;
    let (start, end) = (weather.start_color, weather.end_color);
    [0, 1, 2, 3].map(|part| start[part] + (end[part] - start[part]) * share)
}

/// What is seen when `above`, whose last part is its alpha, is painted over the opaque `below`.
pub fn over(above: Rgba, below: Rgb) -> Rgb {
    let alpha = above[3];
    [0, 1, 2].map(|part| above[part] * alpha + below[part] * (1.0 - alpha))
}

/// Paints `color` over a block `size[0]` pixels wide and `size[1]` high, whose top left pixel is
/// the one that holds `position`. Any part of the block may lie outside the field, and is left out.
///
/// The pixel at (x, y) is `field.pixels[y * field.width + x]`, and there are `field.height` rows.
pub fn paint(field: &mut Field, position: DVec2, size: [u32; 2], color: Rgba) {
    let (left, top) = (position.x.floor() as i64, position.y.floor() as i64);
    for y in top..top + i64::from(size[1]) {
        for x in left..left + i64::from(size[0]) {
            if (0..field.width as i64).contains(&x) && (0..field.height as i64).contains(&y) {
                let index = y as usize * field.width + x as usize;
                field.pixels[index] = over(color, field.pixels[index]);
            }
        }
    }
}
