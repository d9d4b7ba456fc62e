//! The built-in textures, which are calculated.

use std::f32::consts::TAU;

use particle_model::{Vec2, exp, vec2};

use super::sprite::Cell;
use crate::{data::effect::Texture, noise::billows};

const SIDE: u16 = 64;
const FLIPBOOK: u16 = 16;
pub const SIZE: [u16; 2] = [SIDE * FLIPBOOK, SIDE * 4];

/// Gives brightness and opacity, for a point from -1 to 1 and a flipbook's time from 0 to 1.
type Paint = fn(Vec2, f32) -> (f32, f32);

/// Each with its first cell, and its number of cells.
const ALL: [(Texture, u16, u16, Paint); 9] = [
    (Texture::Soft, 0, 1, |at, _| (1.0, squared(1.0 - at.length_squared()) * exp(-at.length()))),
    (Texture::Dot, 1, 1, |at, _| (1.0, ramp(at.length(), 1.0, 0.75))),
    (Texture::Spark, 2, 1, |at, _| (1.0, ramp(at.length(), 1.0, 0.2))),
    (Texture::Star, 3, 1, star),
    (Texture::Ring, 4, 1, ring),
    (Texture::Square, 5, 1, |_, _| (1.0, 1.0)),
    (Texture::Flame, FLIPBOOK, FLIPBOOK, flame),
    (Texture::Smoke, 2 * FLIPBOOK, FLIPBOOK, smoke),
    (Texture::Paper, 3 * FLIPBOOK, FLIPBOOK, paper),
];

fn squared(value: f32) -> f32 {
    value.max(0.0) * value.max(0.0)
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
fn ramp(value: f32, from: f32, to: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn star(at: Vec2, _: f32) -> (f32, f32) {
    let ray =
        |along: f32, across: f32| ramp(across.abs(), 0.2 * squared(1.0 - along.abs()) + 0.03, 0.0);
    let rays = ray(at.x, at.y).max(ray(at.y, at.x)) * ramp(at.length(), 1.0, 0.5);
    (1.0, rays + 0.7 * squared(1.0 - at.length() * 1.6))
}

fn ring(at: Vec2, _: f32) -> (f32, f32) {
    let inside = ramp(at.length(), 0.3, 0.9);
    (1.0, ramp(at.length(), 1.0, 0.9) * inside * inside * inside * inside)
}

fn flame(at: Vec2, time: f32) -> (f32, f32) {
    let flow = at * vec2(2.2, 1.3) + vec2(5.0, 2.0 * time);
    let bent = vec2(at.x * (1.25 - 0.45 * at.y) + 0.3 * billows(flow + 31.0) * (0.6 - at.y), at.y);
    let heat = 1.0 - bent.length() + (0.25 + 0.35 * time) * billows(flow);
    (1.0, ramp(heat, 0.05 + 0.3 * time, 0.6 + 0.2 * time) * ramp(at.length(), 1.0, 0.7))
}

fn smoke(at: Vec2, time: f32) -> (f32, f32) {
    let flow = at * (2.4 - 0.6 * time) + vec2(11.0, 0.5 * time);
    let (lumps, light) = (billows(flow), billows(flow) - billows(flow + vec2(-0.15, -0.2)));
    let density = 1.0 - at.length() + (0.25 + 0.2 * time) * lumps;
    let opacity = ramp(density, 0.05, 0.55 + 0.35 * time) * ramp(at.length(), 1.0, 0.75);
    (0.84 + 0.35 * light + 0.08 * lumps, opacity)
}

fn paper(at: Vec2, time: f32) -> (f32, f32) {
    let turn = Vec2::from_angle(time * TAU);
    let (half_height, x) = (0.08 + 0.5 * turn.x.abs(), at.x + 0.25 * turn.y * at.y);
    let opacity = ramp(x.abs(), 0.88, 0.76) * ramp(at.y.abs(), half_height + 0.1, half_height);
    (0.82 + 0.18 * turn.x, opacity)
}

fn corner(index: u16) -> [u16; 2] {
    [index % FLIPBOOK * SIDE, index / FLIPBOOK * SIDE]
}

/// Empty for a texture that is not built in. Each leaves out a border, from which filtering reads.
pub fn cells(texture: &Texture) -> Vec<Cell> {
    let own = ALL.iter().filter(|one| one.0 == *texture).flat_map(|one| one.1..one.1 + one.2);
    own.map(corner).map(|[x, y]| [x + 1, y + 1, SIDE - 2, SIDE - 2]).collect()
}

/// Premultiplied, row by row.
pub fn pixels() -> Vec<[u8; 4]> {
    let [width, height] = SIZE.map(usize::from);
    let mut pixels = vec![[0; 4]; width * height];
    for (_, first, count, paint) in ALL {
        for frame in 0..count {
            let [left, top] = corner(first + frame);
            for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
                let at = (vec2(x.into(), y.into()) - 0.5) * 2.0 / f32::from(SIDE - 2) - 1.0;
                let (brightness, opacity) = paint(at, f32::from(frame) / f32::from(count));
                let alpha = opacity.clamp(0.0, 1.0) * 255.0;
                let grey = (brightness.clamp(0.0, 1.0) * alpha + 0.5) as u8;
                pixels[usize::from(top + y) * width + usize::from(left + x)] =
                    [grey, grey, grey, (alpha + 0.5) as u8];
            }
        }
    }
    pixels
}
