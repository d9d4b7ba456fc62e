//! 4.4 Blend. Lesson: chapters/04-weather/blend.md

use particle_model::weather::{DVec2, Field, Particle, Rgb, Rgba, Weather};

/// Returns a particle's colour at `tick`, by linear interpolation.
///
/// The colour is `weather.start_color` at tick `born`, and `weather.end_color` at tick `dies`.
/// `tick` is never before `born` or after `dies`.
pub fn color(particle: &Particle, weather: &Weather, tick: u64) -> Rgba {
    let fraction = (tick - particle.born) as f32 / (particle.dies - particle.born) as f32;
    let (start, end) = (weather.start_color, weather.end_color);
    let mut result = start;
    for channel in 0..4 {
        result[channel] = start[channel] + (end[channel] - start[channel]) * fraction;
    }
    result
}

/// Returns the result of painting `above` over `below`, with the source-over rule.
///
/// The last channel of `above` is its alpha. `below` has no transparency.
pub fn over(above: Rgba, below: Rgb) -> Rgb {
    let alpha = above[3];
    let mut result = below;
    for channel in 0..3 {
        result[channel] = above[channel] * alpha + below[channel] * (1.0 - alpha);
    }
    result
}

/// Paints `color` over a rectangle of the image, `field`. Skips the pixels outside the image.
///
/// The rectangle is `size[0]` pixels wide and `size[1]` pixels high. Its top left pixel is the
/// pixel that contains `position`.
///
/// The pixel at (x, y) is `field.pixels[y * field.width + x]`. There are `field.height` rows.
pub fn paint(field: &mut Field, position: DVec2, size: [u32; 2], color: Rgba) {
    let (left, top) = (position.x.floor() as i64, position.y.floor() as i64);
    let (width, height) = (field.width as i64, field.height as i64);
    for y in top..top + size[1] as i64 {
        for x in left..left + size[0] as i64 {
            if x >= 0 && x < width && y >= 0 && y < height {
                let index = y as usize * field.width + x as usize;
                field.pixels[index] = over(color, field.pixels[index]);
            }
        }
    }
}
