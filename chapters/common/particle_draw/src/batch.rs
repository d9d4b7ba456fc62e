//! Triangles as a graphics card takes them: vertices, indices, and the draw calls that use them.

use std::ops::Range;

use particle_model::Vec2;

use crate::color::Color;

/// The most quads, of four vertices and six indices, that fit one draw call.
pub const MAX_QUADS_A_CALL: usize = 10_000;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec2,
    /// The point of the sprite that is pinned to it: (0, 0) is the top left, (1, 1) the bottom right.
    pub uv: Vec2,
    /// The paint.
    pub color: Color,
}

/// The parts of a [`Batch`]'s lists that go to the graphics card together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawCall {
    /// Of `Batch::vertices`.
    pub vertices: Range<usize>,
    /// Of `Batch::indices`. These count from this call's first vertex.
    pub indices: Range<usize>,
}

/// Many triangles, in few draw calls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three for each triangle.
    pub indices: Vec<u16>,
    /// In the order of painting.
    pub calls: Vec<DrawCall>,
}

/// The picture that a batch's triangles are cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sprite {
    /// Solid all over.
    Square,
    /// A disc with a soft rim.
    Round,
}

impl Sprite {
    /// Its opacity at `uv`.
    #[must_use]
    pub fn opacity(self, uv: Vec2) -> f32 {
        match self {
            Self::Square => 1.0,
            Self::Round => ((0.5 - uv.distance(Vec2::splat(0.5))) * 6.0).clamp(0.0, 1.0),
        }
    }
}

impl Batch {
    /// Each call's vertices and triangles, as far as they get drawn: like macroquad, this discards
    /// what is over [`MAX_QUADS_A_CALL`]. It also skips what points outside the lists.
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
