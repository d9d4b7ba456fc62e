//! A square as a graphics card takes a great many of them.

use particle_model::Vec2;

/// Sixteen bytes, which the card reads where they lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Instance {
    /// Of its centre.
    pub position: Vec2,
    /// Half its width.
    pub size: f32,
    /// Red, green, blue and opacity.
    pub color: [u8; 4],
}
