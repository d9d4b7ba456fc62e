//! The part of the world that the camera sees.

use std::f32::consts::TAU;

use particle_draw::{Canvas, Color, Sprite};
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, NIGHT, Quads, View};

use super::{
    scene::Scene,
    state::{RIPPLE_SECONDS, State},
};
use crate::{sections::world::WorldRules, types::Particle};

const BEYOND: Color = Color::hex(0x131A2A);
const FUCHSIA: Color = Color::hex(0xFF2FD6);
const COLORS: [u32; 6] = [0x5CC8FF, 0xFFC94D, 0x5FE0A0, 0xFF8A5B, 0x9AA2FF, 0xE4EBF5];
/// More than this many are drawn as plain dots, in a batch.
const MOST_IN_DETAIL: usize = 3000;
/// More than this many get no lines, which would be a fog.
const MOST_WITH_LINES: usize = 40_000;
const MOST_LINES: usize = 200_000;
/// A newborn's lines fade over its last moments, so that they do not snap off.
const FADE_SECONDS: f32 = 0.6;

pub fn color_of(color: u8) -> Color {
    Color::hex(COLORS[usize::from(color) % COLORS.len()])
}

pub fn draw(canvas: &mut Canvas, state: &State, context: &Context<Scene>, view: View) {
    canvas.background = BEYOND;
    let (camera, world) = (&state.camera, &state.engine.world);
    let [min, max] = [Vec2::ZERO, world.rules.world].map(|corner| camera.place(corner));
    canvas.rectangle(min.max(Vec2::ZERO), max.min(view.size), NIGHT);
    let margin = world.rules.burst_size + world.rules.line_reach;
    let (min, max) = (camera.under(Vec2::ZERO) - margin, camera.under(view.size) + margin);
    let is_seen = |particle: &Particle| {
        particle.is_live && particle.position.cmpge(min).all() && particle.position.cmple(max).all()
    };
    let seen: Vec<_> =
        world.particles.iter().enumerate().filter(|(_, particle)| is_seen(particle)).collect();

    if seen.len() <= MOST_WITH_LINES {
        lines(canvas, state, context, &seen);
    }
    ripples(canvas, state, context);
    let is_giant = |particle: &&Particle| state.is_giant(particle, &context.scene.rules);
    let (giants, others): (Vec<_>, Vec<_>) = seen.iter().map(|(_, one)| *one).partition(is_giant);
    let (mut dots, is_crowded) = (Quads::default(), seen.len() > MOST_IN_DETAIL);
    for (is_giant, particles) in [(false, others), (true, giants)] {
        let are_dots = if is_giant { particles.len() > MOST_IN_DETAIL } else { is_crowded };
        for particle in particles {
            let (at, radius) = (camera.place(particle.position), particle.size * camera.zoom());
            if are_dots {
                let color = if is_giant { FUCHSIA } else { color_of(particle.color) };
                // The sprite's rim is soft, and a dot under a pixel wide would flicker.
                dots.square(at, (1.2 * radius).max(1.0), color);
            } else {
                body(canvas, at, radius, particle, is_giant);
            }
        }
        std::mem::take(&mut dots).paint(canvas, Sprite::Round);
    }
}

fn lines(
    canvas: &mut Canvas,
    state: &State,
    context: &Context<Scene>,
    seen: &[(usize, &Particle)],
) {
    let (camera, world, mut quads) = (&state.camera, &state.engine.world, Quads::default());
    let (width, is_crowded) = ((1.4 * camera.zoom()).clamp(1.0, 3.0), seen.len() > MOST_IN_DETAIL);
    context.cast.call(|answer: &WorldRules| {
        let ends =
            seen.iter().filter(|_| state.engine.usable.world.is_some()).flat_map(|&(id, own)| {
                (answer.lines)(world, id, &*state.engine.mesh)
                    .into_iter()
                    .map(move |other| (own, &world.particles[other]))
            });
        for (drawn, (own, other)) in ends.take(MOST_LINES).enumerate() {
            let is_passing = !own.is_adult() && !own.is_scout;
            let strength = if is_passing {
                0.35 * (own.youth as f32 * world.rules.dt / FADE_SECONDS).min(1.0)
            } else {
                0.8
            };
            let (from, to) = (camera.place(own.position), camera.place(other.position));
            if is_crowded || drawn > 4 * MOST_IN_DETAIL {
                quads.line(from, to, width, color_of(own.color).with_alpha(0.6 * strength));
            } else {
                canvas.line(from, to, width, color_of(own.color).with_alpha(strength));
            }
        }
    });
    quads.paint(canvas, Sprite::Square);
}

fn ripples(canvas: &mut Canvas, state: &State, context: &Context<Scene>) {
    for (time, burst) in state.history.recent_bursts.iter().rev().take(MOST_IN_DETAIL) {
        let share = (context.elapsed - *time).as_secs_f32() / RIPPLE_SECONDS;
        let (at, radius) = (
            state.camera.place(burst.position),
            (burst.size + 110.0 * share) * state.camera.zoom(),
        );
        let color = if burst.was_too_large { FUCHSIA } else { color_of(burst.color) };
        canvas.disc(at, radius, color.with_alpha(0.18 * (1.0 - share).powi(2)));
        let width = (3.0 * state.camera.zoom()).max(1.0);
        canvas.ring(at, radius, width, color.with_alpha(0.9 * (1.0 - share)));
    }
}

/// A newborn is hollow, an adult is filled, and a giant has spikes.
pub fn body(canvas: &mut Canvas, at: Vec2, radius: f32, particle: &Particle, is_giant: bool) {
    let color = color_of(particle.color);
    if is_giant {
        for spike in 0..10 {
            let out = Vec2::from_angle(TAU * spike as f32 / 10.0) * radius;
            let (base, side) = (at + out * 0.74, out.perp() * 0.27);
            canvas.triangle([base + side, base - side, at + out * 1.25], FUCHSIA);
        }
        canvas.disc(at, radius * 0.85, FUCHSIA);
        canvas.disc(at, radius * 0.5, color);
        mark(canvas, at, radius * 0.5, particle.color, NIGHT);
    } else if particle.is_adult() {
        canvas.disc(at, radius, color);
        mark(canvas, at, radius, particle.color, NIGHT);
    } else {
        canvas.ring(at, radius * 0.85, radius * 0.3, color);
        mark(canvas, at, radius * 0.7, particle.color, color);
    }
}

/// Each colour has a sign of its own, which shows once there is room for it.
fn mark(canvas: &mut Canvas, at: Vec2, radius: f32, sign: u8, color: Color) {
    if radius < 5.0 {
        return;
    }
    let (arm, width, color) = (0.42 * radius, 0.17 * radius, color.with_alpha(0.7));
    let mut bars = |ways: &[Vec2]| {
        ways.iter().for_each(|&way| canvas.line(at - way * arm, at + way * arm, width, color))
    };
    match sign {
        0 => bars(&[Vec2::X]),
        1 => bars(&[Vec2::Y]),
        2 => bars(&[vec2(0.7, -0.7)]),
        3 => canvas.disc(at, 0.55 * arm, color),
        4 => bars(&[vec2(0.7, 0.7)]),
        _ => canvas.triangle(
            [vec2(0.0, -1.1), vec2(1.0, 0.7), vec2(-1.0, 0.7)].map(|corner| at + corner * arm),
            color,
        ),
    }
}
