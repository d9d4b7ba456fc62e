//! Squares, by macroquad's call for many triangles at once.

use macroquad::prelude::{Mesh, Vertex, WHITE, draw_mesh, vec3};
use particle_draw::Instance;

/// macroquad copies each mesh, which is quickest while that is still in the first cache.
const SQUARES: usize = 16;

/// One mesh, which is filled again and again. Its indices are written only once.
pub struct Meshes(Mesh);

impl Default for Meshes {
    fn default() -> Self {
        let vertices = vec![Vertex::new(0.0, 0.0, 0.0, 0.0, 0.0, WHITE); 4 * SQUARES];
        let of_square = |square: u16| [0, 1, 2, 0, 2, 3].map(|corner| 4 * square + corner);
        Self(Mesh {
            vertices,
            indices: (0..SQUARES as u16).flat_map(of_square).collect(),
            texture: None,
        })
    }
}

impl Meshes {
    /// macroquad only collects them for later.
    #[inline]
    pub fn draw(&mut self, mut squares: impl Iterator<Item = Instance>) {
        loop {
            let mut filled = 0;
            for (corners, square) in
                self.0.vertices.as_chunks_mut::<4>().0.iter_mut().zip(&mut squares)
            {
                let (low, high) = (square.position - square.size, square.position + square.size);
                let places = [(low.x, low.y), (high.x, low.y), (high.x, high.y), (low.x, high.y)];
                for (corner, (x, y)) in corners.iter_mut().zip(places) {
                    (corner.position, corner.color) = (vec3(x, y, 0.0), square.color);
                }
                filled += 1;
            }
            if filled < SQUARES {
                let (vertices, indices) =
                    (&self.0.vertices[..4 * filled], &self.0.indices[..6 * filled]);
                return draw_mesh(&Mesh {
                    vertices: vertices.into(),
                    indices: indices.into(),
                    texture: None,
                });
            }
            draw_mesh(&self.0);
        }
    }
}
