//! Triangles in the form that a graphics card needs: vertices, indices and draw calls.

use std::ops::Range;

use particle_model::Vec2;

use crate::color::Color;

/// The maximum number of quads in one draw call. A quad has four vertices and six indices.
pub const MAX_QUADS_A_CALL: usize = 10_000;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "send", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Vertex {
    /// The position of the corner.
    pub position: Vec2,
    /// The texture coordinates: the point of the sprite that is drawn at this corner.
    /// (0, 0) is the sprite's top left, and (1, 1) is its bottom right.
    pub uv: Vec2,
    /// The colour at this corner.
    pub color: Color,
}

/// The parts of a [`Batch`]'s lists that are sent to the graphics card together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawCall {
    /// The range of `Batch::vertices` that this call uses.
    pub vertices: Range<usize>,
    /// The range of `Batch::indices` that this call uses. Index 0 means this call's first vertex.
    pub indices: Range<usize>,
}

/// Many triangles that are drawn with only a few draw calls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// The corners of the triangles.
    pub vertices: Vec<Vertex>,
    /// Three vertex indices for each triangle.
    pub indices: Vec<u16>,
    /// The draw calls, in the order in which they are drawn.
    pub calls: Vec<DrawCall>,
}

/// The small picture (texture) that is drawn on a batch's triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "send", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Sprite {
    /// A square that is opaque everywhere.
    Square,
    /// A disc whose edge fades to transparent.
    Round,
}

impl Sprite {
    /// The sprite's opacity at the texture coordinates `uv`.
    #[must_use]
    pub fn opacity(self, uv: Vec2) -> f32 {
        match self {
            Self::Square => 1.0,
            Self::Round => ((0.5 - uv.distance(Vec2::splat(0.5))) * 6.0).clamp(0.0, 1.0),
        }
    }
}

impl Batch {
    /// The vertices and triangles that each draw call really draws.
    ///
    /// Like macroquad, this discards everything after the first [`MAX_QUADS_A_CALL`] quads of a
    /// call. It also skips each call or triangle that refers to something outside the lists.
    pub fn drawn(&self) -> impl Iterator<Item = (&[Vertex], impl Iterator<Item = [u16; 3]>)> {
        self.calls.iter().filter_map(|call| {
            let vertices = self.vertices.get(call.vertices.clone())?;
            let vertices = &vertices[..vertices.len().min(4 * MAX_QUADS_A_CALL)];
            let triangles = self.indices.get(call.indices.clone())?.as_chunks().0.iter();
            let is_whole = move |triangle: &[u16; 3]| {
                triangle.iter().all(|&index| usize::from(index) < vertices.len())
            };
            Some((vertices, triangles.take(2 * MAX_QUADS_A_CALL).copied().filter(is_whole)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_over_the_limit_or_outside_the_lists_is_not_drawn() {
        let vertex = Vertex { position: Vec2::ZERO, uv: Vec2::ZERO, color: Color::WHITE };
        let mut indices = [0, 1, 2].repeat(30_000);
        indices[1] = 3;
        let calls = [(0..3, 0..90_000), (0..3, 0..8), (0..4, 0..6)];
        let calls = calls.map(|(vertices, indices)| DrawCall { vertices, indices }).into();
        let batch = Batch { vertices: vec![vertex; 3], indices, calls };
        let triangles: Vec<_> = batch.drawn().map(|(_, triangles)| triangles.count()).collect();
        assert_eq!(triangles, [19_999, 1]);
    }
}
