//! Colours, and the contrast between them.

/// An sRGB colour. Each channel is a number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "send", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "send", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity: 0 is invisible, and 1 hides everything behind the colour.
    pub a: f32,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    /// An opaque colour from a hexadecimal number, as in CSS: `0xRRGGBB`.
    #[must_use]
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r: r as f32 / 255.0, g: g as f32 / 255.0, b: b as f32 / 255.0, a: 1.0 }
    }

    /// The same colour with another opacity.
    #[must_use]
    pub const fn with_alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// Linear interpolation between two colours. `share` is a fraction from 0 to 1: 0 gives this
    /// colour, and 1 gives `other`.
    ///
    /// ```
    /// # use particle_draw::Color;
    /// assert_eq!(Color::BLACK.mix(Color::WHITE, 0.2).to_bytes(), [51, 51, 51, 255]);
    /// ```
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let part = |from: f32, to: f32| from * (1.0 - share) + to * share;
        Self {
            r: part(self.r, other.r),
            g: part(self.g, other.g),
            b: part(self.b, other.b),
            a: part(self.a, other.a),
        }
    }

    /// Alpha blending: the colour that you see when this colour is drawn over an opaque `backdrop`.
    #[must_use]
    pub fn over(self, backdrop: Self) -> Self {
        backdrop.mix(self, self.a).with_alpha(1.0)
    }

    /// How bright the colour looks, from 0 to 1. This is the relative luminance that WCAG 2, the
    /// accessibility standard for the web, defines.
    #[must_use]
    pub fn luminance(self) -> f32 {
        let linear = |part: f32| match part.clamp(0.0, 1.0) {
            part @ ..=0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.r) + 0.7152 * linear(self.g) + 0.0722 * linear(self.b)
    }

    /// The WCAG 2 contrast ratio of two opaque colours, from 1 (equally bright) to 21.
    ///
    /// ```
    /// # use particle_draw::Color;
    /// assert_eq!(Color::BLACK.contrast(Color::WHITE).round(), 21.0);
    /// assert!((4.5..4.6).contains(&Color::hex(0x767676).contrast(Color::WHITE)));
    /// ```
    #[must_use]
    pub fn contrast(self, other: Self) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Red, green, blue and opacity.
    #[must_use]
    pub const fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// Red, green, blue and opacity, each from 0 to 255.
    #[must_use]
    pub fn to_bytes(self) -> [u8; 4] {
        self.to_array().map(|part| (part * 255.0).round() as u8)
    }
}

impl From<[f32; 4]> for Color {
    fn from([r, g, b, a]: [f32; 4]) -> Self {
        Self { r, g, b, a }
    }
}

impl From<[f32; 3]> for Color {
    fn from([r, g, b]: [f32; 3]) -> Self {
        Self { r, g, b, a: 1.0 }
    }
}
