//! From left to right: figures, the field, and the maps of the pools.

use particle_draw::{Canvas, Color};
use particle_model::{
    Vec2, vec2,
    weather::{Field, HEIGHT, NIGHT, WIDTH},
};
use particle_sketch::{Context, INK, Line, MUTED, Page, View, thousands, two_columns};
use weather_sketch::{BACKDROP, FIELD, overdue, show};

use super::{
    map,
    scene::Scene,
    state::State,
    storage::{Run, field},
    stores::{Cloud, Kind},
};
use crate::sections::{budget::Budget, offscreen::Offscreen, population::Population};

pub const PAGE: Page = Page {
    size: vec2(1200.0, 600.0),
    smallest_text: TEXT,
    // The image, and under it the room for a compact layout's maps.
    stage: (vec2(286.0, 106.0), vec2(874.0, 600.0)),
    lines: 6,
};
/// Of the field. Above it there is room for notes.
pub const CORNER: Vec2 = vec2(292.0, 112.0);
pub const ZOOM: f32 = 3.0;
const MAP: [usize; 2] = [300, 216];
const MAPS_LEFT: f32 = 886.0;
const TEXT: f32 = 17.0;
const MARGIN: f32 = 22.0;
const PIXELS: f64 = (WIDTH * HEIGHT) as f64;

const PREDICTED: Color = Color::hex(0xF7D774);

