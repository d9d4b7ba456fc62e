//! The fields on the right, and on the left where each weather is heading.

use particle_draw::{Canvas, Color, text_width};
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, INK, Line, MUTED, Page, View, thousands};
use weather_sketch::{BACKDROP, BORDER, FIELD, Scene, show};

use super::sky::{Sky, snow};
use crate::sections::forces::Forces;

pub const PAGE: Page = Page {
    size: vec2(1120.0, 600.0),
    smallest_text: TEXT,
    stage: (vec2(322.0, 32.0), vec2(1112.0, 590.0)),
    lines: 5,
};
const FIRST_CORNER: Vec2 = vec2(328.0, 38.0);
/// Between fields, with room for a caption.
const GAP: Vec2 = vec2(10.0, 34.0);
const TEXT: f32 = 16.0;
const MARGIN: f32 = 22.0;

/// The top left of a field, and how many times it is enlarged.
pub fn place(index: usize, count: usize) -> (Vec2, f32) {
    match count {
        1 => (FIRST_CORNER + vec2(0.0, 16.0), 4.0),
        _ => {
            (FIRST_CORNER + vec2((index % 2) as f32, (index / 2) as f32) * (FIELD * 2.0 + GAP), 2.0)
        }
    }
}

pub fn draw(canvas: &mut Canvas, skies: &[Sky], context: &Context<Scene>, view: View) {
    canvas.background = BACKDROP;
    for (index, sky) in skies.iter().enumerate() {
        let (corner, zoom) = place(index, skies.len());
        show(canvas, &sky.field(context), corner, zoom);
        if view.is_compact {
            let text = view.text(TEXT);
            canvas.text(corner + vec2(8.0, FIELD.y * zoom - 1.5 * text), text, sky.name, tint(sky));
        } else {
            caption(canvas, context, sky, corner - vec2(0.0, 26.0));
        }
    }
    if !view.is_compact {
        headings(canvas, skies, context, view.notes_end + 12.0);
    }
}

pub fn lines(skies: &[Sky], context: &Context<Scene>) -> Vec<Line> {
    let tick = format!("tick {}", thousands(context.tick));
    let line = |sky: &Sky| {
        let velocity = terminal_velocity(context, sky).map(written).unwrap_or_default();
        let live = thousands(sky.particles.len() as u64);
        (format!("{:12}{live:>8}{velocity:>20}", sky.name), tint(sky))
    };
    let heading = format!("{tick:14}{:>6}{:>20}", "live", "terminal velocity");
    [(heading, INK)].into_iter().chain(skies.iter().map(line)).collect()
}

fn headings(canvas: &mut Canvas, skies: &[Sky], context: &Context<Scene>, top: f32) {
    canvas.text(vec2(MARGIN, top), 24.0, format!("tick {}", thousands(context.tick)), INK);
    let rows = ((PAGE.size.y - 60.0 - (top + 50.0)) / 4.0).clamp(46.0, 84.0);
    for (index, sky) in skies.iter().enumerate() {
        heading(canvas, context, sky, vec2(MARGIN, top + 50.0 + rows * index as f32));
    }
}

fn tint(sky: &Sky) -> Color {
    Color::from(sky.emitter.weather.start_color).with_alpha(1.0).mix(INK, 0.35)
}

fn caption(canvas: &mut Canvas, context: &Context<Scene>, sky: &Sky, corner: Vec2) {
    let stream = match sky.has_own_stream {
        true => format!("stream {}", sky.emitter.weather.stream),
        false => "shared stream".to_owned(),
    };
    let live = thousands(sky.particles.len() as u64);
    let facts = match (snow(&context.cast), sky.emitter.refused) {
        (Err(why), _) if sky.name == "snow" => format!("refused: {why}"),
        (_, 0) => format!("{live} live, {stream}"),
        (_, refused) => format!("{live} live, {} refused", thousands(refused)),
    };
    canvas.text(corner, TEXT, sky.name, tint(sky));
    canvas.text(corner + vec2(text_width(sky.name, TEXT) + 16.0, 0.0), TEXT, facts, MUTED);
}

/// Of an average particle, once the answer can say whether it has one.
fn terminal_velocity(context: &Context<Scene>, sky: &Sky) -> Option<Option<Vec2>> {
    let weather = &sky.emitter.weather;
    let steady = |answer: &Forces| (answer.steady_velocity)(weather, weather.mass.middle);
    Some(context.cast.call(steady)?.map(|steady| steady.as_vec2()))
}

fn written(velocity: Option<Vec2>) -> String {
    velocity.map_or("none".to_owned(), |Vec2 { x, y }| format!("({x:.2}, {y:.2})"))
}

/// A compass for the terminal velocity.
fn heading(canvas: &mut Canvas, context: &Context<Scene>, sky: &Sky, corner: Vec2) {
    let Some(steady) = terminal_velocity(context, sky) else { return };
    let centre = corner + 21.0;
    canvas.ring(centre, 20.0, 1.0, BORDER);
    let reach = steady.unwrap_or_default().normalize_or_zero() * 16.0;
    canvas.arrow(centre - reach, centre + reach, 2.5, tint(sky));
    let name = format!("{}: terminal velocity", sky.name);
    canvas.text(corner + vec2(54.0, 0.0), TEXT, name, tint(sky));
    let velocity = written(steady) + if steady.is_some() { " per tick" } else { "" };
    canvas.text(corner + vec2(54.0, 21.0), TEXT, velocity, MUTED);
}
