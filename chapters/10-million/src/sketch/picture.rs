//! The firework, and on its left the methods and their figures.

use std::sync::Arc;

use particle_draw::{Canvas, Color, Instance, Sprite};
use particle_model::{Vec2, vec2};
use particle_sketch::{
    Context, INK, Line, MUTED, NIGHT, Quads, View, cover_outside, panel, thousands, two_columns,
};

use super::{
    scene::{Method, Scene},
    state::State,
    store::BLOCK,
};
use crate::{
    sections::{cores::Cores, instances::Instances},
    support::plain::Particle,
    types::Look,
};

pub const PAGE: Vec2 = vec2(960.0, 600.0);
pub const GOLD: Color = Color::hex(0xF7D774);
const BACKDROP: Color = Color::hex(0x131A2A);
/// From birth to death.
const STOPS: [u32; 6] = [0xFFF6D8, 0xFFC24D, 0xFF6A3C, 0xE0359A, 0x7A4DFF, 0x2FB4FF];
/// Drawn as chapter 6 would, until there are instances.
const MOST_QUADS: usize = 20_000;
const LEFT: f32 = 22.0;
const RIGHT: f32 = 290.0;

/// A label and its value.
type Figure = (&'static str, String);

fn megabytes(bytes: usize) -> String {
    format!("{:.1} MB", bytes as f32 / 1e6)
}

/// The more there are, the fainter each is.
fn color_at(share: f32, count: usize) -> Color {
    let along = share.clamp(0.0, 0.999) * (STOPS.len() - 1) as f32;
    let color =
        Color::hex(STOPS[along as usize]).mix(Color::hex(STOPS[along as usize + 1]), along.fract());
    color.with_alpha((300.0 / (count as f32).sqrt()).min(1.0) * (4.0 * (1.0 - share)).min(1.0))
}

pub fn look(scene: &Scene, pack: fn(Color) -> [u8; 4]) -> Look {
    let palette = std::array::from_fn(|index| pack(color_at(index as f32 / 256.0, scene.count)));
    Look { start_size: scene.sizes[0], end_size: scene.sizes[1], palette }
}

/// Gives the bottom left corner of the figures.
pub fn draw(canvas: &mut Canvas, state: &State, context: &Context<Scene>, view: View) -> Vec2 {
    canvas.background = BACKDROP;
    canvas.rectangle(Vec2::ZERO, PAGE, NIGHT);
    let drawn = sparks(canvas, state, context);
    cover_outside(canvas, Vec2::ZERO, PAGE, BACKDROP);
    match view.is_compact {
        true => vec2(LEFT - 10.0, 12.0),
        false => vec2(LEFT - 10.0, figures(canvas, state, context, drawn, view)),
    }
}

pub fn lines(state: &State) -> Vec<Line> {
    let (count, bytes) = (thousands(state.store.len() as u64), megabytes(state_bytes(state)));
    let time = state.step_ms.map_or("-".to_owned(), |ms| format!("{ms:.1} ms"));
    vec![
        (two_columns(("particles", &count), ("state", &bytes)), INK),
        (two_columns(("method", state.method.name()), ("one step", &time)), GOLD),
    ]
}

fn state_bytes(state: &State) -> usize {
    let each = match state.method {
        Method::Retain => size_of::<(u32, Particle)>(),
        _ => 7 * size_of::<f32>(),
    };
    state.store.len() * each
}

/// Gives a line of figures about how they were drawn.
fn sparks(canvas: &mut Canvas, state: &State, context: &Context<Scene>) -> Figure {
    let mut instances = state.instances.borrow_mut();
    let filled = state.usable.instances.and_then(|_| {
        let converted =
            (state.method == Method::Retain).then(|| state.store.converted(Method::Columns));
        let (list, columns) =
            (Arc::make_mut(&mut instances), &converted.as_ref().unwrap_or(&state.store).columns);
        // However wrong an answer is, the list must not grow for ever, nor a square fill the stage.
        if list.len() > 2 * columns.x.len() {
            list.clear();
        }
        context.cast.call(|answer: &Instances| {
            (answer.fill)(list, columns, &look(&context.scene, answer.pack))
        })?;
        if context.cast.fails("instances") {
            list.iter_mut().for_each(|instance| instance.size = instance.size.clamp(0.0, 8.0));
        }
        Some(list.len())
    });
    if let Some(count) = filled {
        canvas.instances(Arc::clone(&instances));
        return ("instance memory", megabytes(count * size_of::<Instance>()));
    }
    // Chosen by a scramble of their serials, so that it is the same sparks in any order, and from all nozzles.
    let (mut quads, mut count) = (Quads::default(), 0);
    let cut = ((MOST_QUADS as u64) << 32) / state.store.len().max(1) as u64;
    for (_, [x, y, _, _, age, lifetime]) in
        state.store.rows().filter(|(serial, _)| u64::from(serial.wrapping_mul(0x9E37_79B9)) < cut)
    {
        quads.square(vec2(x, y), 0.7, color_at(age / lifetime, state.store.len().min(MOST_QUADS)));
        count += 1;
    }
    quads.paint(canvas, Sprite::Square);
    ("drawn as quads", thousands(count))
}

/// Says how far down they reach.
fn figures(
    canvas: &mut Canvas,
    state: &State,
    context: &Context<Scene>,
    drawn: Figure,
    view: View,
) -> f32 {
    let (count, ages) = (state.store.len(), &state.store.columns.age);
    let mut lines = vec![
        ("particles", thousands(count as u64)),
        ("state memory", megabytes(state_bytes(state))),
        drawn,
    ];
    let total = state
        .usable
        .cores
        .filter(|_| !ages.is_empty())
        .and_then(|_| context.cast.call(|answer: &Cores| (answer.total)(ages, BLOCK)));
    lines.extend(total.map(|total| ("mean age", format!("{:.3} s", total / count as f32))));
    lines.extend(
        state.step_ms.filter(|_| !view.still).map(|ms| ("time per step", format!("{ms:.1} ms"))),
    );

    let top = view.notes_end + 14.0;
    let bottom = top + 66.0 + 24.0 * 5.0;
    panel(canvas, vec2(LEFT - 10.0, top - 6.0), vec2(RIGHT + 10.0, bottom));
    for (index, (name, method)) in Method::ALL.into_iter().enumerate() {
        let corner = vec2(LEFT + 140.0 * (index % 2) as f32, top + 24.0 * (index / 2) as f32);
        let (mark, color) = if method == state.method { ('▶', INK) } else { (' ', MUTED) };
        let has = state.usable.has(method);
        let label = if has { format!("{mark} {name}") } else { format!("  ({name})") };
        canvas.text(corner, 18.0, label, color);
    }
    for (row, (label, value)) in lines.into_iter().enumerate() {
        let y = top + 60.0 + 24.0 * row as f32;
        canvas.text(vec2(LEFT, y), 17.0, label, MUTED);
        let color = if label == "time per step" { GOLD } else { INK };
        canvas.text_ending(vec2(RIGHT, y), 17.0, &value, color);
    }
    bottom
}
