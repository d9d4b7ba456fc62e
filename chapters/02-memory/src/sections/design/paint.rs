//! The rules for a design's shapes, whatever particle it is given.

use particle_check::{Inputs, Trial, pair};
use particle_draw::{Color, Form, Shape};
use particle_model::Vec2;

use super::look::Look;

pub const MAX_HEAD_SHAPES: usize = 40;
pub const MAX_SHAPES_A_POINT: usize = 4;

pub type Rule = fn(&Part, &mut Trial);

/// A head or a trail as it was drawn, and what it is allowed.
pub struct Part {
    name: &'static str,
    shapes: Vec<Shape>,
    most_shapes: usize,
    /// The box from which paint may reach `radius`.
    around: (Vec2, Vec2),
    radius: f32,
}

/// Draws a particle of any size and age, which may be at rest and may have no history.
pub fn draw_any(look: Look, trial: &mut Trial, inputs: &mut Inputs) -> [Part; 2] {
    let (radius, mut particle) = (inputs.count(4..=40) as f32, look.sample(0.0));
    let any_age = inputs.number(0.0..=1.0);
    particle.body.age = particle.lifetime * inputs.pick(&[0.0, 1.0, any_age, any_age]);
    particle.body.velocity = inputs.vector(-600.0..=600.0) * inputs.pick(&[1.0, 1.0, 1.0, 0.0]);
    particle.id = inputs.count(1..=999).into();
    let mut point = inputs.vector(100.0..=800.0);
    particle.history.clear();
    for _ in 0..inputs.length(0..=60) {
        point += inputs.vector(-9.0..=9.0) * inputs.pick(&[1.0, 1.0, 1.0, 0.0]);
        particle.history.push_back(point);
    }
    particle.body.position = point;

    let history = &particle.history;
    let has_twins = history.iter().zip(history.iter().skip(1)).any(|(one, next)| one == next);
    trial.given(format!(
        "radius {radius}, position {}, velocity {}\nlife_used {}, a history of {} points{}",
        pair(point),
        pair(particle.body.velocity),
        particle.life_used(),
        history.len(),
        if has_twins { ", with two equal points next to each other" } else { "" },
    ));
    let path =
        history.iter().fold((point, point), |(min, max), &point| (min.min(point), max.max(point)));
    [
        ("head", look.draw_head, (point, point), MAX_HEAD_SHAPES),
        ("trail", look.draw_trail, path, MAX_SHAPES_A_POINT * history.len().max(1)),
    ]
    .map(|(name, draw, around, most_shapes)| Part {
        name,
        shapes: look.canvas(draw, &particle, radius).shapes,
        most_shapes,
        around,
        radius,
    })
}

pub fn is_sound(part: &Part, trial: &mut Trial) {
    if let Some(shape) = part.shapes.iter().find(|shape| !shape.form.is_valid()) {
        trial.fault(part.name, format!("has a NaN or a negative size: {:?}", shape.form));
    } else if let Some(shape) = part.shapes.iter().find(|shape| !is_valid(shape.color)) {
        trial.fault(
            part.name,
            format!("has red, green, blue or opacity outside 0 to 1: {:?}", shape.color),
        );
    }
}

pub fn is_thrifty(part: &Part, trial: &mut Trial) {
    let (most, got) = (part.most_shapes, part.shapes.len());
    trial.expect(part.name, got <= most, || [format!("at most {most} shapes"), got.to_string()]);
}

pub fn is_in_bounds(part: &Part, trial: &mut Trial) {
    let Part { name, around: (min, max), radius, .. } = *part;
    let mut reaches = part.shapes.iter().map(|shape| (reach(&shape.form, min, max), &shape.form));
    if let Some((reach, form)) = reaches.find(|&(reach, _)| reach > radius + 0.01) {
        trial.fault(name, format!("may reach {radius} pixels, but this shape reaches {reach:.2}:"));
        trial.fault("", format!("{form:?}"));
    }
}

pub fn is_valid(color: Color) -> bool {
    // Mixing two valid colours can round a hair past 1.
    [color.r, color.g, color.b, color.a].iter().all(|part| (-0.001..=1.001).contains(part))
}

/// How far a form's paint goes beyond the box from `min` to `max`.
pub fn reach(form: &Form, min: Vec2, max: Vec2) -> f32 {
    let bounds = form.bounds();
    (min - bounds.0).max(bounds.1 - max).max_element()
}
