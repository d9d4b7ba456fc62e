//! The basic shapes that every picture is made of.

use std::sync::Arc;

use particle_model::{Vec2, vec2};

use crate::{
    batch::{Batch, Sprite},
    color::Color,
    image::Image,
    instance::Instance,
    texture::Texture,
};

/// The width of every letter, as a fraction of the text's size.
pub const LETTER_WIDTH: f32 = 0.602;
/// The height of a line of text, as a multiple of the text's size.
pub const LINE_HEIGHT: f32 = 1.35;

/// How wide a line of text is.
#[must_use]
pub fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * LETTER_WIDTH * size
}

/// A form and its colour. An image, a batch and instances have their own colours instead.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "send", derive(serde::Serialize, serde::Deserialize))]
pub struct Shape {
    /// The area to fill.
    pub form: Form,
    /// The colour to fill it with.
    pub color: Color,
}

/// The geometry of a shape. The methods of [`Canvas`](crate::Canvas) describe each kind.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "send", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Form {
    Disc {
        centre: Vec2,
        radius: f32,
    },
    Ring {
        centre: Vec2,
        radius: f32,
        width: f32,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    Triangle {
        corners: [Vec2; 3],
    },
    Rectangle {
        min: Vec2,
        max: Vec2,
    },
    Text {
        top_left: Vec2,
        size: f32,
        text: String,
    },
    Image {
        min: Vec2,
        max: Vec2,
        image: Image,
    },
    // These lists can be huge, so they are sent apart, as plain bytes.
    Batch {
        centre: Vec2,
        scale: f32,
        #[cfg_attr(feature = "send", serde(skip))]
        batch: Arc<Batch>,
        sprite: Sprite,
    },
    Instances {
        origin: Vec2,
        scale: f32,
        #[cfg_attr(feature = "send", serde(skip))]
        instances: Arc<Vec<Instance>>,
    },
    Textured {
        centre: Vec2,
        scale: f32,
        #[cfg_attr(feature = "send", serde(skip))]
        batch: Arc<Batch>,
        #[cfg_attr(feature = "send", serde(skip))]
        texture: Arc<Texture>,
    },
}

fn box_around(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    points.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)))
}

