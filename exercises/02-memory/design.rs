//! 2.6 Design. Lesson: chapters/02-memory/design.md
//!
//! A studio: this file already works, and draws plain ribbons. Make all of it your own.

use memory::{Design, Particle};
use particle_draw::{Canvas, Color};
use particle_model::vec2;

/// The background, and how the particles fly. The lesson gives each number's range.
pub fn design() -> Design {
    Design {
        background: Color::hex(0x16181D),
        launch_speed: 360.0,
        acceleration: vec2(0.0, 300.0),
        drag_rate: 0.1,
        restitution: 0.6,
        lifetime: 4.0,
        alt_text: "Grey ribbons arc out from one point and bounce on the floor.",
        credit: "The Particle Workbook's starter.",
    }
}

/// Draws where the particle has been, no further than `radius` from the box around its history.
///
/// The history may be empty. M hides what this draws.
pub fn draw_trail(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let history = &particle.history;
    // `zip` pairs each point with the one after it.
    for (&from, &to) in history.iter().zip(history.iter().skip(1)) {
        canvas.line(from, to, radius / 5.0, Color::hex(0x6B7280));
    }
}

/// Draws the particle itself, no further than `radius` from its centre along x or y.
///
/// Its shape must show its age: `particle.life_used()` runs from 0 at birth to 1 at death.
pub fn draw_head(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    canvas.disc(particle.body.position, radius / 2.0, Color::hex(0xD1D5DB));
}
