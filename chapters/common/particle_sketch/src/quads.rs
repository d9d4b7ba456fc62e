//! Many small things as one shape, for a picture with too many to draw singly.

use std::sync::Arc;

use particle_draw::{Batch, Canvas, Color, DrawCall, MAX_QUADS_A_CALL, Sprite, Texture, Vertex};
use particle_model::{Vec2, vec2};

#[derive(Default)]
pub struct Quads(Vec<Vertex>);

impl Quads {
    /// A square, `half` from its centre to each side.
    pub fn square(&mut self, centre: Vec2, half: f32, color: Color) {
        self.add(centre, vec2(half, 0.0), vec2(0.0, half), color);
    }

    /// A line with flat ends and hard edges.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let along = (to - from) / 2.0;
        self.add(from + along, along, along.normalize_or_zero().perp() * width / 2.0, color);
    }

    /// Any four corners: top left, top right, bottom left and bottom right.
    pub fn corners(&mut self, corners: [Vertex; 4]) {
        self.0.extend(corners);
    }

    fn add(&mut self, centre: Vec2, across: Vec2, down: Vec2, color: Color) {
        // Row by row, which is not the order that section 6.2 asks for.
        self.0.extend([Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|uv| {
            let reach = 2.0 * uv - 1.0;
            Vertex { position: centre + across * reach.x + down * reach.y, uv, color }
        }));
    }

    pub fn paint(self, canvas: &mut Canvas, sprite: Sprite) {
        canvas.batch(Vec2::ZERO, 1.0, self.into_batch(), sprite);
    }

    /// The colours must have premultiplied alpha, as the texture has.
    pub fn paint_textured(self, canvas: &mut Canvas, texture: &Arc<Texture>) {
        canvas.textured(self.into_batch(), Arc::clone(texture));
    }

    fn into_batch(self) -> Arc<Batch> {
        let quads = self.0.len() / 4;
        // Every call has the same indices, so they all share one run of them.
        let firsts = (0..4 * quads.min(MAX_QUADS_A_CALL) as u16).step_by(4);
        let indices = firsts.flat_map(|first| [0, 1, 3, 0, 3, 2].map(|corner| first + corner));
        let calls = (0..quads).step_by(MAX_QUADS_A_CALL).map(|start| {
            let end = quads.min(start + MAX_QUADS_A_CALL);
            DrawCall { vertices: 4 * start..4 * end, indices: 0..6 * (end - start) }
        });
        Arc::new(Batch { vertices: self.0, indices: indices.collect(), calls: calls.collect() })
    }
}