impl Form {
    /// Whether its numbers are finite and its sizes are not negative. Only valid forms are drawn.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        let is_size = |size: f32| size.is_finite() && size >= 0.0;
        match *self {
            Self::Disc { centre, radius }
            | Self::Batch { centre, scale: radius, .. }
            | Self::Textured { centre, scale: radius, .. }
            | Self::Instances { origin: centre, scale: radius, .. } => {
                centre.is_finite() && is_size(radius)
            }
            Self::Ring { centre, radius, width } => {
                centre.is_finite() && is_size(radius) && is_size(width)
            }
            Self::Line { from, to, width } => from.is_finite() && to.is_finite() && is_size(width),
            Self::Triangle { corners } => corners.iter().all(|corner| corner.is_finite()),
            Self::Rectangle { min, max } | Self::Image { min, max, .. } => {
                is_size(max.x - min.x) && is_size(max.y - min.y)
            }
            Self::Text { top_left, size, .. } => top_left.is_finite() && is_size(size),
        }
    }

    /// The top left and bottom right corners of the bounding box, including the width of lines.
    #[must_use]
    pub fn bounds(&self) -> (Vec2, Vec2) {
        match *self {
            Self::Disc { centre, radius } => (centre - radius, centre + radius),
            Self::Ring { centre, radius, width } => {
                (centre - (radius + width / 2.0), centre + (radius + width / 2.0))
            }
            Self::Line { from, to, width } => {
                (from.min(to) - width / 2.0, from.max(to) + width / 2.0)
            }
            Self::Triangle { corners: [a, b, c] } => (a.min(b).min(c), a.max(b).max(c)),
            Self::Rectangle { min, max } | Self::Image { min, max, .. } => (min, max),
            Self::Batch { centre, scale, ref batch, .. }
            | Self::Textured { centre, scale, ref batch, .. } => {
                box_around(batch.vertices.iter().map(|vertex| centre + vertex.position * scale))
            }
            Self::Instances { origin, scale, ref instances } => {
                let corners = instances
                    .iter()
                    .flat_map(|one| [one.position - one.size, one.position + one.size]);
                box_around(corners.map(|corner| origin + corner * scale))
            }
            Self::Text { top_left, size, ref text } => {
                (top_left, top_left + vec2(text_width(text, size), size * LINE_HEIGHT))
            }
        }
    }

    /// Scales the form by `factor` around (0, 0), and then moves it by `offset`.
    pub(crate) fn transform(&mut self, factor: f32, offset: Vec2) {
        let (points, lengths): (&mut [&mut Vec2], &mut [&mut f32]) = match self {
            Self::Disc { centre, radius } => (&mut [centre], &mut [radius]),
            Self::Ring { centre, radius, width } => (&mut [centre], &mut [radius, width]),
            Self::Line { from, to, width } => (&mut [from, to], &mut [width]),
            Self::Triangle { corners } => (&mut corners.each_mut(), &mut []),
            Self::Rectangle { min, max } | Self::Image { min, max, .. } => {
                (&mut [min, max], &mut [])
            }
            Self::Text { top_left, size, .. } => (&mut [top_left], &mut [size]),
            Self::Batch { centre, scale, .. }
            | Self::Textured { centre, scale, .. }
            | Self::Instances { origin: centre, scale, .. } => (&mut [centre], &mut [scale]),
        };
        points.iter_mut().for_each(|point| **point = **point * factor + offset);
        lengths.iter_mut().for_each(|length| **length *= factor);
    }

    /// Whether the form covers `point`. For text, an image, a batch and instances, this tests the
    /// whole bounding box.
    #[must_use]
    pub fn covers(&self, point: Vec2) -> bool {
        match *self {
            Self::Disc { centre, radius } => point.distance(centre) < radius,
            Self::Ring { centre, radius, width } => {
                (point.distance(centre) - radius).abs() < width / 2.0
            }
            Self::Line { from, to, width } => {
                let along = to - from;
                let share = (point - from).dot(along) / along.length_squared().max(f32::EPSILON);
                point.distance(from + along * share.clamp(0.0, 1.0)) < width / 2.0
            }
            Self::Triangle { corners: [a, b, c] } => {
                let sides = [(a, b), (b, c), (c, a)].map(|(p, q)| (q - p).perp_dot(point - p));
                sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
            }
            Self::Rectangle { .. }
            | Self::Text { .. }
            | Self::Image { .. }
            | Self::Batch { .. }
            | Self::Textured { .. }
            | Self::Instances { .. } => {
                let (min, max) = self.bounds();
                point.cmpge(min).all() && point.cmplt(max).all()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_are_the_tight_box_around_what_is_covered() {
        let (a, b, c) = (vec2(-6.0, -3.0), vec2(7.0, -1.0), vec2(1.0, 8.0));
        let forms = [
            Form::Disc { centre: a, radius: 3.0 },
            Form::Ring { centre: b, radius: 2.0, width: 1.5 },
            Form::Line { from: c, to: a, width: 3.0 },
            Form::Line { from: b, to: b, width: 3.0 },
            Form::Triangle { corners: [a, b, c] },
            Form::Triangle { corners: [c, b, a] },
            Form::Rectangle { min: a, max: b },
        ];
        let grid = || (-120..120).flat_map(|x| (-120..120).map(move |y| vec2(x as f32, y as f32)));
        for form in forms {
            let covered = grid().map(|point| point / 10.0).filter(|&point| form.covers(point));
            let (min, max) = covered
                .fold((Vec2::MAX, Vec2::MIN), |(min, max), point| (min.min(point), max.max(point)));
            let bounds = form.bounds();
            assert!(min.abs_diff_eq(bounds.0, 0.25) && max.abs_diff_eq(bounds.1, 0.25), "{form:?}");
        }
    }

    #[test]
    fn nan_and_negative_sizes_are_not_valid() {
        assert!(Form::Disc { centre: Vec2::ZERO, radius: 0.0 }.is_valid());
        assert!(!Form::Disc { centre: Vec2::ZERO, radius: -1.0 }.is_valid());
        assert!(!Form::Line { from: Vec2::ZERO, to: Vec2::NAN, width: 1.0 }.is_valid());
        assert!(!Form::Rectangle { min: Vec2::ONE, max: Vec2::ZERO }.is_valid());
    }
}
