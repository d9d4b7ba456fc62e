//! The student's clock on a make-believe display that stutters, as a bar for each frame.
//!
//! Real frames are too even to be worth a chart, and would make two runs look different.

use std::time::Duration;

use particle_draw::{Canvas, Color};
use particle_model::{Clock, ClockLimits, Vec2, vec2};
use particle_sketch::{Cast, INK, MUTED, SKY, panel};

use crate::sections::clock::Pace;

const FRAME_MILLIS: [u8; 24] =
    [16, 17, 16, 7, 7, 7, 7, 16, 33, 34, 16, 17, 75, 16, 4, 4, 4, 16, 17, 130, 16, 17, 16, 25];
const SIZE: Vec2 = vec2(308.0, 138.0);
const BAR: Vec2 = vec2(12.0, 6.0);
const TAKEN: Color = SKY;
const DROPPED: Color = Color::hex(0xFF9E64);
const TEXT: f32 = 14.0;

/// Draws nothing until the clock is written.
pub fn draw(canvas: &mut Canvas, cast: &Cast, viewport: Vec2) {
    let step = Duration::from_millis(10);
    let mut clock = Clock::new(ClockLimits::new(step, 10 * step, 5).expect("none is zero"));
    let frames = cast.call(|Pace(advance)| {
        FRAME_MILLIS
            .map(|millis| advance(&mut clock, f64::from(millis) / 1000.0).unwrap_or_default())
    });
    let Some(frames) = frames.filter(|_| viewport.cmpge(SIZE * 2.0).all()) else { return };

    let min = vec2(viewport.x - SIZE.x - 12.0, 12.0);
    panel(canvas, min, min + SIZE);
    canvas.text(min + vec2(10.0, 5.0), TEXT, "your clock, on 24 example frames", INK);
    let floor = min + vec2(10.0, SIZE.y - 27.0);
    for (index, frame) in frames.iter().enumerate() {
        let dropped = frame.dropped.total().div_duration_f32(step).round() as u32;
        for level in 0..frame.steps.saturating_add(dropped).min(13) {
            let corner = floor + BAR * vec2(index as f32, -1.0 - level as f32);
            mark(canvas, corner, level < frame.steps);
        }
    }
    canvas.rectangle(floor, floor + vec2(SIZE.x - 20.0, 1.0), MUTED);
    let taken: u64 = frames.iter().map(|frame| u64::from(frame.steps)).sum();
    let key = [
        (0.0, format!("steps: {taken}")),
        (120.0, format!("dropped: {} ms", clock.total_dropped().as_millis())),
    ];
    for (across, words) in key {
        mark(canvas, floor + vec2(across, 11.0), across == 0.0);
        canvas.text(floor + vec2(across + 16.0, 4.0), TEXT, words, MUTED);
    }
}

/// A brick for a step taken, a dot for a step's worth dropped.
fn mark(canvas: &mut Canvas, corner: Vec2, is_taken: bool) {
    let brick = BAR - vec2(2.0, 1.0);
    if is_taken {
        canvas.rectangle(corner, corner + brick, TAKEN);
    } else {
        canvas.disc(corner + brick / 2.0, 2.0, DROPPED);
    }
}
