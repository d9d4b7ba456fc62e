//! Fast particles, fired at thin ground that has a valley. Those that get under it turn red.

use particle_draw::{Canvas, Color};
use particle_model::{Body, Vec2, vec2};
use particle_sketch::{MUTED, Random, SKY, View};

use crate::{
    sketch::{
        atlas::Picture,
        demo::{
            Births, Cadence, Demo, GOLD, Gauge, Numbers, PANEL, World, limit, particle, time_of,
        },
        naive::covering,
        painter::{Painter, light},
        terrain::Terrain,
    },
    types::Particle,
};

const TERRAIN: Terrain = Terrain(&[
    vec2(0.0, 215.0),
    vec2(120.0, 240.0),
    vec2(235.0, 360.0),
    vec2(330.0, 245.0),
    vec2(400.0, 215.0),
    vec2(460.0, 110.0),
]);
const NOZZLE: Vec2 = vec2(50.0, 44.0);
const GRAVITY: Vec2 = vec2(0.0, 700.0);
const LIFE: f32 = 3.5;
const LOST: Color = Color::hex(0xFF5C6C);

pub struct Valley {
    random: Random,
    cadence: Cadence,
    births: Births,
    aim: Vec2,
    particles: Vec<Particle>,
}

fn is_under(particle: &Particle) -> bool {
    let Vec2 { x, y } = particle.body.position;
    y > TERRAIN.level(x.clamp(0.0, PANEL.x)) + 1.0
}

impl Valley {
    pub fn new(random: Random) -> Self {
        Self {
            random,
            cadence: Cadence::default(),
            births: Births::default(),
            aim: Vec2::X,
            particles: Vec::new(),
        }
    }
}

impl Demo for Valley {
    fn step(&mut self, world: &World<'_>) {
        let (scene, dt) = (&world.scene.ground, world.dt);
        let falling = |&Particle { body, .. }: &Particle| Body {
            velocity: body.velocity + GRAVITY * dt,
            ..body
        };
        let bodies: Vec<_> = self.particles.iter().map(falling).collect();
        let moved =
            world.methods.sweep(&bodies, &Vec::from_iter(TERRAIN.segments()), scene.surface, dt);
        for (one, (body, is_hit)) in self.particles.iter_mut().zip(moved) {
            one.body = Body { age: body.age + dt, ..body };
            one.has_landed |= is_hit;
        }
        // One that is under the ground stays, for the gauge. One that flies past its end is no fault.
        let is_beside = |one: &Particle| !(0.0..=PANEL.x).contains(&one.body.position.x);
        self.particles
            .retain(|one| time_of(one) < 1.0 && (!is_beside(one) || one.body.position.y > PANEL.y));

        self.aim = (world.pointer.unwrap_or(vec2(250.0, 215.0)) - NOZZLE).normalize_or(Vec2::X);
        for _ in 0..self.cadence.births(scene.rate, dt) {
            let way = self.aim.rotate(Vec2::from_angle(self.random.between(-0.3, 0.3)));
            let velocity = way * scene.launch * self.random.between(0.8, 1.2);
            self.particles.push(self.births.number(particle(
                0,
                Body::new(NOZZLE, velocity),
                LIFE,
                3.6,
            )));
        }
        limit(&mut self.particles, 2000);
    }

    fn draw(&self, _: &World<'_>, _: View, canvas: &mut Canvas) {
        TERRAIN.fill(canvas, PANEL.y, Color::hex(0x0D1322));
        TERRAIN.outline(canvas, 2.5, MUTED);
        let mut painter = Painter::new(PANEL);
        for one in &self.particles {
            let Body { position, velocity, age } = one.body;
            let color = match (is_under(one), one.has_landed) {
                (true, _) => LOST,
                (false, true) => GOLD,
                (false, false) => SKY,
            };
            let opacity = (2.0 * (one.life - age)).min(1.0);
            let tail = position - velocity * age.min(0.025);
            painter.line(tail, position, 2.5, light(color.with_alpha(0.6 * opacity)));
            painter.square(Picture::Dot, position, one.size, covering(color.with_alpha(opacity)));
        }
        painter.paint(canvas);
        canvas.line(NOZZLE - self.aim * 22.0, NOZZLE, 14.0, MUTED);
    }

    fn numbers(&self, _: &World<'_>) -> Vec<Numbers> {
        // The comparison sees through `alpha` whether `sweep` has ever reported a hit.
        let landed = |one: &Particle| [0.0, 0.0, 0.0, one.has_landed.into()];
        self.particles
            .iter()
            .map(|one| Numbers { color: landed(one), ..Numbers::of_numbered(one) })
            .collect()
    }

    fn gauge(&self, _: &World<'_>) -> Option<Gauge> {
        let under = self.particles.iter().filter(|one| is_under(one)).count();
        Some(Gauge::percent("fell through", under, self.particles.len()))
    }

    fn head_start(&self) -> f32 {
        3.0
    }
}
