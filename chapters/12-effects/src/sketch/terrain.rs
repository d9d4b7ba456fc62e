//! Ground that is one line of segments, from left to right.

use particle_draw::{Canvas, Color, Sprite, Vertex};
use particle_model::Vec2;
use particle_sketch::Quads;

use crate::types::Segment;

#[derive(Clone, Copy)]
pub struct Terrain(pub &'static [Vec2]);

impl Terrain {
    pub fn segments(self) -> impl Iterator<Item = Segment> {
        self.0.windows(2).map(|ends| Segment { start: ends[0], end: ends[1] })
    }

    /// The y of the ground at `x`. Beyond the ground's ends it is infinite.
    pub fn level(self, x: f32) -> f32 {
        let under = self.segments().find(|one| (one.start.x..=one.end.x).contains(&x));
        under.map_or(f32::INFINITY, |Segment { start, end }| {
            start.lerp(end, (x - start.x) / (end.x - start.x)).y
        })
    }

    pub fn outline(self, canvas: &mut Canvas, width: f32, color: Color) {
        self.segments().for_each(|one| canvas.line(one.start, one.end, width, color));
    }

    /// Fills all that is under it, down to the y `bottom`.
    pub fn fill(self, canvas: &mut Canvas, bottom: f32, color: Color) {
        // Shapes with smooth edges would leave a seam where they meet.
        let mut quads = Quads::default();
        for Segment { start, end } in self.segments() {
            let corners = [start, end, start.with_y(bottom), end.with_y(bottom)];
            quads.corners(corners.map(|position| Vertex { position, uv: Vec2::ZERO, color }));
        }
        quads.paint(canvas, Sprite::Square);
    }
}
