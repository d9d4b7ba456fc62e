//! 2.6 Design. Lesson: chapters/02-memory/design.md
//!
//! This is one possible design: triangles that become more filled as they get older.

use std::f32::consts::TAU;

use memory::{Design, Particle};
use particle_draw::{Canvas, Color};
use particle_model::{Vec2, vec2};

const NIGHT: Color = Color::hex(0x0D1026);
const YOUNG: Color = Color::hex(0x5EEAD4);
const GROWN: Color = Color::hex(0xFDE68A);
const OLD: Color = Color::hex(0xFB7185);

/// Returns the background colour, and the numbers that decide how the particles move.
pub fn design() -> Design {
    Design {
        background: NIGHT,
        launch_speed: 430.0,
        acceleration: vec2(0.0, 210.0),
        drag_rate: 0.3,
        restitution: 0.85,
        lifetime: 5.0,
        alt_text: "Triangles with thin trails fly across a night sky. As they get older, they \
                   become more filled, and change from green to gold and then to pink.",
        credit: "The idea of the growing triangle comes from \"Particles with memory\", by the \
                 Visual Sketches Bootcamp contributors.",
    }
}

/// Draws a trail that gets thinner and fainter towards its oldest point.
pub fn draw_trail(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let history = &particle.history;
    for (index, (&from, &to)) in history.iter().zip(history.iter().skip(1)).enumerate() {
        let freshness = (index + 1) as f32 / history.len() as f32;
        // Mix with the background, because transparent lines show spots where they overlap.
        let color = NIGHT.mix(color(particle), 0.1 + 0.6 * freshness);
        canvas.line(from, to, radius * (0.04 + 0.2 * freshness), color);
    }
}

/// Draws an outline of full size. Inside it, a filled triangle grows from 35% to 80% of `radius`.
pub fn draw_head(canvas: &mut Canvas, particle: &Particle, radius: f32) {
    let direction = particle.body.velocity.normalize_or(Vec2::NEG_Y);
    // One corner points in the direction of movement. The corners are a third of a circle apart.
    let corner = |thirds: f32, distance: f32| {
        particle.body.position + direction.rotate(Vec2::from_angle(thirds * TAU / 3.0)) * distance
    };
    let corners = |distance| [corner(0.0, distance), corner(1.0, distance), corner(2.0, distance)];
    // The outline extends past its corners by half of its thickness.
    let stroke = radius / 10.0;
    let outer = corners(radius - stroke / 2.0);
    canvas.triangle(outer, NIGHT);
    canvas.outline(&outer, stroke, color(particle));
    canvas.triangle(corners(radius * (0.35 + 0.45 * particle.life_used())), color(particle));
}

/// Changes from `YOUNG` to `GROWN` in the first half of the life, and then to `OLD`.
fn color(particle: &Particle) -> Color {
    // This goes from 0 to 2. `mix` limits its second argument to the range from 0 to 1.
    let progress = 2.0 * particle.life_used();
    YOUNG.mix(GROWN, progress).mix(OLD, progress - 1.0)
}
