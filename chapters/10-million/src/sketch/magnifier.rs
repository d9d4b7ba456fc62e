//! A small square of the firework, enlarged, with a line from each spark to its nearest.

use particle_draw::{Canvas, Color, LINE_HEIGHT};
use particle_model::{
    Vec2,
    mesh::{Grid, Sorted},
    vec2,
};
use particle_sketch::{Context, INK, MUTED, View, panel};

use super::{
    picture::{GOLD, PAGE},
    scene::Scene,
    state::State,
};
use crate::sections::sorted::SortRules;

const CELLS: u8 = 8;
const MOST_SPARKS: usize = 400;
const WIDEST: f32 = 288.0;
/// Below this lies the window's own line about its keys.
const BOTTOM: f32 = PAGE.y - 52.0;

pub fn draw(
    canvas: &mut Canvas,
    state: &State,
    context: &Context<Scene>,
    view: View,
    corner: Vec2,
) {
    let side = (BOTTOM - corner.y - 26.0).min(WIDEST);
    if state.usable.sorted.is_none() || side < 80.0 {
        return;
    }
    // About a hundred sparks, whatever the count.
    let seen = (3500.0 / (state.store.len().max(1) as f32).sqrt()).min(200.0);
    let min = state.nozzles.midstream(&context.scene) - seen / 2.0;
    let places = state.store.positions().map(|at| (at - min) * (side / seen));
    let is_seen = |at: &Vec2| at.min_element() >= 0.0 && at.max_element() < side;
    let positions: Vec<_> = places.filter(is_seen).take(MOST_SPARKS).collect();
    let cell_size = side / f32::from(CELLS);
    let grid = Grid::covering(Vec2::ZERO, Vec2::splat(side), cell_size).expect("it is small");
    let mut sorted = Sorted::new(grid, positions.len());
    let mut nearest = vec![None; positions.len()];
    context.cast.call(|answer: &SortRules| {
        (answer.rebuild)(&mut sorted, &positions);
        (answer.nearest_each)(&sorted, &mut nearest);
    });

    let frame = |min: Vec2, side: f32| {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| min + corner * side)
    };
    canvas.outline(&frame(min - 1.0, seen + 2.0), 1.5, INK);
    let (from, to) = (min + vec2(-1.0, seen / 2.0), corner + vec2(WIDEST, side / 2.0));
    canvas.line(from, to, 1.0, INK.with_alpha(0.6));
    let text = view.text(15.0);
    panel(canvas, corner, corner + vec2(WIDEST, side + 6.0 + LINE_HEIGHT * text));
    for line in (1..CELLS).map(|line| f32::from(line) * cell_size) {
        canvas.line(corner + vec2(line, 0.0), corner + vec2(line, side), 1.0, Color::hex(0x2A3550));
        canvas.line(corner + vec2(0.0, line), corner + vec2(side, line), 1.0, Color::hex(0x2A3550));
    }
    canvas.outline(&frame(corner, side), 1.0, MUTED);
    for (&from, other) in positions.iter().zip(nearest) {
        other
            .and_then(|other| positions.get(other as usize))
            .inspect(|&&to| canvas.line(corner + from, corner + to, 1.5, GOLD));
    }
    positions.iter().for_each(|&at| canvas.disc(corner + at, 2.5, INK));
    let caption = if view.is_compact { "nearest" } else { "each spark's nearest neighbour" };
    canvas.text(corner + vec2(8.0, side + 3.0), text, caption, MUTED);
}
