//! The fountain, under a row of the kernels that make it.

use particle_draw::{Canvas, Color, LETTER_WIDTH, Sprite, Vertex, text_width};
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, INK, MUTED, Quads, SKY, View, thousands};

use super::{
    machine::Drawn,
    scene::Scene,
    state::{Picture, State, shift},
};
use crate::types;

const NIGHT: Color = Color::hex(0x0B0E18);
const GOLD: Color = Color::hex(0xF7D774);
const CHIP: Color = Color::hex(0x1B2438);
const MARGIN: f32 = 16.0;
/// In the order in which they run.
const STAGES: [&str; 8] =
    ["count", "scatter", "jitter", "spawn", "advance", "fade", "cull", "corner"];
/// Beside the default fountain's jet, in the world's pixels.
const NARROW: types::View =
    types::View { top_left: vec2(256.0, 310.0), bottom_right: vec2(330.0, 380.0) };

pub fn draw(canvas: &mut Canvas, state: &State, context: &Context<Scene>, view: View) {
    canvas.background = NIGHT;
    let (shift, size) = (shift(context), view.size.round().max(Vec2::ONE));
    let window = types::View { top_left: -shift, bottom_right: size - shift };
    let (mut pool, Picture { drawn, of }) =
        (state.pool.borrow_mut(), &mut *state.picture.borrow_mut());
    let (now, mut newer) =
        (Some((context.tick, size, state.is_narrow)), pool.machine.late_picture());
    if *of != now && !pool.machine.is_busy() {
        *of = now;
        newer = pool.draw(if state.is_narrow { NARROW } else { window }, window, NIGHT).or(newer);
    }
    *drawn = newer.unwrap_or_else(|| std::mem::take(drawn));

    particles(canvas, drawn, size);
    canvas.ring(state.origin + shift, 10.0, 1.5, INK);
    if state.is_narrow {
        let (min, max) = (NARROW.top_left + shift, NARROW.bottom_right + shift);
        canvas.outline(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)], 1.0, SKY);
    }

    let (text, right) = (if size.x < 440.0 { 12.0 } else { 14.0 }, size.x.min(640.0) - MARGIN);
    let mut top = view.notes_end.max(10.0) + 8.0;
    canvas.text(
        vec2(MARGIN, top),
        1.7 * text,
        format!("{} live", thousands(drawn.counts[0].into())),
        INK,
    );
    let listed = format!("{} drawn", thousands(drawn.instances.into()));
    canvas.text_ending(vec2(right, top + 0.7 * text), text, &listed, SKY);
    top += 2.6 * text;
    let letters = ((right - MARGIN) / (LETTER_WIDTH * text)).max(0.0) as usize;
    canvas.text(
        vec2(MARGIN, top),
        text,
        format!("{:.letters$}", format!("on {}", pool.machine.name())),
        MUTED,
    );
    let mut corner = vec2(MARGIN, top + 2.2 * text);
    for stage in STAGES {
        let chip = vec2(text_width(stage, 12.0) + 12.0, 24.0);
        if corner.x + chip.x > right {
            corner = vec2(MARGIN, corner.y + chip.y + 4.0);
        }
        let (below, above) = if pool.kernels.has(stage) { (GOLD, NIGHT) } else { (CHIP, MUTED) };
        canvas.rectangle(corner, corner + chip, below);
        canvas.text(corner + vec2(6.0, 4.0), 12.0, stage, above);
        corner.x += chip.x + 4.0;
    }
    slots(canvas, drawn, context.scene.cap, (vec2(MARGIN, corner.y + 40.0), right), text);
}

/// A bar as long as the pool. The live particles fill it from the left, and the drawn ones are below.
fn slots(canvas: &mut Canvas, drawn: &Drawn, cap: u32, (min, right): (Vec2, f32), text: f32) {
    let end = |count: u32| min.x + (right - min.x) * (count as f32 / cap.max(1) as f32).min(1.0);
    canvas.rectangle(min, vec2(right, min.y + 14.0), CHIP);
    canvas.rectangle(min, vec2(end(drawn.counts[0]), min.y + 9.0), INK);
    canvas.rectangle(min + vec2(0.0, 9.0), vec2(end(drawn.instances), min.y + 14.0), SKY);
    let label = format!("a pool of {} slots", thousands(cap.into()));
    canvas.text_ending(vec2(right, min.y + 18.0), text, &label, MUTED);
}

fn particles(canvas: &mut Canvas, drawn: &Drawn, size: Vec2) {
    if let Some(image) = &drawn.image {
        return canvas.image(
            Vec2::ZERO,
            vec2(image.width().into(), image.height().into()),
            image.clone(),
        );
    }
    let (screen, mut quads) =
        (types::View { top_left: Vec2::ZERO, bottom_right: size }, Quads::default());
    for vertices in drawn.vertices.as_chunks::<4>().0 {
        let corners = vertices.each_ref().map(|vertex| {
            let ([x, y, _, w], [color, offset]) = (vertex.position, vertex.locations);
            let uv = vec2(offset[0], offset[1]) / 2.0 + 0.5;
            Vertex { position: screen.point_at([x / w, y / w]), uv, color: color.into() }
        });
        // However wrong an answer is, thousands of quads must not each fill the window.
        if corners.iter().all(|corner| corner.position.distance(corners[0].position) < 1500.0) {
            quads.corners(corners);
        }
    }
    quads.paint(canvas, Sprite::Round);
}
