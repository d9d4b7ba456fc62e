//! A picture with premultiplied alpha, for drawing on triangles.

use particle_model::{Vec2, vec2};

use crate::color::Color;

/// Pixels with premultiplied alpha, called texels, stored row by row from the top. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture {
    width: u16,
    height: u16,
    texels: Vec<[u8; 4]>,
}

/// One opaque white texel, which leaves a triangle's own colours as they are.
impl Default for Texture {
    fn default() -> Self {
        Self { width: 1, height: 1, texels: vec![[u8::MAX; 4]] }
    }
}

impl Texture {
    /// Each texel is red, green, blue and alpha. Returns `None` if there are no texels, or not
    /// `width * height` of them.
    #[must_use]
    pub fn new(width: u16, height: u16, texels: Vec<[u8; 4]>) -> Option<Self> {
        let fits = !texels.is_empty() && texels.len() == usize::from(width) * usize::from(height);
        fits.then_some(Self { width, height, texels })
    }

    /// The width and the height, in texels.
    #[must_use]
    pub const fn size(&self) -> [u16; 2] {
        [self.width, self.height]
    }

    /// Each texel as four bytes: red, green, blue and alpha.
    #[must_use]
    pub fn texels(&self) -> &[[u8; 4]] {
        &self.texels
    }

    /// The colour at the texture coordinates `uv`, blended from the four nearest texels (bilinear
    /// filtering). Outside the texture, it is the colour of the nearest edge.
    ///
    /// ```
    /// # use particle_draw::Texture;
    /// # use particle_model::vec2;
    /// let texture = Texture::new(2, 1, vec![[0; 4], [200; 4]]).expect("it has two texels");
    /// let alpha = |u| texture.sample(vec2(u, 0.5)).to_bytes()[3];
    /// assert_eq!([-1.0, 0.25, 0.5, 0.75, 2.0].map(alpha), [0, 0, 100, 200, 200]);
    /// ```
    #[must_use]
    pub fn sample(&self, uv: Vec2) -> Color {
        let size = vec2(self.width.into(), self.height.into());
        let at = (uv * size - 0.5).max(Vec2::ZERO).min(size - 1.0);
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        let (left, top) = (at.x as usize, at.y as usize);
        let row = |y: usize| {
            let texel = |x: usize| self.texels[y * width + x].map(|byte| f32::from(byte) / 255.0);
            Color::from(texel(left))
                .mix(texel((left + 1).min(width - 1)).into(), at.x - left as f32)
        };
        row(top).mix(row((top + 1).min(height - 1)), at.y - top as f32)
    }
}
