//! A grid of pixels that is enlarged when it is drawn.

use crate::color::Color;

/// Opaque pixels, stored row by row from the top. An image is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "send", derive(serde::Serialize, serde::Deserialize))]
pub struct Image {
    width: u16,
    height: u16,
    pixels: Vec<[u8; 4]>,
    is_smooth: bool,
}

impl Image {
    /// Makes an image by calling `color` with the index of each pixel.
    /// A width or a height of 0 is treated as 1.
    pub fn from_fn(width: u16, height: u16, mut color: impl FnMut(usize) -> Color) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let indices = 0..usize::from(width) * usize::from(height);
        let pixels = indices.map(|index| color(index).with_alpha(1.0).to_bytes()).collect();
        Self { width, height, pixels, is_smooth: false }
    }

    /// Makes an image from four bytes for each pixel: red, green, blue, and one that is ignored.
    /// Returns `None` if there are no pixels, or not `width * height` of them.
    #[must_use]
    pub fn from_bytes(width: u16, height: u16, bytes: &[u8]) -> Option<Self> {
        let pixels = bytes.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b, u8::MAX]).collect();
        let fits = !bytes.is_empty() && bytes.len() == 4 * usize::from(width) * usize::from(height);
        fits.then_some(Self { width, height, pixels, is_smooth: false })
    }

    /// The same image, but neighbouring pixels are blended when it is enlarged.
    #[must_use]
    pub fn smoothed(self) -> Self {
        Self { is_smooth: true, ..self }
    }

    /// Whether it is [`Self::smoothed`].
    #[must_use]
    pub const fn is_smooth(&self) -> bool {
        self.is_smooth
    }

    /// The number of pixels in a row.
    #[must_use]
    pub const fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(&self) -> u16 {
        self.height
    }

    /// Each pixel as four bytes: red, green, blue, and an opacity that is always 255.
    #[must_use]
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }
}
