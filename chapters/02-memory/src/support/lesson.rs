//! The design that the studio's lesson shows: bubbles that rise through pale water.

use particle_draw::{Canvas, Color};
use particle_model::vec2;

use crate::types::{Design, Particle};

pub fn design() -> Design {
    Design {
        background: Color::hex(0xE8F3F1),
        launch_speed: 520.0,
        acceleration: vec2(0.0, -40.0),
        drag_rate: 1.8,
        restitution: 0.2,
        lifetime: 3.0,
        alt_text: "Blue bubbles rise through pale water. They grow, and leave trails of dots.",
        credit: "The Particle Workbook's lesson.",
    }
}

pub fn draw_trail(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    for &point in particle.history.iter().step_by(4) {
        canvas.disc(point, radius / 8.0, Color::hex(0x7FB2C9));
    }
}

pub fn draw_head(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let stroke = radius / 6.0;
    let outer_edge = radius * (0.4 + 0.6 * particle.life_used());
    canvas.ring(particle.body.position, outer_edge - stroke / 2.0, stroke, Color::hex(0x14557B));
}
