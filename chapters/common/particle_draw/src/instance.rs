//! The data of one square, for instancing: drawing many copies of a shape in one draw call.

use particle_model::Vec2;

/// One square, in 16 bytes. The graphics card reads these bytes without any conversion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "send", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Instance {
    /// The centre of the square.
    pub position: Vec2,
    /// Half of the square's width.
    pub size: f32,
    /// Red, green, blue and opacity, each from 0 to 255.
    pub color: [u8; 4],
}
