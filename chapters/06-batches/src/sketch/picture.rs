//! The stage on the right. On the left, the modes, the counts, and one quad enlarged.

use std::sync::Arc;

use particle_draw::{Batch, Canvas, Color, DrawCall, Vertex};
use particle_model::{Vec2, vec2};
use particle_sketch::{
    Cast, INK, Line, MUTED, NIGHT, Page, View, cover_outside, thousands, two_columns,
};

use super::{
    crowd::is_written,
    scene::Mode,
    state::{Drawn, State},
};

pub const PAGE: Page = Page {
    size: vec2(960.0, 600.0),
    smallest_text: TEXT,
    stage: (vec2(CENTRE.x - UNIT, 0.0), vec2(CENTRE.x + UNIT, 600.0)),
    lines: 3,
};
/// Of the stage, and the length of its unit.
pub const CENTRE: Vec2 = vec2(660.0, 300.0);
pub const UNIT: f32 = 300.0;
const BACKDROP: Color = Color::hex(0x131A2A);
const EDGE: Color = Color::hex(0xF7D774);
const TEXT: f32 = 16.0;
const MARGIN: f32 = 22.0;
const RIGHT: f32 = CENTRE.x - UNIT - MARGIN;
/// Each dot is a mesh of its own, and a window cannot draw many more.
const MOST_DOTS: usize = 5000;

pub fn draw(canvas: &mut Canvas, state: &State, cast: &Cast, view: View) {
    canvas.background = BACKDROP;
    let (min, max) = (CENTRE - UNIT, CENTRE + UNIT);
    canvas.rectangle(min, max, NIGHT);
    if state.drawn != Drawn::AsDots {
        canvas.batch(CENTRE, UNIT, Arc::clone(&state.batch), state.crowd.mode.sprite());
    } else {
        for particle in state.crowd.particles.iter().take(MOST_DOTS) {
            canvas.disc(CENTRE + particle.position * UNIT, particle.size * UNIT, particle.color);
        }
    }
    cover_outside(canvas, min, max, BACKDROP);
    if view.is_compact {
        return;
    }

    let top = view.notes_end + 14.0;
    modes(canvas, state, cast, top);
    counts(canvas, state, top + 66.0);
    first_quad(canvas, state, top + 186.0..PAGE.size.y - 64.0);
}

fn modes(canvas: &mut Canvas, state: &State, cast: &Cast, top: f32) {
    for (index, (name, mode)) in Mode::ALL.into_iter().enumerate() {
        let corner = vec2(MARGIN + 140.0 * (index % 2) as f32, top + 24.0 * (index / 2) as f32);
        let (mark, color) = if mode == state.crowd.mode { ('▶', INK) } else { (' ', MUTED) };
        let name = if is_written(cast, mode) { name.to_owned() } else { format!("({name})") };
        canvas.text(corner, 18.0, format!("{mark} {name}"), color);
    }
}

fn labelled_counts(state: &State) -> Vec<(String, String)> {
    let particles = state.crowd.particles.len() as u64;
    let mut counts = vec![("particles", particles)];
    match state.drawn {
        Drawn::AsDots => counts.push(("drawn as dots", particles.min(MOST_DOTS as u64))),
        _ => counts.extend(state.counters().into_iter().filter(|(name, _)| *name != "born")),
    }
    counts.into_iter().map(|(label, count)| (label.replace('_', " "), thousands(count))).collect()
}

pub fn lines(state: &State) -> Vec<Line> {
    let counts = labelled_counts(state);
    let pairs = counts.as_chunks().0.iter();
    let lines = pairs.map(|[left, right]| two_columns((&left.0, &left.1), (&right.0, &right.1)));
    let mode = (state.crowd.mode.name().to_owned(), EDGE);
    [mode].into_iter().chain(lines.map(|line| (line, INK))).collect()
}

fn counts(canvas: &mut Canvas, state: &State, top: f32) {
    for (row, (label, count)) in labelled_counts(state).into_iter().enumerate() {
        let y = top + 26.0 * row as f32;
        canvas.text(vec2(MARGIN, y), 18.0, label, MUTED);
        let color = if row == 3 { EDGE } else { INK };
        canvas.text_ending(vec2(RIGHT, y), 18.0, &count, color);
    }
}

/// The batch's first two triangles, pulled apart, with the index at each of their corners.
fn first_quad(canvas: &mut Canvas, state: &State, rows: std::ops::Range<f32>) {
    let Some((vertices, triangles)) = state.batch.drawn().next() else { return };
    let triangles: Vec<_> = triangles.take(2).collect();
    let place = |index: &u16| vertices[usize::from(*index)].position;
    let (min, max) = triangles
        .as_flattened()
        .iter()
        .map(place)
        .fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)));
    let room = vec2(200.0, rows.end - rows.start - 72.0);
    let scale = (room / (max - min)).min_element();
    if room.y < 70.0 || !scale.is_normal() || triangles.is_empty() {
        return;
    }
    canvas.text(vec2(MARGIN, rows.start), TEXT, "the first quad's two triangles", MUTED);
    let middle = vec2(MARGIN.midpoint(RIGHT), rows.end - 18.0 - room.y / 2.0);
    for triangle in triangles {
        let corners = triangle.each_ref().map(|index| (place(index) - min.midpoint(max)) * scale);
        let aside = vec2(20.0 * corners.iter().sum::<Vec2>().x.signum(), 0.0);
        let corners = corners.map(|corner| middle + corner + aside);
        let painted = corners.iter().zip(triangle).map(|(&position, index)| Vertex {
            position,
            uv: vertices[usize::from(index)].uv,
            color: MUTED.with_alpha(0.3),
        });
        let calls = vec![DrawCall { vertices: 0..3, indices: 0..3 }];
        let batch = Batch { vertices: painted.collect(), indices: vec![0, 1, 2], calls };
        canvas.batch(Vec2::ZERO, 1.0, Arc::new(batch), state.crowd.mode.sprite());
        for (at, index) in triangle.into_iter().enumerate() {
            let (from, to) = (corners[at], corners[(at + 1) % 3]);
            canvas.line(from, to, 1.5, EDGE);
            canvas.arrow(from, from.lerp(to, 0.55), 2.0, EDGE);
            let beyond = if from.y < middle.y { -24.0 } else { 2.0 };
            canvas.text(from + vec2(-5.0, beyond), TEXT, index.to_string(), INK);
        }
    }
}
