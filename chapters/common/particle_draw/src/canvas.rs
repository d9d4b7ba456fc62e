//! A list of shapes, painted in order.

use particle_model::Vec2;

use crate::{Color, Form, Shape};

/// A picture before it has pixels. Later shapes cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Canvas {
    /// The opaque colour behind everything.
    pub background: Color,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

impl Canvas {
    /// An empty picture.
    #[must_use]
    pub const fn new(background: Color) -> Self {
        Self { background: background.with_alpha(1.0), shapes: Vec::new() }
    }

    /// A filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.add(Form::Disc { centre, radius }, color);
    }

    /// A circle's outline. Half of `width` lies outside `radius`.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.add(Form::Ring { centre, radius, width }, color);
    }

    /// A straight stroke with round ends. It reaches half of `width` past `from` and `to`.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.add(Form::Line { from, to, width }, color);
    }

    /// A line from each corner to the next, and from the last to the first.
    pub fn outline(&mut self, corners: &[Vec2], width: f32, color: Color) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(from, to, width, color);
        }
    }

    /// A line with a point at `to`. Nothing, if it is too short to have a direction.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let Some(heading) = (to - from).try_normalize() else { return };
        let point = heading * (4.5 * width).min(from.distance(to));
        let (base, wing) = (to - point, point.perp() * 0.45);
        self.line(from, base, width, color);
        self.triangle([to, base + wing, base - wing], color);
    }

    /// A filled triangle, its corners in any order.
    pub fn triangle(&mut self, corners: [Vec2; 3], color: Color) {
        self.add(Form::Triangle { corners }, color);
    }

    /// A filled box from its top left to its bottom right.
    pub fn rectangle(&mut self, min: Vec2, max: Vec2, color: Color) {
        self.add(Form::Rectangle { min, max }, color);
    }

    /// One line of fixed-width text.
    pub fn text(&mut self, top_left: Vec2, size: f32, text: impl Into<String>, color: Color) {
        self.add(Form::Text { top_left, size, text: text.into() }, color);
    }

    /// The colour that the finished picture has at `point`.
    #[must_use]
    pub fn color_at(&self, point: Vec2) -> Color {
        let covering = self.shapes.iter().filter(|shape| shape.form.covers(point));
        covering.fold(self.background, |below, shape| shape.color.over(below))
    }

    fn add(&mut self, form: Form, color: Color) {
        self.shapes.push(Shape { form, color });
    }
}
