//! The counts, a chart of the living, and a map of where the camera is. They lie on the right.

use particle_draw::{Canvas, Color};
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, INK, MUTED, panel, thousands};

use super::{
    picture,
    scene::Scene,
    state::{CHART_POINTS, State},
};
use crate::{support::adult, types::Particle};

const WIDTH: f32 = 216.0;
const MARGIN: f32 = 12.0;
const PADDING: f32 = 12.0;
const TEXT: f32 = 15.0;
const LINE: f32 = 21.0;
const CHART_HEIGHT: f32 = 72.0;
const HEIGHT: f32 = 7.0 * LINE + CHART_HEIGHT + 2.0 * PADDING + 34.0;
const MAP: Vec2 = vec2(112.0, 63.0);
const FRAME: Color = Color::hex(0x222C44);
const WARNING: Color = Color::hex(0xFF7A6B);

pub fn draw(canvas: &mut Canvas, state: &State, context: &Context<Scene>, viewport: Vec2) {
    if viewport.x < 3.0 * WIDTH || viewport.y < HEIGHT + MAP.y + 3.0 * MARGIN {
        return strip(canvas, state, context, viewport);
    }
    let corner = vec2(viewport.x - WIDTH - MARGIN, MARGIN);
    canvas.rectangle(corner, corner + vec2(WIDTH, HEIGHT), Color::hex(0x0B1020).with_alpha(0.96));
    let (left, right, top) = (corner.x + PADDING, corner.x + WIDTH - PADDING, corner.y + PADDING);
    let mesh =
        if state.engine.usable.world.is_some() { state.method.name() } else { "no kept mesh" };
    let seconds = context.elapsed.as_secs_f32();
    canvas.text(vec2(left, top), TEXT, format!("{seconds:.1} s"), INK);
    canvas.text_ending(vec2(right, top), TEXT, mesh, MUTED);

    let (live, counters) = (state.live(), state.counters(context));
    let labels =
        ["live", "swallowed", "  newborns", "  giants", "bursts by size", "bursts by time"];
    let is_whole = live + state.swallowed() == context.scene.count as u64;
    let counts = [live].into_iter().chain(counters.iter().map(|counter| counter.1));
    for (row, (label, count)) in labels.into_iter().zip(counts).enumerate() {
        let y = top + LINE * (row + 1) as f32;
        canvas.text(vec2(left, y), TEXT, label, MUTED);
        let color = if row < 2 && !is_whole { WARNING } else { INK };
        canvas.text_ending(vec2(right, y), TEXT, &thousands(count), color);
    }
    let grown = adult(Vec2::ZERO, 1.0, 0);
    let newborn = Particle { youth: 1, ..grown.clone() };
    picture::body(canvas, vec2(left + 6.0, top + 3.5 * LINE), 5.0, &newborn, false);
    picture::body(canvas, vec2(left + 6.0, top + 4.5 * LINE), 6.0, &grown, true);

    let y = top + 7.0 * LINE + 10.0;
    chart(canvas, state, context, vec2(left + 32.0, y), vec2(right - left - 32.0, CHART_HEIGHT));
    let (caption, color) =
        if is_whole { ("live, last minute", MUTED) } else { ("the total is wrong", WARNING) };
    canvas.text_ending(vec2(right, y + CHART_HEIGHT + 4.0), 14.0, caption, color);
    map(canvas, state, context, viewport);
}

/// All that a small viewport has room for.
fn strip(canvas: &mut Canvas, state: &State, context: &Context<Scene>, viewport: Vec2) {
    if viewport.x < 300.0 || viewport.y < 4.0 * MAP.y {
        return;
    }
    let [live, swallowed] = [state.live(), state.swallowed()].map(thousands);
    panel(canvas, Vec2::ZERO, vec2(viewport.x, 26.0));
    canvas.text(vec2(8.0, 4.0), 12.0, format!("{:.1} s", context.elapsed.as_secs_f32()), INK);
    let counts = format!("{live} live, {swallowed} swallowed");
    canvas.text_ending(vec2(viewport.x - 8.0, 4.0), 12.0, &counts, INK);
    map(canvas, state, context, viewport);
}

fn chart(canvas: &mut Canvas, state: &State, context: &Context<Scene>, corner: Vec2, size: Vec2) {
    canvas.rectangle(corner, corner + size, FRAME);
    canvas.text_ending(corner - vec2(6.0, 4.0), 14.0, "all", MUTED);
    canvas.text_ending(corner + vec2(-6.0, size.y - 15.0), 14.0, "0", MUTED);
    let all = context.scene.count.max(1) as f32;
    let point = |(index, &live): (usize, &u64)| {
        corner + size * vec2(index as f32 / (CHART_POINTS - 1) as f32, 1.0 - live as f32 / all)
    };
    let points: Vec<_> = state.history.live_counts.iter().enumerate().map(point).collect();
    points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], 1.5, INK));
    points.last().into_iter().for_each(|&now| canvas.disc(now, 2.5, INK));
}

fn map(canvas: &mut Canvas, state: &State, context: &Context<Scene>, viewport: Vec2) {
    let world = context.scene.rules.world;
    let scale = (MAP / world).min_element();
    let corner = viewport - MARGIN - world * scale;
    canvas.rectangle(corner, corner + world * scale, FRAME);
    let [min, max] = [Vec2::ZERO, viewport]
        .map(|at| corner + state.camera.under(at).clamp(Vec2::ZERO, world) * scale);
    canvas.outline(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)], 1.5, INK);
}
