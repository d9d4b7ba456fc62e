//! A list of shapes, drawn in order.

use std::sync::Arc;

use particle_model::{Vec2, vec2};

use crate::{
    batch::{Batch, Sprite},
    color::Color,
    image::Image,
    instance::Instance,
    shape::{Form, Shape, text_width},
    texture::Texture,
};

/// A picture, stored as a list of shapes instead of pixels. Later shapes cover earlier shapes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "send", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Canvas {
    /// The opaque colour behind everything.
    pub background: Color,
    /// The shapes, from back to front.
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

    /// A circle's outline. The line is `width` thick, and half of that is outside `radius`.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.add(Form::Ring { centre, radius, width }, color);
    }

    /// A straight line with round ends. Each end extends `width / 2` beyond `from` or `to`.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.add(Form::Line { from, to, width }, color);
    }

    /// A line from each corner to the next, and from the last corner to the first.
    pub fn outline(&mut self, corners: &[Vec2], width: f32, color: Color) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(from, to, width, color);
        }
    }

    /// An arrow that points to `to`. Nothing is drawn if it is too short to have a direction.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let Some(heading) = (to - from).try_normalize() else { return };
        let point = heading * (4.5 * width).min(from.distance(to));
        let (base, wing) = (to - point, point.perp() * 0.45);
        self.line(from, base, width, color);
        self.triangle([to, base + wing, base - wing], color);
    }

    /// A filled triangle. The corners may be in any order.
    pub fn triangle(&mut self, corners: [Vec2; 3], color: Color) {
        self.add(Form::Triangle { corners }, color);
    }

    /// A filled rectangle. `min` is its top left corner, and `max` is its bottom right corner.
    pub fn rectangle(&mut self, min: Vec2, max: Vec2, color: Color) {
        self.add(Form::Rectangle { min, max }, color);
    }

    /// One line of fixed-width text.
    pub fn text(&mut self, top_left: Vec2, size: f32, text: impl Into<String>, color: Color) {
        self.add(Form::Text { top_left, size, text: text.into() }, color);
    }

    /// Like [`Self::text`], but aligned to the right: the text ends at `top_right`.
    pub fn text_ending(&mut self, top_right: Vec2, size: f32, text: &str, color: Color) {
        self.text(top_right - vec2(text_width(text, size), 0.0), size, text, color);
    }

    /// An image, stretched to fill a rectangle. Its pixels have sharp edges, unless it is smoothed.
    pub fn image(&mut self, min: Vec2, max: Vec2, image: Image) {
        self.add(Form::Image { min, max, image }, Color::WHITE);
    }

    /// A batch of triangles. Each vertex is drawn at `centre + position * scale`.
    pub fn batch(&mut self, centre: Vec2, scale: f32, batch: Arc<Batch>, sprite: Sprite) {
        self.add(Form::Batch { centre, scale, batch, sprite }, Color::WHITE);
    }

    /// A batch of triangles with a texture. The texture and the vertices' colours must have
    /// premultiplied alpha. Their product, `source`, is blended as `source + below * (1 - source.a)`.
    pub fn textured(&mut self, batch: Arc<Batch>, texture: Arc<Texture>) {
        self.add(Form::Textured { centre: Vec2::ZERO, scale: 1.0, batch, texture }, Color::WHITE);
    }

    /// Squares with sharp edges, all in one draw call.
    pub fn instances(&mut self, instances: Arc<Vec<Instance>>) {
        self.add(Form::Instances { origin: Vec2::ZERO, scale: 1.0, instances }, Color::WHITE);
    }

    /// Scales every shape by `factor` around (0, 0), and then moves it by `offset`.
    pub fn transform(&mut self, factor: f32, offset: Vec2) {
        self.shapes.iter_mut().for_each(|shape| shape.form.transform(factor, offset));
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
