//! The small image that particles are painted on.

use std::ops::Range;

use glam::DVec2;

/// The width of the weathers' image, in pixels.
pub const WIDTH: usize = 192;
/// The height of the weathers' image, in pixels.
pub const HEIGHT: usize = 128;
/// The background colour. The weathers' colours were chosen to be easy to see on it.
pub const NIGHT: Rgb = [0.05, 0.07, 0.12];

/// Red, green and blue, each from 0 to 1.
pub type Rgb = [f32; 3];
/// Red, green, blue and alpha, each from 0 to 1.
pub type Rgba = [f32; 4];

/// A colour from a hexadecimal number, as in CSS: `0xRRGGBBAA`.
///
/// ```
/// assert_eq!(particle_model::weather::rgba(0xFF3366CC), [1.0, 0.2, 0.4, 0.8]);
/// ```
#[must_use]
pub const fn rgba(hex: u32) -> Rgba {
    let [r, g, b, a] = hex.to_be_bytes();
    [r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, a as f32 / 255.0]
}

/// An image. Its pixels have no transparency.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// The number of pixels in a row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The pixels, row by row from the top. The pixel at (x, y) is `pixels[y * width + x]`.
    pub pixels: Vec<Rgb>,
}

impl Field {
    /// An image that is filled with one colour.
    #[must_use]
    pub fn new(width: usize, height: usize, background: Rgb) -> Self {
        Self { width, height, pixels: vec![background; width * height] }
    }

    /// Blends a rectangle of `color` over the image. `size` is its width and height in pixels.
    ///
    /// Its top left pixel is the pixel that contains `position`. Any part that is outside the
    /// image is skipped (clipping). The blending uses the source-over rule.
    ///
    /// ```
    /// # use particle_model::weather::{Field, dvec2};
    /// let mut field = Field::new(3, 2, [0.5; 3]);
    /// field.paint(dvec2(-0.5, 1.5), [3, 2], [1.0, 0.0, 0.5, 0.25]);
    /// let (bare, painted) = ([0.5; 3], [0.625, 0.375, 0.5]);
    /// assert_eq!(field.pixels, [bare, bare, bare, painted, painted, bare]);
    /// ```
    pub fn paint(&mut self, position: DVec2, size: [u32; 2], color: Rgba) {
        for y in span(position.y, size[1], self.height) {
            for x in span(position.x, size[0], self.width) {
                for (below, above) in self.pixels[y * self.width + x].iter_mut().zip(color) {
                    *below = above * color[3] + *below * (1.0 - color[3]);
                }
            }
        }
    }
}

/// The part of `0..limit` that a rectangle covers. The cast turns a negative number or NaN into 0.
fn span(start: f64, length: u32, limit: usize) -> Range<usize> {
    let first = start.floor();
    first as usize..limit.min((first + f64::from(length)) as usize)
}
