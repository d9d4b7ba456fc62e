//! Designs share no numbers, so these probes describe how a design goes wrong.

use particle_check::Probes;
use particle_draw::{Form, Shape};
use particle_model::Vec2;

use super::{
    look::{CENTRE, Draw, Look, RADIUS},
    paint::{MAX_HEAD_SHAPES, MAX_SHAPES_A_POINT, is_valid, reach},
    rules::{LEAST_CHANGED, MIN_CONTRAST},
};

const HISTORY: usize = 60;

/// Shapes at several ages, and in several directions.
fn shapes(look: Look, draw: Draw, radius: f32) -> Vec<Vec<Shape>> {
    let picture = |step: u8| {
        let mut particle = look.sample(f32::from(step) / 8.0);
        particle.body.velocity = 240.0 * Vec2::from_angle(f32::from(step) * 1.2);
        // All but on one spot, so that the centre stands for the whole path.
        let point = |back: usize| CENTRE - back as f32 / 8192.0;
        particle.history = (0..HISTORY).rev().map(point).collect();
        look.canvas(draw, &particle, radius).shapes
    };
    (0..=8).map(picture).collect()
}

fn overhang(look: Look, draw: Draw) -> &'static str {
    let fits = |radius: f32, with_strokes: bool| {
        shapes(look, draw, radius).concat().iter().all(|Shape { form, .. }| {
            let stroke = match *form {
                Form::Line { width, .. } | Form::Ring { width, .. } if !with_strokes => width / 2.0,
                _ => 0.0,
            };
            !form.is_valid() || reach(form, CENTRE, CENTRE) - stroke <= radius + 0.02
        })
    };
    match () {
        () if !fits(40.0, false) => "always",
        () if !fits(4.0, false) => "with a small radius",
        () if !fits(40.0, true) || !fits(4.0, true) => "by a stroke",
        () => "never",
    }
}

pub fn add(look: Look, probes: &mut Probes) {
    let draws = [look.draw_head, look.draw_trail];
    probes.add("numbers", [()], move |()| look.numbers_out_of_range().next().is_some());
    probes.add("sound", [(1.0, 12), (0.0, 12), (1.0, 1), (1.0, 0)], move |(speed, points)| {
        let mut particle = look.sample(0.5);
        particle.body.velocity *= speed;
        particle.history.truncate(points);
        draws.map(|draw| {
            look.canvas(draw, &particle, RADIUS).shapes.iter().all(|shape| shape.form.is_valid())
        })
    });
    probes.add("sound", [CENTRE], move |twin| {
        let mut particle = look.sample(0.5);
        particle.history.push_back(twin);
        look.canvas(look.draw_trail, &particle, RADIUS)
            .shapes
            .iter()
            .all(|shape| shape.form.is_valid())
    });
    probes.add("sound", draws, move |draw| {
        let shapes = shapes(look, draw, RADIUS).concat();
        (
            shapes.iter().all(|shape| shape.form.is_valid()),
            shapes.iter().all(|shape| is_valid(shape.color)),
        )
    });
    let limits = [MAX_HEAD_SHAPES, MAX_SHAPES_A_POINT * HISTORY];
    probes.add("thrift", draws.into_iter().zip(limits), move |(draw, most)| {
        shapes(look, draw, RADIUS).iter().all(|shapes| shapes.len() <= most)
    });
    probes.add("bounds", draws, move |draw| overhang(look, draw));
    probes.add("contrast", [0.1, 0.9], move |age| {
        // A head can also be hard to see because it has almost no size.
        let is_tiny =
            look.head(age).shapes.iter().all(|shape| reach(&shape.form, CENTRE, CENTRE) < 2.0);
        let is_faint = look.head_sight(age).contrast() < MIN_CONTRAST;
        (is_faint, is_faint && is_tiny)
    });
    probes.add("trail", [look], Look::trail_shows);
    probes.add("age", [()], move |()| {
        let (young, old) = (look.head(0.1).shapes, look.head(0.9).shapes);
        let same_forms =
            young.iter().map(|shape| &shape.form).eq(old.iter().map(|shape| &shape.form));
        (("same forms", same_forms), ("same colours too", young == old), look.shows_age())
    });
    probes.add("own", [()], move |()| {
        let [one, other] = [Look::RIBBONS, Look::LESSON].map(|other| look.likeness(other));
        (one.0 || other.0, one.1 || other.1, one.2.min(other.2) < LEAST_CHANGED)
    });
}
