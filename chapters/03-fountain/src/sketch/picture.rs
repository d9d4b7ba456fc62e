//! The fountain, a reader's snapshot of it, and the chart.

use particle_draw::{Canvas, Color};
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, INK, MUTED, SKY, View, thousands};

use super::{
    scene::Scene,
    state::{CHART_STEPS, Census, State, shift},
};
use crate::sections::{fade::Fade, sharing::Sharing};

const NIGHT: Color = Color::hex(0x0B0E18);
const GRID: Color = Color::hex(0x4B5B7C);
const CURVE: Color = Color::hex(0xF7D774);
const READER: Color = SKY;
const TEXT: f32 = 15.0;
const MARGIN: f32 = 24.0;
/// The chart ends here, above the default fountain's crest.
const CHART_FLOOR: f32 = 244.0;

pub fn draw(canvas: &mut Canvas, state: &State, context: &Context<Scene>, view: View) {
    canvas.background = NIGHT;
    if let Some((snapshot, _)) = &state.held {
        for particle in snapshot.iter() {
            canvas.ring(particle.position, particle.size, 1.0, READER.with_alpha(0.6));
        }
    }
    // The picture is a reader too, but one that lets go before the next step.
    let lent = context.cast.call(|sharing: &Sharing| (sharing.snapshot)(&state.pool));
    let particles = lent.as_ref().unwrap_or(&state.pool);
    if context.cast.call(|answer: &Fade| (answer.draw)(canvas, particles)).is_none() {
        particles.iter().for_each(|particle| canvas.disc(particle.position, 1.5, MUTED));
    }
    canvas.ring(state.origin, 10.0, 1.5, INK);
    canvas.transform(1.0, shift(context));
    let fountain = std::mem::take(&mut canvas.shapes);
    chart(canvas, state, context, view);
    canvas.shapes.extend(fountain);

    let pack =
        |sharing: &Sharing| particles.first().map_or(0, |first| (sharing.to_bytes)(first).len());
    if let Some(each) = lent.as_ref().and(context.cast.call(pack)) {
        let bytes = thousands((each * particles.len()) as u64);
        let mut write = |row: f32, text: &str, color| {
            canvas.text_ending(
                view.size - vec2(MARGIN, 14.0 + 20.0 * row),
                text_size(view),
                text,
                color,
            );
        };
        write(1.0, &format!("{bytes} bytes shared, copies: {}", state.copies), MUTED);
        if let Some((snapshot, tick)) = &state.held {
            write(2.0, &format!("rings: {} particles at step {tick}", snapshot.len()), READER);
        }
    }
}

fn text_size(view: View) -> f32 {
    if view.size.x < 440.0 { 12.0 } else { TEXT }
}

/// The population over the last steps, under the level that it is heading for.
fn chart(canvas: &mut Canvas, state: &State, context: &Context<Scene>, view: View) {
    let (fountain, dt) = (&context.scene.fountain, context.dt());
    let top = view.notes_end.max(10.0) + 8.0;
    let right = view.size.x.min(640.0) - MARGIN;
    let (text, now) = (text_size(view), state.population[state.population.len() - 1]);
    let title = format!("{} live", thousands(now.live as u64));
    canvas.text(vec2(MARGIN, top), 1.6 * text, title, INK);
    let age = |census: &Census| (now.time - census.time).as_secs_f32();
    let then = state.population.iter().find(|census| age(census) < 1.001).unwrap_or(&now);
    let births = format!("{} born in {:.1} s", thousands(now.born - then.born), age(then));
    canvas.text_ending(vec2(right, top + 0.6 * text), text, &births, MUTED);

    let (min, max) = (vec2(MARGIN, top + 62.0), vec2(right, CHART_FLOOR + shift(context).y));
    if (max - min).cmplt(vec2(200.0, 24.0)).any() {
        return;
    }
    let steady = fountain.spawn_rate * fountain.lifetime;
    let (level, label) = match fountain.max_particles as f32 {
        cap if cap < steady => (cap, "max_particles"),
        _ => (steady, "rate × lifetime"),
    };
    let highest =
        state.population.iter().fold(level.max(1.0), |most, census| most.max(census.live as f32));
    let point = |step: usize, live: f32| {
        min + (max - min) * vec2(step as f32 / CHART_STEPS as f32, 1.0 - live / highest)
    };
    for dash in (0..CHART_STEPS).step_by(8) {
        canvas.line(point(dash, level), point(dash + 4, level), 1.0, MUTED);
    }
    let label = format!("{label} = {}", thousands(level.round() as u64));
    canvas.text_ending(vec2(right, point(0, level).y - 24.0), text, &label, MUTED);
    canvas.line(vec2(min.x, max.y), max, 1.0, GRID);
    let to_come = (CHART_STEPS + 1 - state.population.len()) as f32 * dt;
    let [first, last] = [state.population[0].time.as_secs_f32(), now.time.as_secs_f32() + to_come]
        .map(|seconds| format!("{seconds:.1} s"));
    canvas.text(vec2(min.x, max.y + 4.0), text, first, MUTED);
    canvas.text_ending(max + vec2(0.0, 4.0), text, &last, MUTED);
    let curve: Vec<Vec2> = state
        .population
        .iter()
        .enumerate()
        .map(|(step, census)| point(step, census.live as f32))
        .collect();
    curve.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], 2.0, CURVE));
    canvas.disc(curve[curve.len() - 1], 4.5, CURVE);
}
