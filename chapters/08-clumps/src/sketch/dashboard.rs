//! The counts, a chart of the living, and a map of where the camera is. They lie on the right.

use particle_draw::{Canvas, Color};
use particle_model::{Vec2, vec2};
use particle_sketch::{INK, MUTED, Sketch, thousands};

use super::{CHART_POINTS, Pond, picture};
use crate::{Particle, specimens::adult};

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

pub fn draw(canvas: &mut Canvas, pond: &Pond, viewport: Vec2) {
    if viewport.x < 3.0 * WIDTH || viewport.y < HEIGHT + MAP.y + 3.0 * MARGIN {
        return;
    }
    let corner = vec2(viewport.x - WIDTH - MARGIN, MARGIN);
    canvas.rectangle(corner, corner + vec2(WIDTH, HEIGHT), Color::hex(0x0B1020).with_alpha(0.96));
    let (left, right, top) = (corner.x + PADDING, corner.x + WIDTH - PADDING, corner.y + PADDING);
    let mesh = if pond.engine.kit.world.is_some() { pond.method.name() } else { "no kept mesh" };
    canvas.text(
        vec2(left, top),
        TEXT,
        format!("{:.1} s", pond.tick() as f32 * pond.scene.rules.dt),
        INK,
    );
    canvas.text_ending(vec2(right, top), TEXT, mesh, MUTED);

    let (live, counters) = (pond.live(), pond.counters());
    let labels =
        ["live", "swallowed", "  newborns", "  giants", "bursts by size", "bursts by time"];
    let is_whole = live + pond.swallowed() == pond.scene.count as u64;
    for (row, (label, count)) in labels
        .into_iter()
        .zip([live].into_iter().chain(counters.iter().map(|counter| counter.1)))
        .enumerate()
    {
        let y = top + LINE * (row + 1) as f32;
        canvas.text(vec2(left, y), TEXT, label, MUTED);
        canvas.text_ending(
            vec2(right, y),
            TEXT,
            &thousands(count),
            if row < 2 && !is_whole { WARNING } else { INK },
        );
    }
    let specimen = adult(Vec2::ZERO, 1.0, 0);
    picture::body(
        canvas,
        vec2(left + 6.0, top + 3.5 * LINE),
        5.0,
        &Particle { youth: 1, ..specimen.clone() },
        false,
    );
    picture::body(canvas, vec2(left + 6.0, top + 4.5 * LINE), 6.0, &specimen, true);

    let y = top + 7.0 * LINE + 10.0;
    chart(canvas, pond, vec2(left + 32.0, y), vec2(right - left - 32.0, CHART_HEIGHT));
    let (caption, color) =
        if is_whole { ("live, over a minute", MUTED) } else { ("they do not add up", WARNING) };
    canvas.text_ending(vec2(right, y + CHART_HEIGHT + 4.0), 14.0, caption, color);
    map(canvas, pond, viewport);
}

fn chart(canvas: &mut Canvas, pond: &Pond, corner: Vec2, size: Vec2) {
    canvas.rectangle(corner, corner + size, FRAME);
    canvas.text_ending(corner - vec2(6.0, 4.0), 14.0, "all", MUTED);
    canvas.text_ending(corner + vec2(-6.0, size.y - 15.0), 14.0, "0", MUTED);
    let point = |(index, &live): (usize, &u64)| {
        corner
            + size
                * vec2(
                    index as f32 / (CHART_POINTS - 1) as f32,
                    1.0 - live as f32 / pond.scene.count.max(1) as f32,
                )
    };
    let points: Vec<_> = pond.past.live_counts.iter().enumerate().map(point).collect();
    points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], 1.5, INK));
    points.last().into_iter().for_each(|&now| canvas.disc(now, 2.5, INK));
}

fn map(canvas: &mut Canvas, pond: &Pond, viewport: Vec2) {
    let world = pond.scene.rules.world;
    let scale = (MAP / world).min_element();
    let corner = viewport - MARGIN - world * scale;
    canvas.rectangle(corner, corner + world * scale, FRAME);
    let [min, max] = [Vec2::ZERO, viewport]
        .map(|at| corner + pond.camera.under(at).clamp(Vec2::ZERO, world) * scale);
    canvas.outline(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)], 1.5, INK);
}
