//! Shapes to triangles with smooth edges.
//!
//! Each edge gets a fringe one pixel wide that fades to nothing. That asks nothing of the
//! graphics driver, as multisampling would.

use std::f32::consts::{PI, TAU};

use macroquad::models::{Mesh, Vertex};
use particle_draw::{Color, Form, Shape};
use particle_model::{Vec2, vec2};

/// Refills `mesh` with one shape. `pixel` is a pixel's width in the shape's units.
pub fn tessellate(mesh: &mut Mesh, shape: &Shape, pixel: f32) {
    mesh.vertices.clear();
    mesh.indices.clear();
    let mut builder = Builder { mesh, color: shape.color, fringe: pixel / 2.0 };
    match shape.form {
        Form::Disc { centre, radius } => builder.capsule(centre, centre, radius, 2),
        Form::Ring { centre, radius, width } if width >= 2.0 * radius => {
            builder.capsule(centre, centre, radius + width / 2.0, 2);
        }
        Form::Ring { centre, radius, width } => builder.ring(centre, radius, width / 2.0),
        Form::Line { from, to, width } => builder.capsule(from, to, width / 2.0, 1),
        Form::Triangle { corners } => builder.polygon(&corners),
        Form::Rectangle { min, max } => {
            builder.polygon(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)]);
        }
        _ => {}
    }
}

struct Builder<'a> {
    mesh: &'a mut Mesh,
    color: Color,
    /// How far the fade reaches to each side of the true edge.
    fringe: f32,
}

impl Builder<'_> {
    /// Enough for an error of a tenth of a pixel, and few enough for one draw call.
    fn segments_a_half_turn(&self, radius: f32) -> u16 {
        (PI * (radius / self.fringe * 0.6).sqrt()).clamp(4.0, 64.0) as u16
    }

    /// A stroke thinner than a pixel is drawn a pixel wide, and fainter. It is thin in one
    /// direction, a disc in two.
    fn widen(&mut self, half_width: f32, directions: i32) -> f32 {
        self.color.a *= (half_width / self.fringe).min(1.0).powi(directions);
        half_width.max(self.fringe)
    }

    fn capsule(&mut self, from: Vec2, to: Vec2, radius: f32, thin_directions: i32) {
        let radius = self.widen(radius, thin_directions);
        let side = (to - from).normalize_or(Vec2::X).perp();
        let segments = self.segments_a_half_turn(radius);
        let end = |centre: Vec2, side: Vec2| {
            (0..=segments).map(move |segment| {
                let out =
                    side.rotate(Vec2::from_angle(PI * f32::from(segment) / f32::from(segments)));
                (centre + out * radius, out)
            })
        };
        self.convex(end(from, side).chain(end(to, -side)));
    }

    fn polygon(&mut self, corners: &[Vec2]) {
        let count = corners.len();
        let winding = (corners[1] - corners[0]).perp_dot(corners[2] - corners[1]);
        if winding == 0.0 {
            return;
        }
        let outward = |edge: usize| {
            let along = corners[(edge + 1) % count] - corners[edge % count];
            along.normalize_or_zero().perp() * -winding.signum()
        };
        self.convex((0..count).map(|corner| {
            let (before, after) = (outward(corner + count - 1), outward(corner));
            // The mitre of a needle's point would reach far beyond it.
            (corners[corner], (before + after) / (1.0 + before.dot(after)).max(0.25))
        }));
    }

    /// Fills a convex rim, given each point and the way out from it.
    fn convex(&mut self, rim: impl Iterator<Item = (Vec2, Vec2)>) {
        for (point, out) in rim {
            self.vertex(point - out * self.fringe, 1.0);
            self.vertex(point + out * self.fringe, 0.0);
        }
        let points = self.join(2);
        self.mesh.indices.extend((2..points).flat_map(|point| [0, 2 * (point - 1), 2 * point]));
    }

    fn ring(&mut self, centre: Vec2, radius: f32, half_width: f32) {
        let half_width = self.widen(half_width, 1);
        let (solid, faded) = (half_width - self.fringe, half_width + self.fringe);
        let segments = 2 * self.segments_a_half_turn(radius + half_width);
        for segment in 0..segments {
            let out = Vec2::from_angle(TAU * f32::from(segment) / f32::from(segments));
            for (offset, opacity) in [(-faded, 0.0), (-solid, 1.0), (solid, 1.0), (faded, 0.0)] {
                self.vertex(centre + out * (radius + offset).max(0.0), opacity);
            }
        }
        self.join(4);
    }

    /// Joins the vertices, in ribs of `rib`, into closed bands. Returns the number of ribs.
    fn join(&mut self, rib: u16) -> u16 {
        let count = self.mesh.vertices.len() as u16;
        for here in (0..count).filter(|vertex| vertex % rib != rib - 1) {
            let next = (here + rib) % count;
            self.mesh.indices.extend([here, here + 1, next, next, here + 1, next + 1]);
        }
        count / rib
    }

    fn vertex(&mut self, at: Vec2, opacity: f32) {
        let mut vertex = Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, macroquad::color::BLANK);
        vertex.color = self.color.with_alpha(self.color.a * opacity).to_bytes();
        self.mesh.vertices.push(vertex);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The paint in a mesh: each triangle's area times its mean opacity.
    fn paint(form: Form) -> f32 {
        let mut mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        tessellate(&mut mesh, &Shape { form, color: Color::WHITE }, 1.0);
        assert!(mesh.indices.len() < 5000, "macroquad would discard the rest");
        let triangles = mesh.indices.as_chunks::<3>().0.iter().map(|corners| {
            let [a, b, c] = corners.map(|index| mesh.vertices[usize::from(index)]);
            let area = (b.position - a.position).cross(c.position - a.position).length() / 2.0;
            area * [a, b, c].iter().map(|vertex| f32::from(vertex.color[3])).sum::<f32>() / 765.0
        });
        triangles.sum()
    }

    #[test]
    fn a_mesh_holds_as_much_paint_as_its_form() {
        let (centre, corners) = (Vec2::ZERO, [Vec2::ZERO, vec2(30.0, 0.0), vec2(0.0, 40.0)]);
        let cases = [
            (Form::Disc { centre, radius: 20.0 }, PI * 400.0),
            (Form::Ring { centre, radius: 5000.0, width: 3.0 }, TAU * 15_000.0),
            (Form::Line { from: centre, to: vec2(60.0, 80.0), width: 4.0 }, 400.0 + PI * 4.0),
            (Form::Line { from: centre, to: vec2(0.0, 100.0), width: 0.4 }, 40.0),
            (Form::Triangle { corners }, 600.0),
            (Form::Triangle { corners: [corners[2], corners[1], corners[0]] }, 600.0),
            (Form::Rectangle { min: centre, max: vec2(10.0, 20.0) }, 200.0),
        ];
        for (form, area) in cases {
            assert!((paint(form.clone()) / area - 1.0).abs() < 0.02, "{form:?}");
        }
    }
}
