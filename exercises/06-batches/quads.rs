//! 6.2 Quads. Lesson: chapters/06-batches/quads.md

use batches::Particle;
use particle_draw::Vertex;
use particle_model::vec2;

/// Returns a particle's rectangle as two triangles with the same winding, of three vertices each.
///
/// The centre of the rectangle is the particle's position. Its width is `2 * size`, and its height
/// is `stretch` times its width. Every vertex has the particle's colour. `uv` is (0, 0) at the top
/// left corner, and (1, 1) at the bottom right corner.
pub fn six_vertices(particle: &Particle, stretch: f32) -> [Vertex; 6] {
    todo!("find the four corners, and list three of them for each triangle")
}

/// Returns the four corners of the same rectangle: top left, top right, bottom right, bottom left.
pub fn four_vertices(particle: &Particle, stretch: f32) -> [Vertex; 4] {
    todo!("list the four corners clockwise, starting at the top left")
}

/// Returns the indices of two triangles that cover a quad, and have the same winding.
///
/// The quad's vertices are in the same order as in `four_vertices`, and start at index `first`.
pub fn indices(first: u16) -> [u16; 6] {
    todo!("list the indices of three corners for each triangle")
}
