//! 6.2 Quads. Lesson: chapters/06-batches/quads.md

use batches::Particle;
use particle_draw::Vertex;
use particle_model::{Vec2, vec2};

/// A particle's rectangle as two triangles of the same winding, three vertices each.
///
/// It is centred on the particle, `2 * size` wide, and `stretch` times as tall as it is wide. Every
/// vertex has the particle's colour. `uv` is (0, 0) at the top left and (1, 1) at the bottom right.
pub fn six_vertices(particle: &Particle, stretch: f32) -> [Vertex; 6] {
    todo!("find the four corners, and list two triangles of them")
}

/// The same rectangle's corners, once each: top left, top right, bottom right, bottom left.
pub fn four_vertices(particle: &Particle, stretch: f32) -> [Vertex; 4] {
    todo!("the four corners, clockwise from the top left")
}

/// Two triangles of the same winding that cover such a quad, whose vertices start at index `first`.
pub fn indices(first: u16) -> [u16; 6] {
    todo!("the same two triangles, as numbers")
}
