//! 2.6 Design. Lesson: chapters/02-memory/design.md
//!
//! This section is a studio. The file already works, and it draws grey dots with grey lines.
//! Change all three functions to make your own design.

use memory::{Design, Particle};
use particle_draw::{Canvas, Color};
use particle_model::vec2;

/// Returns the background colour, and the numbers that decide how the particles move.
///
/// The lesson gives the allowed range of each number.
pub fn design() -> Design {
    Design {
        background: Color::hex(0x16181D),
        launch_speed: 360.0,
        acceleration: vec2(0.0, 300.0),
        drag_rate: 0.1,
        restitution: 0.6,
        lifetime: 4.0,
        alt_text: "Grey dots with trails fly from one point and bounce on the floor.",
        credit: "The Particle Workbook's starter.",
    }
}

/// Draws the recent path of the particle. The key M hides what this function draws.
///
/// Every shape must stay within `radius` of the smallest rectangle that contains the history.
/// The history may be empty.
pub fn draw_trail(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let history = &particle.history;
    // `zip` makes a pair from each point and the next point.
    for (&from, &to) in history.iter().zip(history.iter().skip(1)) {
        canvas.line(from, to, radius / 5.0, Color::hex(0x6B7280));
    }
}

/// Draws the particle itself. Every shape must stay within `radius` of its centre, along x and y.
///
/// The shape must show the age. `particle.life_used()` goes from 0 at birth to 1 at death.
pub fn draw_head(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    canvas.disc(particle.body.position, radius / 2.0, Color::hex(0xD1D5DB));
}
