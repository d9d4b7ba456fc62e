//! A copy of the studio's starter. The sketch uses it when there is no other design, and the checks
//! use it to recognise an unchanged starter. `cargo xtask verify` fails if the two differ.

use particle_draw::{Canvas, Color};
use particle_model::vec2;

use crate::types::{Design, Particle};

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

pub fn draw_trail(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let history = &particle.history;
    for (&from, &to) in history.iter().zip(history.iter().skip(1)) {
        canvas.line(from, to, radius / 5.0, Color::hex(0x6B7280));
    }
}

pub fn draw_head(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    canvas.disc(particle.body.position, radius / 2.0, Color::hex(0xD1D5DB));
}