/// Labels with their values, in groups.
#[derive(Default)]
struct Figures(Vec<Option<(&'static str, String, Color)>>);

impl Figures {
    fn line(&mut self, label: &'static str, value: String) {
        self.0.push(Some((label, value, INK)));
    }

    fn count(&mut self, label: &'static str, count: u64) {
        self.line(label, thousands(count));
    }

    fn prediction(&mut self, label: &'static str, value: Option<String>) {
        self.0.extend(value.map(|value| Some((label, value, PREDICTED))));
    }

    fn gap(&mut self) {
        self.0.push(None);
    }
}

pub fn draw(canvas: &mut Canvas, state: &State, context: &Context<Scene>, view: View) {
    canvas.background = BACKDROP;
    let storage = &state.storages[0];
    let field = field(&storage.runs, context.tick);
    show(canvas, &field, CORNER, ZOOM);
    if view.is_compact {
        return small_maps(canvas, state, context, view.text(TEXT));
    }
    let names: Vec<_> = storage.runs.iter().map(|run| run.name).collect();
    let caption = format!("{}, stored in {}", names.join(", "), storage.kind.name());
    canvas.text(CORNER + vec2(0.0, FIELD.y * ZOOM + 10.0), TEXT, caption, MUTED);
    let title = format!("tick {}", thousands(context.tick));
    canvas.text(vec2(MARGIN, CORNER.y - 6.0), 24.0, title, INK);
    let mut y = CORNER.y + 40.0;
    for figure in figures(state, context, &field).0 {
        if let Some((label, value, color)) = &figure {
            canvas.text(vec2(MARGIN, y), TEXT, *label, MUTED);
            canvas.text_ending(vec2(CORNER.x - MARGIN, y), TEXT, value, *color);
        }
        y += if figure.is_some() { 24.0 } else { 14.0 };
    }
    for (kind, top) in [(Kind::Slots, 10.0), (Kind::Swap, 292.0)] {
        pool(canvas, state, context, kind, vec2(MAPS_LEFT, top));
    }
    let key =
        [("young", map::YOUNG, 0.0), ("old", map::OLD, 100.0), ("overdue", map::OVERDUE, 180.0)];
    for (label, color, x) in key {
        let corner = vec2(MAPS_LEFT + x, 570.0);
        canvas.rectangle(corner + vec2(0.0, 5.0), corner + vec2(12.0, 17.0), color);
        canvas.text(corner + vec2(18.0, 0.0), TEXT, label, MUTED);
    }
}

/// What is measured on the left, and what is predicted on the right.
pub fn lines(state: &State, context: &Context<Scene>) -> Vec<Line> {
    let figures = figures(state, context, &field(&state.storages[0].runs, context.tick));
    let (predicted, mut measured): (Vec<_>, Vec<_>) =
        figures.0.into_iter().flatten().partition(|(.., color)| *color == PREDICTED);
    measured.push(("tick", thousands(context.tick), INK));
    let line = |(row, (label, value, _)): (usize, &(&str, String, Color))| {
        let right = predicted.get(row).map_or(("", ""), |(label, value, _)| (label.trim(), value));
        (two_columns((label, value), right), INK)
    };
    measured.iter().enumerate().map(line).collect()
}

/// Under the image, side by side, for the first weather.
fn small_maps(canvas: &mut Canvas, state: &State, context: &Context<Scene>, text: f32) {
    for (kind, across) in [(Kind::Slots, 0.0), (Kind::Swap, 294.0)] {
        let corner = CORNER + vec2(across, FIELD.y * ZOOM + 8.0);
        if let Some(storage) = state.storage(kind) {
            map::draw(canvas, corner, [282, 90], &storage.runs[0].store.places(), context.tick);
            canvas.text_ending(corner + vec2(278.0, 90.0 - 1.4 * text), text, kind.name(), INK);
        }
    }
}

/// What is measured, and under it what the student's arithmetic makes of it.
fn figures(state: &State, context: &Context<Scene>, field: &Field) -> Figures {
    let mut column = Figures::default();
    let (cast, storage) = (&context.cast, &state.storages[0]);
    let (particles, emitters) =
        (storage.particles(), || storage.runs.iter().map(|run| &run.emitter));
    let predict = |figure: &dyn Fn(&Population) -> f64| cast.call(figure);
    let whole = |count: f64| {
        if (0.0..1e12).contains(&count) {
            thousands(count.round() as u64)
        } else {
            format!("{count:.1e}")
        }
    };
    let percent = |share: f64| format!("{:.0}%", (100.0 * share).clamp(-999.0, 9999.0));

    column.count("live", particles.len() as u64);
    let steady = predict(&|answer| {
        emitters().map(|one| (answer.alive)(one.weather.rate, one.weather.life.middle.into())).sum()
    });
    column.prediction(" rate × life", steady.map(whole));
    let tick_seconds = context.step_length().as_secs_f64();
    let affordable = predict(&|answer| (answer.affordable)(tick_seconds, 0.1, 62.0));
    column.prediction(" time ceiling", affordable.map(whole));
    // While none is alive, every weather counts alike.
    let weight =
        |run: &Run| run.store.particles().len().max(usize::from(particles.is_empty())) as f64;
    let area =
        |run: &Run| weight(run) * f64::from(run.emitter.weather.pixels.iter().product::<u32>());
    let each =
        storage.runs.iter().map(area).sum::<f64>() / storage.runs.iter().map(weight).sum::<f64>();
    let ceiling = predict(&|answer| (answer.pixel_ceiling)(PIXELS, each));
    column.prediction(" pixel ceiling", ceiling.map(whole));
    column.gap();

    let bare = field.pixels.iter().filter(|&&pixel| pixel == NIGHT).count();
    column.line("bare pixels", percent(bare as f64 / PIXELS));
    let expected = predict(&|answer| (answer.bare_share)(particles.len() as f64, PIXELS, each));
    column.prediction(" bare (formula)", expected.map(percent));
    column.gap();

    column.count("born", emitters().map(|emitter| emitter.born).sum());
    let can_refuse = |Budget(emit): &Budget| {
        emit(&mut storage.runs[0].emitter.clone(), 1, 1, &mut Cloud::default());
    };
    if cast.call(can_refuse).is_some() {
        column.count("refused", emitters().map(|emitter| emitter.refused).sum());
    }
    let far = |answer: &Offscreen| {
        particles.iter().filter(|one| (answer.is_far_outside)(one.position)).count()
    };
    if let Some(far) = cast.call(far) {
        column.count("far outside", far as u64);
    }
    column
}

fn pool(canvas: &mut Canvas, state: &State, context: &Context<Scene>, kind: Kind, corner: Vec2) {
    let leaks = if kind == Kind::Slots && context.scene.leaks { ", leaking" } else { "" };
    canvas.text(corner, TEXT, format!("{}{leaks}", kind.name()), INK);
    let (right, below) = (corner + vec2(MAP[0] as f32, 0.0), vec2(0.0, 22.0));
    let Some(storage) = state.storage(kind) else {
        return canvas.text(corner + below, TEXT, "not written yet", MUTED);
    };
    let (particles, runs) = (storage.particles(), &storage.runs);
    let budget = context.scene.sky.budget * runs.len();
    let full = format!("{} of {}", thousands(particles.len() as u64), thousands(budget as u64));
    canvas.text_ending(right, TEXT, &full, MUTED);
    if let Some(free) = runs.iter().map(|run| run.store.free_list()).sum::<Option<usize>>() {
        canvas.text(corner + below, TEXT, format!("free list {}", thousands(free as u64)), MUTED);
    }
    let late = overdue(&particles, context.tick);
    let color = if late > 0 { map::OVERDUE } else { MUTED };
    canvas.text_ending(right + below, TEXT, &format!("{} overdue", thousands(late)), color);

    let strip = (MAP[1] + 8) / runs.len();
    for (index, run) in runs.iter().enumerate() {
        let top = corner + vec2(0.0, (50 + strip * index) as f32);
        map::draw(canvas, top, [MAP[0], strip - 8], &run.store.places(), context.tick);
    }
}
