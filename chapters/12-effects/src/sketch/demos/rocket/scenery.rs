//! The sky, the hills and the rocket itself.

use particle_draw::{Canvas, Color, Image};
use particle_model::{Vec2, vec2};
use particle_sketch::{INK, NIGHT, Random, SKY};

use crate::sketch::{demo::PAGE, terrain::Terrain};

/// It reaches beyond the page, so that no spark in sight goes around an end.
pub const HILLS: Terrain = Terrain(&[
    vec2(-600.0, 440.0),
    vec2(0.0, 440.0),
    vec2(150.0, 470.0),
    vec2(300.0, 545.0),
    vec2(440.0, 500.0),
    vec2(560.0, 510.0),
    vec2(690.0, 560.0),
    vec2(820.0, 465.0),
    vec2(960.0, 430.0),
    vec2(1560.0, 430.0),
]);
/// From the rocket's middle to its nozzle, in pixels.
pub const TAIL: f32 = 26.0;

pub fn landscape(canvas: &mut Canvas) {
    let sky = [NIGHT, Color::hex(0x0D1428), Color::hex(0x1C2646)];
    canvas.image(Vec2::ZERO, PAGE, Image::from_fn(1, 3, |row| sky[row]).smoothed());
    let mut random = Random::new(12);
    for _ in 0..70 {
        let star = vec2(random.unit(), 0.7 * random.unit()) * PAGE;
        canvas.disc(star, random.between(0.7, 1.3), INK.with_alpha(random.between(0.15, 0.6)));
    }
    HILLS.fill(canvas, PAGE.y, Color::hex(0x0A0F1A));
    HILLS.outline(canvas, 2.5, Color::hex(0x66789E));
}

/// `heading` has the length 1.
pub fn rocket(canvas: &mut Canvas, middle: Vec2, heading: Vec2) {
    const RED: Color = Color::hex(0xF0545C);
    let at = |along: f32, across: f32| middle + heading.rotate(vec2(along, across));
    for side in [-1.0, 1.0] {
        canvas.triangle([at(-4.0, 6.0 * side), at(-28.0, 17.0 * side), at(-20.0, 3.0 * side)], RED);
    }
    canvas.line(at(-14.0, 0.0), at(11.0, 0.0), 17.0, INK);
    canvas.triangle([at(34.0, 0.0), at(13.0, 8.7), at(13.0, -8.7)], RED);
    canvas.disc(at(2.0, 0.0), 5.2, Color::hex(0x24304C));
    canvas.disc(at(2.0, 0.0), 3.6, SKY);
}
