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
    let corners = four_vertices(particle, stretch);
    // Both triangles go clockwise, and both use the diagonal from corner 0 to corner 2.
    [corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]]
}

/// Returns the four corners of the same rectangle: top left, top right, bottom right, bottom left.
pub fn four_vertices(particle: &Particle, stretch: f32) -> [Vertex; 4] {
    let half_width = particle.size;
    let half_height = particle.size * stretch;
    let left = particle.position.x - half_width;
    let right = particle.position.x + half_width;
    // The y axis points down, so the top has the smaller y.
    let top = particle.position.y - half_height;
    let bottom = particle.position.y + half_height;
    let color = particle.color;
    [
        Vertex { position: vec2(left, top), uv: vec2(0.0, 0.0), color },
        Vertex { position: vec2(right, top), uv: vec2(1.0, 0.0), color },
        Vertex { position: vec2(right, bottom), uv: vec2(1.0, 1.0), color },
        Vertex { position: vec2(left, bottom), uv: vec2(0.0, 1.0), color },
    ]
}

/// Returns the indices of two triangles that cover a quad, and have the same winding.
///
/// The quad's vertices are in the same order as in `four_vertices`, and start at index `first`.
pub fn indices(first: u16) -> [u16; 6] {
    [first, first + 1, first + 2, first, first + 2, first + 3]
}
