//! What an engine has to draw.

use bytemuck::{Pod, Zeroable};
use particle_model::{Vec2, vec2};

/// A rectangle of the atlas, in texels: left, top, width and height.
pub type Cell = [u16; 4];

/// One textured quad, in 32 bytes that a graphics card can read as an instance. It is
/// `bytemuck::Pod`.
///
/// Multiply the texel by `color`, and blend with `source + below * (1 - source.a)`. Both are
/// premultiplied, so adding and covering sprites need only one draw call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sprite {
    /// The centre.
    pub position: Vec2,
    /// From the centre to the middle of the texture's right side.
    pub along: Vec2,
    /// Its height divided by its width. So `along.perp() * aspect` leads to the middle of its bottom.
    pub aspect: f32,
    /// Red, green, blue and alpha, premultiplied.
    pub color: [u8; 4],
    /// Its rectangle of the [`Atlas`](crate::Atlas), in texels: left, top, width and height.
    pub cell: [u16; 4],
}

impl Sprite {
    /// The texture's top left, top right, bottom right and bottom left, for an engine that draws
    /// triangles.
    #[must_use]
    pub fn corners(&self) -> [Vec2; 4] {
        let (left, right) = (self.position - self.along, self.position + self.along);
        let down = self.along.perp() * self.aspect;
        [left - down, right - down, right + down, left + down]
    }

    /// The texture coordinates of those corners, in an atlas of this size.
    #[must_use]
    pub fn uvs(&self, atlas_size: [u16; 2]) -> [Vec2; 4] {
        let [x, y, width, height] = self.cell.map(f32::from);
        [vec2(x, y), vec2(x + width, y), vec2(x + width, y + height), vec2(x, y + height)]
            .map(|corner| corner / Vec2::from(atlas_size.map(f32::from)))
    }
}
