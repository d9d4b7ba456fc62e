//! All sections together: a rocket that follows the pointer, with exhaust and explosions.

mod scenery;
mod styles;

use std::{cell::RefCell, collections::HashSet, f32::consts::PI};

use particle_draw::Canvas;
use particle_model::{Body, Vec2, exp, vec2};
use particle_sketch::{Random, View};

use crate::{
    sketch::{
        demo::{Demo, Gauge, Numbers, PAGE, World, particle},
        methods::Area,
        style::Sprites,
    },
    types::{Emitter, Particle, Surface},
};
use scenery::{HILLS, TAIL};
use styles::{FIRE, FLASH, RULES, SMOKE, SPARK, STYLES, WAVE};

const SURFACE: Surface = Surface { restitution: 0.45, friction: 0.25, rest_speed: 40.0 };
const TOP_SPEED: f32 = 900.0;
/// Until the first click, there are explosions at these points in turn.
const SHOW: [Vec2; 3] = [vec2(720.0, 370.0), vec2(230.0, 350.0), vec2(500.0, 400.0)];
const SECONDS_BETWEEN_EXPLOSIONS: f32 = 3.0;

pub struct Flight {
    random: RefCell<Random>,
    seconds: f32,
    rocket: Particle,
    nozzle: Emitter,
    particles: Vec<Particle>,
    /// The number of explosions of the show so far. `None` after a click.
    shown: Option<usize>,
    dropped: usize,
}

/// Where it flies while nobody steers.
fn tour(seconds: f32) -> Vec2 {
    let angle = 0.9 * seconds - 2.6;
    vec2(480.0 + 300.0 * angle.sin(), 270.0 - 90.0 * (2.0 * angle).sin())
}

/// It leans into its motion, and stands upright when it hovers.
fn heading(rocket: &Particle) -> Vec2 {
    (rocket.body.velocity - Vec2::Y * 110.0).normalize_or(Vec2::NEG_Y)
}

fn above_ground(point: Vec2, height: f32) -> Vec2 {
    point.with_y(point.y.min(HILLS.level(point.x) - height))
}

impl Flight {
    pub fn new(random: Random) -> Self {
        let rocket = Particle {
            body: Body::new(tour(0.0), Vec2::ZERO),
            previous: tour(0.0),
            ..Particle::default()
        };
        let tail = tour(0.0) + Vec2::Y * TAIL;
        let nozzle = Emitter { position: tail, previous: tail, inherit: 0.3, ..Emitter::default() };
        let (seconds, particles, dropped) = Default::default();
        Self {
            random: RefCell::new(random),
            seconds,
            rocket,
            nozzle,
            particles,
            shown: Some(0),
            dropped,
        }
    }

    fn fly(&mut self, world: &World<'_>) {
        let target = above_ground(world.pointer.unwrap_or(tour(self.seconds)), 60.0);
        let Body { position, velocity, .. } = self.rocket.body;
        let wanted = ((target - position) * 3.5).clamp_length_max(TOP_SPEED);
        let velocity = wanted.lerp(velocity, exp(-7.0 * world.dt));
        let next = (position + velocity * world.dt).clamp(Vec2::ZERO, PAGE);
        self.rocket.body = Body::new(above_ground(next, 1.6 * TAIL), velocity);
        self.rocket.previous = position;
    }

    /// Returns a test of whether a particle has hit the ground in this step.
    fn move_particles(&mut self, world: &World<'_>) -> impl Fn(&mut Particle) -> bool + use<> {
        let starts: Vec<_> = self.particles.iter().map(|one| one.body.position).collect();
        world.methods.advance(
            &mut self.particles,
            |kind| STYLES[kind % STYLES.len()].forces,
            world.dt,
        );
        // The same move is made again, with the new velocity, and this time the ground is in the way.
        let again =
            self.particles.iter().zip(starts).map(|(one, position)| Body { position, ..one.body });
        let ground = Vec::from_iter(HILLS.segments());
        let moved = world.methods.sweep(&Vec::from_iter(again), &ground, SURFACE, world.dt);
        let place = |body: Body| body.position.to_array().map(f32::to_bits);
        let mut hits = HashSet::new();
        for (one, (body, is_hit)) in self.particles.iter_mut().zip(moved) {
            one.body = Body { age: one.body.age, ..body };
            hits.extend(is_hit.then_some(place(body)));
        }
        move |one| hits.contains(&place(one.body))
    }

    fn chain(&mut self, world: &World<'_>) {
        let has_hit = self.move_particles(world);
        let events = world.methods.step(&mut self.particles, &has_hit);
        let cinder = |parent: &Particle, kind| {
            let random = &mut self.random.borrow_mut();
            let velocity = random.heading() * 50.0 - Vec2::Y * random.between(40.0, 120.0);
            let newborn = particle(
                kind,
                Body::new(parent.body.position, velocity),
                random.between(0.4, 0.8),
                5.5,
            );
            Particle { previous: parent.body.position, angle: random.between(-PI, PI), ..newborn }
        };
        let budget = world.scene.rocket.budget;
        let dropped = world.methods.emit(&mut self.particles, &events, &RULES, budget, &cinder);
        self.dropped = self.dropped.saturating_add(dropped);
    }

