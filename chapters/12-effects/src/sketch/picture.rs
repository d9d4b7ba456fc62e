//! The page: the modes' names, the panels, and the words above them.

use particle_draw::{Canvas, Color, text_width};
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, INK, Line, MUTED, NIGHT, View, cover_outside};

use super::{
    demo::{GOLD, PAGE},
    scene::{Mode, Scene},
    state::{Side, State},
};

const BACKDROP: Color = Color::hex(0x131A2A);
pub const SMALLEST_TEXT: f32 = 16.0;
const TITLE: f32 = 20.0;

/// What the naive side does, and what the other side does. Each fits a compact layout's line.
fn captions(mode: Mode) -> [&'static str; 2] {
    match mode {
        Mode::Rocket => ["", "Click for an explosion"],
        Mode::Between => ["drawn at the latest step", "drawn between two steps"],
        Mode::Moving => ["a step's births at one point", "each birth at its own moment"],
        Mode::Shapes => ["every radius is equally likely", "equal areas get equal numbers"],
        Mode::Curves => ["one straight fade", "keyframes, baked into a table"],
        Mode::Sprites => ["upright squares that only cover", "spun, stretched and glowing"],
        Mode::Ground => ["tests the end of each move", "tests the whole of each move"],
        Mode::Chains => ["particles only vanish", "particles emit, within a budget"],
        Mode::Showpiece => ["", "A click repeats any bursts"],
    }
}

fn caption_of_yours(state: &State) -> &'static str {
    match state.naive.is_some() && state.yours.methods.has_fallen_back() {
        true => "naive where code is missing",
        false => captions(state.mode)[1],
    }
}

pub fn draw(state: &State, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
    canvas.background = BACKDROP;
    for side in state.sides() {
        let mut panel = Canvas::new(NIGHT);
        panel.rectangle(Vec2::ZERO, side.size, NIGHT);
        side.demo.draw(&state.world(side, context), view, &mut panel);
        panel.transform(1.0, side.corner);
        canvas.shapes.append(&mut panel.shapes);
    }
    cover_outside(canvas, Vec2::ZERO, PAGE, BACKDROP);
    // A ready effect is made for the whole page, so no words cover it.
    if state.mode == Mode::Showpiece && context.scene.ready.is_some() {
        return;
    }
    if !view.is_compact {
        tabs(state.mode, canvas);
    }
    let gauge = |side| state.gauge(side, context).map(|gauge| gauge.text()).unwrap_or_default();
    let Some(naive) = &state.naive else {
        if !view.is_compact {
            corner_words(
                canvas,
                &[(gauge(&state.yours), GOLD), (caption_of_yours(state).into(), MUTED)],
            );
        }
        return;
    };
    let section = format!("Section 12.{}", state.mode as usize);
    heading(canvas, view, naive, ["Naive", captions(state.mode)[0], &gauge(naive)]);
    heading(canvas, view, &state.yours, [&section, caption_of_yours(state), &gauge(&state.yours)]);
}

fn heading(canvas: &mut Canvas, view: View, side: &Side, [title, caption, gauge]: [&str; 3]) {
    let Vec2 { x: left, y: bottom } = side.corner;
    if view.is_compact {
        let size = view.text(TITLE);
        return canvas.text(vec2(left, bottom - 1.6 * size), size, title, INK);
    }
    canvas.text(vec2(left, bottom - 60.0), TITLE, title, INK);
    canvas.text(
        vec2(left + text_width(title, TITLE) + 22.0, bottom - 56.0),
        SMALLEST_TEXT,
        gauge,
        GOLD,
    );
    canvas.text(vec2(left, bottom - 30.0), SMALLEST_TEXT, caption, MUTED);
}

fn tabs(current: Mode, canvas: &mut Canvas) {
    const GAP: f32 = 20.0;
    let width: f32 = Mode::names().iter().map(|name| text_width(name, SMALLEST_TEXT) + GAP).sum();
    let mut x = PAGE.x - 14.0 - width + GAP / 2.0;
    canvas.rectangle(vec2(x - GAP / 2.0, 12.0), vec2(PAGE.x - 14.0, 48.0), NIGHT);
    for (name, mode) in Mode::ALL {
        let width = text_width(name, SMALLEST_TEXT);
        canvas.text(vec2(x, 17.0), SMALLEST_TEXT, name, if mode == current { INK } else { MUTED });
        if mode == current {
            canvas.line(vec2(x, 41.0), vec2(x + width, 41.0), 2.0, GOLD);
        }
        x += width + GAP;
    }
}

/// One row under the modes' names, from right to left.
fn corner_words(canvas: &mut Canvas, words: &[Line]) {
    let mut right = PAGE.x - 14.0;
    for (text, color) in words.iter().filter(|(text, _)| !text.is_empty()) {
        let left = right - text_width(text, SMALLEST_TEXT) - 20.0;
        canvas.rectangle(vec2(left.floor(), 48.0), vec2(right.ceil(), 76.0), NIGHT);
        canvas.text(vec2(left + 10.0, 49.0), SMALLEST_TEXT, text, *color);
        right = left;
    }
}

/// The same words, for a compact layout.
pub fn lines(state: &State, context: &Context<Scene>) -> Vec<Line> {
    let mut lines = vec![(state.mode.name().to_owned(), INK)];
    let starts = if state.naive.is_some() { ["Left:  ", "Right: "] } else { ["", ""] };
    let naive = state.naive.as_ref().map(|side| (side, starts[0], captions(state.mode)[0]));
    for (side, start, caption) in
        naive.into_iter().chain([(&state.yours, starts[1], caption_of_yours(state))])
    {
        lines.push((format!("{start}{caption}"), MUTED));
        let gauge = state.gauge(side, context);
        lines.extend(gauge.map(|gauge| (" ".repeat(start.len()) + &gauge.text(), GOLD)));
    }
    lines
}
