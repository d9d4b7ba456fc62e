//! Fireworks whose sparks burst again, in rain that splashes. A bar shows how full the budget is.

use std::cell::RefCell;

use particle_draw::{Canvas, Color};
use particle_model::{Body, Forces, Vec2, step, vec2};
use particle_sketch::{INK, MUTED, Random, SKY, View};

use crate::{
    sketch::{
        atlas::Picture,
        demo::{
            Births, Cadence, Demo, EMBER, FAINT, GOLD, Gauge, Numbers, PANEL, World, forces,
            particle, time_of,
        },
        painter::{Painter, light},
    },
    types::{Event, Particle, Rule},
};

const ROCKET: usize = 0;
const SPARK: usize = 1;
const GLITTER: usize = 2;
const DROP: usize = 3;
const SPLASH: usize = 4;
const KINDS: [(Forces, Color); 5] = [
    (forces(300.0, 0.0), INK),
    (forces(70.0, 2.0), Color::hex(0xFF7AB8)),
    (forces(50.0, 2.5), GOLD),
    (forces(200.0, 0.0), Color::hex(0x4F8FC8)),
    (forces(600.0, 0.0), SKY),
];
const FLOOR: f32 = 436.0;
const ROCKETS_PER_SECOND: f32 = 1.6;
const ROCKET_LIFE: f32 = 1.0;
/// A drop lies on the floor for a few steps, and must splash only in the first.
const SOAKING: f32 = 0.25;

pub struct Fireworks {
    random: RefCell<Random>,
    rockets: Cadence,
    rain: Cadence,
    births: Births,
    particles: Vec<Particle>,
    dropped: usize,
}

/// Returns whether it hit the floor.
fn advance(particle: &mut Particle, dt: f32) -> bool {
    let body = &mut particle.body;
    step(body, KINDS[particle.kind % KINDS.len()].0, dt);
    let is_hit = body.position.y > FLOOR;
    if is_hit {
        (body.position.y, body.velocity) = (FLOOR, Vec2::ZERO);
        particle.life = particle.life.min(body.age + SOAKING);
    }
    is_hit
}

fn child(random: &mut Random, parent: &Particle, kind: usize) -> Particle {
    let (velocity, life, size) = match kind {
        SPARK => (random.heading() * random.between(220.0, 300.0), random.between(0.6, 0.75), 3.5),
        GLITTER => (random.heading() * random.between(30.0, 110.0), random.between(0.5, 1.0), 2.6),
        _ => (vec2(random.between(-70.0, 70.0), random.between(-170.0, -80.0)), 0.4, 2.2),
    };
    particle(kind, Body::new(parent.body.position, velocity), life, size)
}

impl Fireworks {
    pub fn new(random: Random) -> Self {
        let (rockets, rain, births, particles, dropped) = Default::default();
        Self { random: RefCell::new(random), rockets, rain, births, particles, dropped }
    }

    fn add(&mut self, world: &World<'_>, newborn: Particle) {
        match self.particles.len() < world.scene.chains.budget {
            true => self.particles.push(self.births.number(newborn)),
            false => self.dropped = self.dropped.saturating_add(1),
        }
    }

    /// A rocket that dies at `target`.
    fn launch(&mut self, world: &World<'_>, target: Vec2) {
        let start = vec2(target.x + self.random.get_mut().between(-60.0, 60.0), FLOOR);
        let velocity =
            (target - start) / ROCKET_LIFE - KINDS[ROCKET].0.acceleration * ROCKET_LIFE / 2.0;
        self.add(world, particle(ROCKET, Body::new(start, velocity), ROCKET_LIFE, 5.0));
    }

    fn meter(&self, budget: usize, view: View, canvas: &mut Canvas) {
        let (live, min, size) = (self.particles.len(), vec2(14.0, 14.0), vec2(PANEL.x - 28.0, 6.0));
        let full = (live as f32 / budget.max(1) as f32).min(1.0);
        canvas.rectangle(min, min + size, FAINT);
        canvas.rectangle(
            min,
            min + size * vec2(full, 1.0),
            if live < budget { SKY } else { EMBER },
        );
        canvas.text(
            min + vec2(0.0, 10.0),
            view.text(16.0),
            format!("live: {live} of {budget}"),
            MUTED,
        );
    }
}

impl Demo for Fireworks {
    fn step(&mut self, world: &World<'_>) {
        let (scene, methods, dt) = (&world.scene.chains, world.methods, world.dt);
        let rules = [
            Rule { parent: ROCKET, on: Event::Died, child: SPARK, count: scene.sparks },
            Rule { parent: ROCKET, on: Event::Died, child: GLITTER, count: scene.glitter },
            Rule { parent: SPARK, on: Event::Died, child: GLITTER, count: scene.glitter },
            Rule { parent: DROP, on: Event::Landed, child: SPLASH, count: scene.splash },
        ];
        let events = methods.step(&mut self.particles, &|one| advance(one, dt));
        let child = |parent: &Particle, kind| {
            self.births.number(child(&mut self.random.borrow_mut(), parent, kind))
        };
        let dropped = methods.emit(&mut self.particles, &events, &rules, scene.budget, &child);
        self.dropped = self.dropped.saturating_add(dropped);

        for _ in 0..self.rockets.births(ROCKETS_PER_SECOND, dt) {
            let random = self.random.get_mut();
            let target = vec2(random.between(100.0, 360.0), random.between(130.0, 230.0));
            self.launch(world, target);
        }
        for _ in 0..self.rain.births(scene.rain, dt) {
            let start = vec2(self.random.get_mut().between(0.0, PANEL.x + 40.0), 0.0);
            self.add(world, particle(DROP, Body::new(start, vec2(-50.0, 420.0)), 3.0, 1.6));
        }
    }

    fn click(&mut self, world: &World<'_>, point: Vec2) {
        self.launch(world, point);
    }

    fn draw(&self, world: &World<'_>, view: View, canvas: &mut Canvas) {
        canvas.rectangle(vec2(0.0, FLOOR), PANEL, Color::hex(0x1C2740));
        let mut painter = Painter::new(PANEL);
        for one in &self.particles {
            let Body { position, velocity, age } = one.body;
            let color = KINDS[one.kind % KINDS.len()].1;
            let color = light(match one.kind {
                GLITTER | SPLASH => color.with_alpha(2.0 * (1.0 - time_of(one))),
                _ => color,
            });
            let tail = if one.kind == ROCKET || one.kind == SPARK { 0.14 } else { 0.04 };
            painter.line(position - velocity * age.min(tail), position, one.size, color);
            if one.kind != DROP {
                painter.square(Picture::Dot, position, 0.7 * one.size, color);
            }
        }
        painter.paint(canvas);
        self.meter(world.scene.chains.budget, view, canvas);
    }

    fn numbers(&self, _: &World<'_>) -> Vec<Numbers> {
        self.particles.iter().map(Numbers::of_numbered).collect()
    }

    fn gauge(&self, _: &World<'_>) -> Option<Gauge> {
        Some(Gauge { what: "dropped", value: self.dropped as f32, unit: "" })
    }

    fn head_start(&self) -> f32 {
        4.0
    }
}
