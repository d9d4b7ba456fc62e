//! The fields on the right, and on the left where each weather is heading.

use particle_draw::{Canvas, Color, text_width};
use particle_model::{Vec2, vec2};
use particle_sketch::{INK, MUTED, thousands};
use weather_sketch::{BACKDROP, BORDER, FIELD, show};

use super::{Climate, Skies, snow};
use crate::sections::forces::Forces;

pub const PAGE: Vec2 = vec2(1120.0, 600.0);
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

pub fn draw(skies: &Skies, notes_end: f32) -> Canvas {
    let mut canvas = Canvas::new(BACKDROP);
    let top = notes_end.max(0.0) + 12.0;
    canvas.text(vec2(MARGIN, top), 24.0, format!("tick {}", thousands(skies.tick)), INK);
    let rows = ((PAGE.y - 60.0 - (top + 50.0)) / 4.0).clamp(46.0, 84.0);
    for (index, climate) in skies.climates.iter().enumerate() {
        let (corner, zoom) = place(index, skies.climates.len());
        show(&mut canvas, &climate.field(&skies.cast, skies.tick), corner, zoom);
        caption(&mut canvas, skies, climate, corner - vec2(0.0, 26.0));
        heading(&mut canvas, skies, climate, vec2(MARGIN, top + 50.0 + rows * index as f32));
    }
    canvas
}

fn tint(climate: &Climate) -> Color {
    Color::from(climate.emitter.weather.start_color).with_alpha(1.0).mix(INK, 0.35)
}

fn caption(canvas: &mut Canvas, skies: &Skies, climate: &Climate, corner: Vec2) {
    let stream = match climate.has_own_stream {
        true => format!("stream {}", climate.emitter.weather.stream),
        false => "shared stream".to_owned(),
    };
    let facts = match (snow(&skies.cast), climate.emitter.refused) {
        (Err(why), _) if climate.name == "snow" => format!("refused: {why}"),
        (_, 0) => format!("{} live, {stream}", thousands(climate.particles.len() as u64)),
        (_, refused) => format!(
            "{} live, {} refused",
            thousands(climate.particles.len() as u64),
            thousands(refused)
        ),
    };
    canvas.text(corner, TEXT, climate.name, tint(climate));
    canvas.text(corner + vec2(text_width(climate.name, TEXT) + 16.0, 0.0), TEXT, facts, MUTED);
}

/// A compass for the velocity that an average particle tends to, once that can be worked out.
fn heading(canvas: &mut Canvas, skies: &Skies, climate: &Climate, corner: Vec2) {
    let weather = &climate.emitter.weather;
    let Some(steady) =
        skies.cast.call(|answer: &Forces| (answer.steady_velocity)(weather, weather.mass.middle))
    else {
        return;
    };
    let (centre, steady) = (corner + 21.0, steady.map(|steady| steady.as_vec2()));
    canvas.ring(centre, 20.0, 1.0, BORDER);
    let reach = steady.unwrap_or_default().normalize_or_zero() * 16.0;
    canvas.arrow(centre - reach, centre + reach, 2.5, tint(climate));
    canvas.text(
        corner + vec2(54.0, 0.0),
        TEXT,
        format!("{} tends to", climate.name),
        tint(climate),
    );
    let velocity = steady
        .map_or("no steady speed".to_owned(), |Vec2 { x, y }| format!("({x:.2}, {y:.2}) a tick"));
    canvas.text(corner + vec2(54.0, 21.0), TEXT, velocity, MUTED);
}