    fn points(&mut self, world: &World<'_>, area: Area, count: usize) -> Vec<Vec2> {
        let random = self.random.get_mut();
        let samples: Vec<_> = (0..count).map(|_| [random.unit(), random.unit()]).collect();
        world.methods.points(area, &samples)
    }

    /// A newborn whose life and size are near the given ones.
    fn varied(&mut self, kind: usize, body: Body, life: f32, size: f32) -> Particle {
        let random = self.random.get_mut();
        let newborn =
            particle(kind, body, life * random.between(0.6, 1.4), size * random.between(0.8, 1.2));
        Particle { angle: random.between(-PI, PI), ..newborn }
    }

    fn add(&mut self, world: &World<'_>, mut newborns: Vec<Particle>) {
        let room = world.scene.rocket.budget.saturating_sub(self.particles.len());
        self.dropped = self.dropped.saturating_add(newborns.len().saturating_sub(room));
        newborns.truncate(room);
        world.methods.place(&mut newborns);
        self.particles.append(&mut newborns);
    }

    fn exhaust(&mut self, world: &World<'_>) {
        let (methods, back) = (world.methods, -heading(&self.rocket));
        self.nozzle.rate = world.scene.rocket.rate;
        methods.move_to(&mut self.nozzle, self.rocket.body.position + back * TAIL, false);
        let times = methods.birth_times(&mut self.nozzle, world.dt);
        let cone = Area::Cone { radius: 140.0, direction: back.to_angle(), half_angle: 0.5 };
        let launches =
            self.points(world, cone, times.len()).into_iter().map(|extra| back * 240.0 + extra);
        let births: Vec<_> = times.into_iter().zip(launches).collect();
        let bodies = methods.newborns(&self.nozzle, &births, STYLES[FIRE].forces, world.dt);
        let newborns = bodies.into_iter().map(|body| match self.random.get_mut().unit() {
            ..0.03 => self.varied(SPARK, body, 1.4, 2.4),
            ..0.25 => self.varied(SMOKE, body, 1.7, 19.0),
            _ => self.varied(FIRE, body, 0.33, 14.0),
        });
        let newborns = newborns.collect();
        self.add(world, newborns);
    }

    fn explode(&mut self, world: &World<'_>, point: Vec2) {
        let point = above_ground(point, 12.0);
        let still = Body::new(point, Vec2::ZERO);
        let mut newborns =
            vec![particle(FLASH, still, 0.7, 220.0), particle(WAVE, still, 0.6, 210.0)];
        // Each area is one of velocities.
        for (kind, area, count, life, size) in [
            (FIRE, Area::Bell { deviation: 150.0 }, 44, 0.8, 38.0),
            (SMOKE, Area::Disc { radius: 330.0 }, 26, 2.2, 40.0),
            (SPARK, Area::Ring { inner: 200.0, outer: 600.0 }, world.scene.rocket.sparks, 1.9, 2.6),
        ] {
            for velocity in self.points(world, area, count) {
                newborns.push(self.varied(kind, Body::new(point, velocity), life, size));
            }
        }
        self.add(world, newborns);
    }
}

impl Demo for Flight {
    fn step(&mut self, world: &World<'_>) {
        self.seconds += world.dt;
        self.fly(world);
        self.chain(world);
        self.exhaust(world);
        let is_due =
            |&shown: &usize| self.seconds > 2.0 + shown as f32 * SECONDS_BETWEEN_EXPLOSIONS;
        if let Some(shown) = self.shown.filter(is_due) {
            self.explode(world, SHOW[shown % SHOW.len()]);
            self.shown = Some(shown + 1);
        }
    }

    fn click(&mut self, world: &World<'_>, point: Vec2) {
        self.shown = None;
        self.explode(world, point);
    }

    fn origin(&self) -> Option<Vec2> {
        Some(self.rocket.body.position)
    }

    fn draw(&self, world: &World<'_>, view: View, canvas: &mut Canvas) {
        let fraction = world.fraction(view);
        let mut particles = self.particles.clone();
        for (one, point) in particles.iter_mut().zip(world.methods.shown(&self.particles, fraction))
        {
            one.body.position = point;
        }
        scenery::landscape(canvas);
        Sprites::new(world.methods, &particles, &STYLES).paint(canvas, PAGE);
        scenery::rocket(
            canvas,
            world.methods.shown(&[self.rocket], fraction)[0],
            heading(&self.rocket),
        );
    }

    fn numbers(&self, _: &World<'_>) -> Vec<Numbers> {
        self.particles.iter().map(Numbers::of).collect()
    }

    fn gauge(&self, _: &World<'_>) -> Option<Gauge> {
        Some(Gauge { what: "dropped", value: self.dropped as f32, unit: "" })
    }

    fn head_start(&self) -> f32 {
        2.35
    }
}
