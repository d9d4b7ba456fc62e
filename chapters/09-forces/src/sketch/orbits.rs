//! A planet on your step beside one on explicit Euler's, in a ring of dust that the pointer repels.

use std::collections::VecDeque;

use particle_draw::{Canvas, Color, Sprite, text_width};
use particle_model::{Body, Vec2, remember, vec2};
use particle_sketch::{Context, NIGHT, Quads, Random, SKY, View, panel};

use super::{
    demo::{Demo, EMBER, GOLD, PAGE},
    scene::{Mode, Scene},
};
use crate::{sections::attract::Attract, types::Attractor};

const SUN: Vec2 = vec2(PAGE.x / 2.0, PAGE.y / 2.0 + 14.0);
const PLANET_RADIUS: f32 = 90.0;
/// Euler's planet starts again beyond this.
const FURTHEST: f32 = 290.0;
const TRAIL: usize = 900;

pub struct Orbits {
    /// On the answer's step, and on explicit Euler's.
    planets: [(Body, VecDeque<Vec2>); 2],
    start: Body,
    dust: Vec<Body>,
    random: Random,
}

fn sun(context: &Context<Scene>) -> Attractor {
    Attractor {
        position: SUN,
        strength: context.scene.strength,
        softening: context.scene.softening,
    }
}

fn repeller(context: &Context<Scene>) -> Option<Attractor> {
    Some(Attractor {
        position: context.pointer?,
        strength: -0.1 * context.scene.strength,
        softening: 25.0,
    })
}

fn circling(sun: Attractor, out: Vec2) -> Body {
    let soft = out.extend(sun.softening).length();
    Body::new(SUN + out, out.perp() * (sun.strength / (soft * soft * soft)).sqrt())
}

fn grain(sun: Attractor, random: &mut Random) -> Body {
    let (middle, width) = [(140.0, 16.0), (190.0, 24.0), (190.0, 24.0), (245.0, 18.0)]
        [random.between(0.0, 4.0) as usize];
    let out = random.heading();
    circling(sun, out * (middle + width * (random.between(0.0, 1.0) - random.between(0.0, 1.0))))
}

impl Orbits {
    pub fn new(context: &Context<Scene>, mut random: Random) -> Self {
        let start = circling(sun(context), vec2(PLANET_RADIUS, 0.0));
        let dust = (0..context.scene.count(Mode::Attract))
            .map(|_| grain(sun(context), &mut random))
            .collect();
        Self { planets: [(); 2].map(|()| (start, VecDeque::new())), start, dust, random }
    }
}

impl Demo for Orbits {
    fn step(&mut self, context: &Context<Scene>) {
        let (sun, dt) = (sun(context), context.dt());
        let both: Vec<_> = [sun].into_iter().chain(repeller(context)).collect();
        let [(planet, _), (euler, _)] = &mut self.planets;
        context.cast.call(|answer: &Attract| {
            let pull = (answer.pull)(&[sun], euler.position);
            *euler = Body::new(euler.position + euler.velocity * dt, euler.velocity + pull * dt);
            (answer.step)(planet, &[sun], dt);
            self.dust.iter_mut().for_each(|grain| (answer.step)(grain, &both, dt));
        });
        if euler.position.distance(SUN) > FURTHEST {
            *euler = *planet;
        }
        for (body, trail) in &mut self.planets {
            remember(trail, body.position, TRAIL);
        }
        for lost in self.dust.iter_mut().filter(|grain| grain.position.distance(SUN) > PAGE.x) {
            *lost = grain(sun, &mut self.random);
        }
    }

    fn bodies(&self) -> Vec<Body> {
        self.planets.iter().map(|(body, _)| *body).chain(self.dust.iter().copied()).collect()
    }

    fn gauge(&self, context: &Context<Scene>) -> Option<(&'static str, f32)> {
        let energy =
            |body| context.cast.call(|answer: &Attract| (answer.energy)(body, &[sun(context)]));
        let (now, then) = (energy(&self.planets[0].0)?, energy(&self.start)?);
        let off = if now == then { 0.0 } else { (now / then - 1.0).abs() };
        Some(("your planet's energy error:", off))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context<Scene>, view: View) {
        let mut dust = Quads::default();
        for grain in &self.dust {
            let color = Color::hex(0xFFE2B8)
                .mix(Color::hex(0x8A92FF), (grain.position.distance(SUN) - 130.0) / 120.0);
            dust.square(grain.position, 1.3, color.with_alpha(0.55));
        }
        dust.paint(canvas, Sprite::Round);
        for (radius, opacity) in [(34.0, 0.06), (26.0, 0.1), (19.0, 0.2), (13.0, 1.0)] {
            canvas.disc(SUN, radius, GOLD.with_alpha(opacity));
        }
        for ((body, trail), (name, color)) in
            self.planets.iter().zip([("your step", SKY), ("explicit Euler", EMBER)]).rev()
        {
            let points: Vec<_> = trail.iter().rev().step_by(2).copied().collect();
            // A planet that has started again has a gap in its trail.
            let is_unbroken = |(_, pair): &(_, &[Vec2])| pair[0].distance(pair[1]) < PLANET_RADIUS;
            for (age, pair) in points.windows(2).enumerate().filter(is_unbroken) {
                let faded = color.mix(NIGHT, 1.8 * age as f32 / TRAIL as f32);
                canvas.line(pair[0], pair[1], 2.5, faded);
            }
            canvas.disc(body.position, 7.0, color);
            let text = view.text(15.0);
            let size = vec2(text_width(name, text) + 4.0, 1.4 * text);
            let label = body.position + vec2(12.0, if color == SKY { 4.0 } else { -5.0 - size.y });
            let label = label.min(PAGE - size).max(Vec2::ZERO);
            panel(canvas, label - vec2(4.0, 0.0), label + size);
            canvas.text(label, text, name, color);
        }
        repeller(context)
            .inspect(|repeller| canvas.ring(repeller.position, 12.0, 2.0, Color::WHITE));
    }

    fn head_start(&self) -> f32 {
        6.0
    }
}
