//! 6.2 Quads. Lesson: chapters/06-batches/quads.md

use batches::Particle;
use particle_draw::Vertex;
use particle_model::{Vec2, vec2};

/// A particle's rectangle as two triangles of the same winding, three vertices each.
///
/// It is centred on the particle, `2 * size` wide, and `stretch` times as tall as it is wide. Every
/// vertex has the particle's colour. `uv` is (0, 0) at the top left and (1, 1) at the bottom right.
pub fn six_vertices(particle: &Particle, stretch: f32) -> [Vertex; 6] {
    let first = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0)];
    let second = [vec2(0.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
    let [a, b, c] = first.map(|uv| corner(particle, stretch, uv));
    let [d, e, f] = second.map(|uv| corner(particle, stretch, uv));
    [a, b, c, d, e, f]
}

/// The same rectangle's corners, once each: top left, top right, bottom right, bottom left.
pub fn four_vertices(particle: &Particle, stretch: f32) -> [Vertex; 4] {
    let clockwise = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
    clockwise.map(|uv| corner(particle, stretch, uv))
}

/// Two triangles of the same winding that cover such a quad, whose vertices start at index `first`.
pub fn indices(first: u16) -> [u16; 6] {
    [0, 1, 2, 0, 2, 3].map(|offset| first + offset)
}

fn corner(particle: &Particle, stretch: f32, uv: Vec2) -> Vertex {
    let half = vec2(particle.size, particle.size * stretch);
    Vertex { position: particle.position + (2.0 * uv - 1.0) * half, uv, color: particle.color }
}
