//! The left of the page: what each method took in the last step.

use particle_draw::{Canvas, Color};
use particle_model::vec2;
use particle_sketch::{IN_A_BROWSER, INK, Line, MUTED, thousands};

use super::{
    scene::Method,
    state::State,
    world::{STALE, TESTED, WRONG, cross},
};

const LEFT: f32 = 22.0;
const RIGHT: f32 = 346.0;
const TRACK: Color = Color::hex(0x222C44);
/// Below this lies the window's own line about its keys.
const BOTTOM: f32 = 548.0;

pub fn draw(canvas: &mut Canvas, state: &State, notes_end: f32) {
    let (count, top) = (state.crowd.positions.len() as u64, notes_end + 14.0);
    canvas.text(vec2(LEFT, top), 20.0, format!("{} particles", thousands(count)), INK);
    if let Some((pairs, tests)) = &state.pairs {
        let line =
            format!("{} pairs from {} tests", thousands(pairs.len() as u64), thousands(*tests));
        canvas.text(vec2(LEFT, top + 28.0), 15.0, line, MUTED);
    }
    canvas.text(vec2(LEFT, top + 62.0), 15.0, "tests to find all nearest neighbours", TESTED);
    let pitch = ((BOTTOM - top - 144.0) / 4.0).floor().clamp(40.0, 82.0);
    for (row, (_, method)) in Method::ALL.into_iter().enumerate() {
        method_row(canvas, state, method, top + 90.0 + pitch * row as f32, pitch >= 58.0);
    }
    let key = top + 96.0 + 4.0 * pitch;
    if key + 48.0 <= BOTTOM {
        canvas.line(vec2(LEFT, key + 10.0), vec2(LEFT + 16.0, key + 10.0), 2.0, STALE);
        canvas.rectangle(vec2(LEFT + 13.5, key + 7.5), vec2(LEFT + 18.5, key + 12.5), STALE);
        canvas.text(vec2(LEFT + 28.0, key), 15.0, "stale: in another cell's list", MUTED);
        cross(canvas, vec2(LEFT + 9.0, key + 36.0));
        canvas.text(vec2(LEFT + 28.0, key + 26.0), 15.0, "wrong: nearest one missed", MUTED);
    }
}

pub fn lines(state: &State) -> Vec<Line> {
    let row = |name: &str, [tests, stale, wrong]: [&str; 3]| {
        format!("{name:15}{tests:>11}{stale:>7}{wrong:>7}")
    };
    let count = format!("{} particles", thousands(state.crowd.positions.len() as u64));
    let mut lines = vec![(row(&count, ["tests", "stale", "wrong"]), TESTED)];
    for run in Method::ALL.into_iter().filter_map(|(_, method)| state.running(method)) {
        let is_shown = state.shown().is_some_and(|shown| shown.finder.method == run.finder.method);
        let (mark, color) = if is_shown { ('▶', INK) } else { (' ', MUTED) };
        let stale =
            if run.finder.method == Method::Brute { 0 } else { state.misplaced(run).count() };
        let counts =
            [run.finder.tests(), stale as u64, state.wrong(run).count() as u64].map(thousands);
        let name = format!("{mark} {}", run.finder.method.name());
        lines.push((row(&name, counts.each_ref().map(String::as_str)), color));
    }
    lines
}

fn method_row(canvas: &mut Canvas, state: &State, method: Method, top: f32, has_room: bool) {
    let (mark, color) = match state.shown() {
        Some(shown) if shown.finder.method == method => ('▶', INK),
        _ if method == state.chosen => ('·', MUTED),
        _ => (' ', MUTED),
    };
    let Some(run) = state.running(method) else {
        if method == Method::Thread && IN_A_BROWSER {
            canvas.text_ending(vec2(RIGHT, top + 3.0), 15.0, "not in a browser", MUTED);
        }
        return canvas.text(vec2(LEFT, top), 18.0, format!("{mark} ({})", method.name()), color);
    };
    let (tests, count) = (run.finder.tests(), state.crowd.positions.len() as f32);
    canvas.text(vec2(LEFT, top), 18.0, format!("{mark} {}", method.name()), color);
    canvas.text_ending(vec2(RIGHT, top), 18.0, &thousands(tests), color);
    let (min, max) = (vec2(LEFT + 22.0, top + 27.0), vec2(RIGHT, top + 35.0));
    let share = (tests as f32 / (count * (count - 1.0)).max(1.0)).min(1.0);
    canvas.rectangle(min, max, TRACK);
    canvas.rectangle(min, max.with_x(min.x + share * (max.x - min.x)), TESTED);
    let each = format!("{:.0} per search", tests as f32 / count.max(1.0));
    if has_room && method == Method::Brute {
        canvas.text(vec2(min.x, top + 39.0), 15.0, each, MUTED);
    } else if has_room {
        let (stale, wrong) = (state.misplaced(run).count(), state.wrong(run).count());
        canvas.text(vec2(min.x, top + 39.0), 15.0, format!("{each}, {stale} stale"), MUTED);
        let color = if wrong > 0 { WRONG } else { MUTED };
        canvas.text_ending(vec2(RIGHT, top + 39.0), 15.0, &format!("{wrong} wrong"), color);
    }
}
