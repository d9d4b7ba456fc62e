//! A grid of pixels, to be shown enlarged.

use crate::color::Color;

/// Opaque pixels, row after row from the top. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u16,
    height: u16,
    pixels: Vec<[u8; 4]>,
    is_smooth: bool,
}

impl Image {
    /// `color` is asked for each pixel, by its index. A side of 0 counts as 1.
    pub fn from_fn(width: u16, height: u16, mut color: impl FnMut(usize) -> Color) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let indices = 0..usize::from(width) * usize::from(height);
        let pixels = indices.map(|index| color(index).with_alpha(1.0).to_bytes()).collect();
        Self { width, height, pixels, is_smooth: false }
    }

    /// The same, to be enlarged with its pixels blended into one another.
    #[must_use]
    pub fn smoothed(self) -> Self {
        Self { is_smooth: true, ..self }
    }

    /// Whether it is [`Self::smoothed`].
    #[must_use]
    pub const fn is_smooth(&self) -> bool {
        self.is_smooth
    }

    /// Pixels in a row.
    #[must_use]
    pub const fn width(&self) -> u16 {
        self.width
    }

    /// Rows.
    #[must_use]
    pub const fn height(&self) -> u16 {
        self.height
    }

    /// Red, green, blue and 255.
    #[must_use]
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }
}
