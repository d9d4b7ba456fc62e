//! Collects textured quads into one batch, and cuts them off at the edges of their panel.

use std::sync::Arc;

use particle_draw::{Canvas, Color, Texture, Vertex};
use particle_model::{Vec2, vec2};
use particle_sketch::Quads;

use super::{
    atlas::{self, Picture},
    naive,
};

/// How many times the quads may cover the whole panel. A wrong answer can make every quad huge,
/// and a computer without a graphics card would then take seconds for a frame.
const MOST_LAYERS: f32 = 40.0;

pub struct Painter {
    quads: Quads,
    size: Vec2,
    area_left: f32,
}

/// A vertex's colour that only adds light.
pub fn light(color: Color) -> Color {
    naive::covering(color).with_alpha(0.0)
}

impl Painter {
    pub fn new(size: Vec2) -> Self {
        Self { quads: Quads::default(), size, area_left: MOST_LAYERS * size.element_product() }
    }

    pub fn square(&mut self, picture: Picture, centre: Vec2, half: f32, color: Color) {
        self.quad(naive::upright(centre, half), picture.region(), color);
    }

    /// A line with soft ends and edges.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let along = (to - from).normalize_or(Vec2::X) * width;
        let (from, to, side) = (from - along, to + along, along.perp());
        self.quad([from - side, to - side, to + side, from + side], Picture::Soft.region(), color);
    }

    /// `corners` go clockwise from the top left of `region`, which is in the texture's coordinates.
    pub fn quad(&mut self, corners: [Vec2; 4], region: [Vec2; 2], color: Color) {
        let min = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        let max = corners.into_iter().fold(Vec2::MIN, Vec2::max);
        let area = (max.min(self.size) - min.max(Vec2::ZERO)).max(Vec2::ZERO).element_product();
        if area == 0.0 || area > self.area_left || !corners.iter().all(|one| one.is_finite()) {
            return;
        }
        self.area_left -= area;
        let uvs = uvs(region);
        let [a, b, c, d] =
            std::array::from_fn(|at| Vertex { position: corners[at], uv: uvs[at], color });
        if min.cmpge(Vec2::ZERO).all() && max.cmple(self.size).all() {
            return self.quads.corners([a, b, d, c]);
        }
        for triangle in [[a, b, c], [a, c, d]] {
            let edges = [
                (Vec2::NEG_X, 0.0),
                (Vec2::NEG_Y, 0.0),
                (Vec2::X, self.size.x),
                (Vec2::Y, self.size.y),
            ];
            let inside = edges.into_iter().fold(triangle.to_vec(), clip);
            for pair in inside.windows(2).skip(1) {
                self.quads.corners([inside[0], pair[0], pair[1], pair[1]]);
            }
        }
    }

    pub fn paint(self, canvas: &mut Canvas) {
        self.paint_with(canvas, &atlas::TEXTURE);
    }

    pub fn paint_with(self, canvas: &mut Canvas, texture: &Arc<Texture>) {
        self.quads.paint_textured(canvas, texture);
    }
}

/// The texture coordinates of a quad's corners.
pub fn uvs([min, max]: [Vec2; 2]) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

/// The part of a convex polygon that is at most `limit` from (0, 0) in the direction `outwards`.
fn clip(polygon: Vec<Vertex>, (outwards, limit): (Vec2, f32)) -> Vec<Vertex> {
    let mut inside = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [start, end] = [from, to].map(|vertex| vertex.position.dot(outwards) - limit);
        if start <= 0.0 {
            inside.push(from);
        }
        if (start <= 0.0) != (end <= 0.0) {
            let part = start / (start - end);
            let (position, uv) = (from.position.lerp(to.position, part), from.uv.lerp(to.uv, part));
            inside.push(Vertex { position, uv, ..from });
        }
    }
    inside
}
