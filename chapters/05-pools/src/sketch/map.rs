//! A pool's places as a grid of cells, read like a page.

use particle_draw::{Canvas, Color, Image};
use particle_model::{Vec2, vec2, weather::Particle};
use weather_sketch::BACKDROP;

pub const YOUNG: Color = Color::hex(0x9FDCFF);
pub const OLD: Color = Color::hex(0x2C67A8);
pub const OVERDUE: Color = Color::hex(0xFF9E64);
const FREE: Color = Color::hex(0x1A2234);
/// In pixels, with the gap.
const SMALLEST_CELL: usize = 4;

/// When there are more places than cells, each cell stands for a run of them.
pub fn draw(
    canvas: &mut Canvas,
    corner: Vec2,
    [width, height]: [usize; 2],
    places: &[Option<&Particle>],
    tick: u64,
) {
    let cells = |side: usize| (width / side) * (height / side);
    let side =
        (SMALLEST_CELL..=24).rfind(|&side| cells(side) >= places.len()).unwrap_or(SMALLEST_CELL);
    let run = places.len().div_ceil(cells(side)).max(1);
    let colors: Vec<_> = places.chunks(run).map(|places| color(places, tick)).collect();
    let pixel = |index: usize| {
        let (x, y) = (index % width, index / width);
        let is_gap = x % side == side - 1 || y % side == side - 1 || x / side >= width / side;
        let cell = colors.get(y / side * (width / side) + x / side);
        cell.filter(|_| !is_gap).copied().unwrap_or(BACKDROP)
    };
    let image = Image::from_fn(width as u16, height as u16, pixel);
    canvas.image(corner, corner + vec2(width as f32, height as f32), image);
}

fn color(places: &[Option<&Particle>], tick: u64) -> Color {
    let living = || places.iter().flatten();
    let Some(first) = living().next() else { return FREE };
    if living().any(|particle| particle.dies <= tick) {
        return OVERDUE;
    }
    let share =
        tick.saturating_sub(first.born) as f32 / first.dies.saturating_sub(first.born) as f32;
    FREE.mix(YOUNG.mix(OLD, share), living().count() as f32 / places.len() as f32)
}
