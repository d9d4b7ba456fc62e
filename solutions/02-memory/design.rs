//! 2.6 Design. Lesson: chapters/02-memory/design.md
//!
//! One design among many: paper darts that fill up as they age.

use std::f32::consts::TAU;

use memory::{Design, Particle};
use particle_draw::{Canvas, Color};
use particle_model::{Vec2, vec2};

const NIGHT: Color = Color::hex(0x0D1026);
const YOUNG: Color = Color::hex(0x5EEAD4);
const GROWN: Color = Color::hex(0xFDE68A);
const OLD: Color = Color::hex(0xFB7185);

/// The background, and how the particles fly.
pub fn design() -> Design {
    Design {
        background: NIGHT,
        launch_speed: 430.0,
        acceleration: vec2(0.0, 210.0),
        drag_rate: 0.3,
        restitution: 0.85,
        lifetime: 5.0,
        alt_text: "Triangular darts with tapering tails fan out over a night sky. They fill in \
                   and turn from teal through gold to rose as they age.",
        credit: "The growing triangle follows \"Particles with memory\", by the Visual Sketches \
                 Bootcamp contributors.",
    }
}

/// A tail that thins and sinks into the background towards its oldest point.
pub fn draw_trail(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let history = &particle.history;
    for (index, (&from, &to)) in history.iter().zip(history.iter().skip(1)).enumerate() {
        let freshness = (index + 1) as f32 / history.len() as f32;
        // Mixed, not translucent: where translucent segments overlap they show as beads.
        let color = NIGHT.mix(color(particle), 0.1 + 0.6 * freshness);
        canvas.line(from, to, radius * (0.04 + 0.2 * freshness), color);
    }
}

/// An outline of full size, around a filled triangle that grows from 35% to 80% of it.
pub fn draw_head(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let heading = particle.body.velocity.normalize_or(Vec2::NEG_Y);
    let corners = |reach: f32| {
        let corner = |third: f32| heading.rotate(Vec2::from_angle(third * TAU / 3.0));
        [0.0, 1.0, 2.0].map(|third| particle.body.position + corner(third) * reach)
    };
    // Half of a stroke lies outside its corners.
    let stroke = radius / 10.0;
    let frame = corners(radius - stroke / 2.0);
    canvas.triangle(frame, NIGHT);
    canvas.outline(&frame, stroke, color(particle));
    canvas.triangle(corners(radius * (0.35 + 0.45 * particle.life_used())), color(particle));
}

fn color(particle: &Particle) -> Color {
    let half_lives = 2.0 * particle.life_used();
    YOUNG.mix(GROWN, half_lives).mix(OLD, half_lives - 1.0)
}
