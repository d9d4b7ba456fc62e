//! The balls, the marks that they leave, and the vectors of their last step.

use particle_draw::{Canvas, Color, LETTER_WIDTH, LINE_HEIGHT, text_width};
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, INK, MUTED, SKY, SMALLEST_TEXT, View, panel};

use super::{
    scene::Scene,
    state::{Ball, MARKS_A_BALL, State, drift, walls},
};

const NIGHT: Color = Color::hex(0x111827);
const GRID: Color = Color::hex(0x1A2336);
const WALL: Color = Color::hex(0x4B5B7C);
const CHANGE: Color = Color::hex(0xFF9E64);
const BALLS: [Color; 4] = [SKY, Color::hex(0xF7D774), Color::hex(0x8FE3B0), Color::hex(0xE7A6F0)];

const GRID_PIXELS: usize = 100;
/// A velocity arrow ends where the ball would drift to in this time.
const ARROW_SECONDS: f32 = 0.2;
/// Pixels of arrow for each pixel a second that a second of such steps would add.
const CHANGE_SCALE: f32 = 0.09;
const TEXT: f32 = 15.0;

pub fn draw(canvas: &mut Canvas, state: &State, context: &Context<Scene>, view: View) {
    canvas.background = NIGHT;
    background(canvas, state, context);
    for ball in state.balls.iter().filter(|_| !view.reduced_motion) {
        for (recency, &mark) in ball.marks.iter().rev().enumerate() {
            let freshness = 1.0 - recency as f32 / MARKS_A_BALL as f32;
            let radius = 1.5 + 2.0 * freshness;
            canvas.disc(mark, radius, color(ball).with_alpha(0.15 + 0.6 * freshness));
        }
    }
    for ball in &state.balls {
        nan_mark(canvas, ball, view.size.x);
        if view.still || !view.reduced_motion {
            vectors(canvas, context, ball, state.last_dt, view.still);
        }
        let (centre, radius) = (ball.body.position, context.scene.radius);
        canvas.disc(centre, radius, color(ball));
        if radius >= SMALLEST_TEXT {
            centred(canvas, centre, radius, &(ball.number % 100).to_string(), NIGHT);
        }
    }
    if view.still {
        last_step(canvas, state, view.size);
    }
}

fn color(ball: &Ball) -> Color {
    BALLS[ball.number as usize % BALLS.len()]
}

fn centred(canvas: &mut Canvas, centre: Vec2, size: f32, text: &str, color: Color) {
    let extent = size * vec2(text.chars().count() as f32 * LETTER_WIDTH, LINE_HEIGHT);
    canvas.text(centre - extent / 2.0, size, text, color);
}

fn background(canvas: &mut Canvas, state: &State, context: &Context<Scene>) {
    let size = context.size;
    for x in (0..size.x as usize).step_by(GRID_PIXELS).map(|x| x as f32) {
        canvas.rectangle(vec2(x, 0.0), vec2(x + 1.0, size.y), GRID);
    }
    for y in (0..size.y as usize).step_by(GRID_PIXELS).map(|y| y as f32) {
        canvas.rectangle(vec2(0.0, y), vec2(size.x, y + 1.0), GRID);
    }
    if let Some(walls) = walls(context) {
        let (min, max) = (walls.min, walls.max);
        canvas.outline(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)], 2.0, WALL);
    }
    canvas.ring(state.origin, 10.0, 2.0, MUTED);
    canvas.disc(state.origin, 3.0, MUTED);
}

/// A thick arrow for the velocity, and a thin one for what the last step did to it.
fn vectors(canvas: &mut Canvas, context: &Context<Scene>, ball: &Ball, dt: f32, labelled: bool) {
    let centre = ball.body.position;
    let change = (ball.body.velocity - ball.before.velocity) / dt;
    // A bounce changes the velocity a hundred times more than gravity does.
    let change = centre + (change * CHANGE_SCALE).clamp_length_max(120.0);
    let arrows = [
        (drift(context, ball.body, ARROW_SECONDS), 3.0, INK, "v"),
        (Some(change), 1.8, CHANGE, "Δv"),
    ];
    for (tip, width, color, label) in arrows {
        let Some(tip) = tip.filter(|tip| tip.distance(centre) > context.scene.radius) else {
            continue;
        };
        canvas.arrow(centre, tip, width, color);
        if labelled {
            centred(canvas, tip + (tip - centre).normalize() * 13.0, TEXT, label, color);
        }
    }
}

fn nan_mark(canvas: &mut Canvas, ball: &Ball, width: f32) {
    let Some(at) = ball.met_nan_at else { return };
    let words = if ball.body.position.is_finite() {
        canvas.ring(at, 8.0, 2.0, color(ball));
        "NaN refused"
    } else {
        canvas.line(at - 7.0, at + 7.0, 2.5, color(ball));
        canvas.line(at + vec2(-7.0, 7.0), at + vec2(7.0, -7.0), 2.5, color(ball));
        "lost to NaN"
    };
    let label = format!("{}: {words}", ball.number);
    match at.x + 14.0 + text_width(&label, TEXT) <= width {
        true => canvas.text(at + vec2(14.0, -10.0), TEXT, label, color(ball)),
        false => canvas.text_ending(at - vec2(14.0, 10.0), TEXT, &label, color(ball)),
    }
}

/// The numbers behind the arrows, for the newest few balls.
fn last_step(canvas: &mut Canvas, state: &State, viewport: Vec2) {
    let (text, margin, width) = if viewport.cmplt(vec2(540.0, 360.0)).any() {
        (SMALLEST_TEXT, 4.0, 7)
    } else {
        (TEXT, 24.0, 8)
    };
    let cell = |number: f32| match number.abs() {
        ..1e4 => format!("{number:width$.1}"),
        _ => format!("{number:width$.0e}"),
    };
    let headings =
        ["Δvx", "Δvy", "vx", "vy", "Δx", "Δy"].map(|heading| format!("{heading:>width$}"));
    let mut lines = vec![
        (format!("the last step, dt = {:.4} s", state.last_dt), MUTED),
        (format!("ball{}", headings.concat()), MUTED),
    ];
    for ball in state.balls.iter().skip(state.balls.len().saturating_sub(4)) {
        let (now, before) = (ball.body, ball.before);
        let vectors =
            [now.velocity - before.velocity, now.velocity, now.position - before.position];
        let cells: String = vectors.iter().flat_map(Vec2::to_array).map(cell).collect();
        lines.push((format!("{:4}{cells}", ball.number), color(ball)));
    }
    let letters =
        vec2(lines[1].0.chars().count() as f32 * LETTER_WIDTH, lines.len() as f32 * LINE_HEIGHT);
    let extent = (letters * text + vec2(20.0, 14.0)).round();
    if viewport.cmplt(extent + 2.0 * margin).any() {
        let advice = "enlarge the window to see the table";
        return canvas.text_ending(vec2(viewport.x - margin, margin), text, advice, MUTED);
    }
    let min = vec2(viewport.x - extent.x - margin, margin);
    panel(canvas, min, min + extent);
    for (index, (line, color)) in lines.into_iter().enumerate() {
        canvas.text(min + vec2(10.0, 7.0 + index as f32 * text * LINE_HEIGHT), text, line, color);
    }
}
