//! What the simulations of all modes have in common.

use std::cell::Cell;

use particle_draw::{Canvas, Color};
use particle_model::{Body, Clock, Forces, Vec2, vec2};
use particle_sketch::View;

use super::{methods::Methods, scene::Scene};
use crate::types::Particle;

pub const PAGE: Vec2 = vec2(960.0, 600.0);
/// The size of each side, in a mode that has two.
pub const PANEL: Vec2 = vec2(460.0, 460.0);
pub const GOLD: Color = Color::hex(0xF7D774);
pub const EMBER: Color = Color::hex(0xFF8A5B);
pub const FAINT: Color = Color::hex(0x4B5B7C);

/// One simulation. Its (0, 0) is the top left of its own panel.
pub trait Demo {
    fn step(&mut self, world: &World<'_>);

    fn click(&mut self, _: &World<'_>, _point: Vec2) {}

    /// Where the thing is that the pointer moves, if there is one.
    fn origin(&self) -> Option<Vec2> {
        None
    }

    fn draw(&self, world: &World<'_>, view: View, canvas: &mut Canvas);

    /// The live particles.
    fn numbers(&self, world: &World<'_>) -> Vec<Numbers>;

    /// The number that tells the naive version from the finished one.
    fn gauge(&self, world: &World<'_>) -> Option<Gauge>;

    /// Seconds to play before the first frame, so that it has something to show.
    fn head_start(&self) -> f32;

    /// What is wrong with its input.
    fn note(&self) -> Option<String> {
        None
    }
}

/// What a simulation is given.
pub struct World<'a> {
    pub scene: &'a Scene,
    pub methods: &'a Methods,
    pub clock: Clock,
    pub dt: f32,
    /// In the panel. Both sides get the same point.
    pub pointer: Option<Vec2>,
}

impl World<'_> {
    /// How far between the last two steps the picture is.
    pub fn fraction(&self, view: View) -> f32 {
        // A pause drops the carried time. A still picture shows the latest step, as a table does.
        if view.still { 1.0 } else { self.methods.fraction(&self.clock) }
    }
}

/// It is shown as in "fell through: 12%".
pub struct Gauge {
    pub what: &'static str,
    pub value: f32,
    pub unit: &'static str,
}

impl Gauge {
    pub fn percent(what: &'static str, part: usize, whole: usize) -> Self {
        Self { what, value: 100.0 * part as f32 / whole.max(1) as f32, unit: "%" }
    }

    pub fn text(&self) -> String {
        format!("{}: {:.0}{}", self.what, self.value, self.unit)
    }
}

/// A particle, as `--trace` and `--compare` see it. What a mode does not calculate is 0.
#[derive(Clone, Copy, Default)]
pub struct Numbers {
    /// Its number from [`Births`]. Without one, its place in the list is its number.
    pub birth: Option<u64>,
    pub body: Body,
    pub size: f32,
    pub uv: Vec2,
    pub color: [f32; 4],
}

impl Numbers {
    pub const COLUMNS: &[&str] =
        &["x", "y", "vx", "vy", "age", "size", "u", "v", "red", "green", "blue", "alpha"];

    pub fn of(particle: &Particle) -> Self {
        Self { body: particle.body, size: particle.size, ..Self::default() }
    }

    /// For a particle that [`Births`] has numbered.
    pub fn of_numbered(particle: &Particle) -> Self {
        Self { birth: Some(particle.angle as u64), ..Self::of(particle) }
    }

    pub fn to_array(self) -> [f64; 12] {
        let Self {
            body: Body { position: at, velocity, age }, size, uv, color: [r, g, b, a], ..
        } = self;
        [at.x, at.y, velocity.x, velocity.y, age, size, uv.x, uv.y, r, g, b, a].map(f64::from)
    }
}

/// Numbers particles from 1, so that a comparison can follow each one while others die. The number
/// is kept in `angle`, so this is only for particles that never turn.
#[derive(Default)]
pub struct Births(Cell<u64>);

impl Births {
    pub fn number(&self, newborn: Particle) -> Particle {
        self.0.set(self.0.get() + 1);
        Particle { angle: self.0.get() as f32, ..newborn }
    }

    pub fn count(&self) -> u64 {
        self.0.get()
    }
}

/// Counts the births of a steady stream, as in section 2.4.
#[derive(Default)]
pub struct Cadence(f32);

impl Cadence {
    pub fn births(&mut self, rate: f32, dt: f32) -> usize {
        self.0 += rate * dt;
        let whole = self.0.floor();
        self.0 -= whole;
        whole as usize
    }
}

pub const fn forces(down: f32, drag_rate: f32) -> Forces {
    Forces { acceleration: vec2(0.0, down), drag_rate }
}

/// A newborn. Its `previous` is (0, 0), until something sets it.
pub fn particle(kind: usize, body: Body, life: f32, size: f32) -> Particle {
    Particle { body, life, size, kind, ..Particle::default() }
}

/// The fraction of its life that has passed.
pub fn time_of(particle: &Particle) -> f32 {
    particle.body.age / particle.life
}

pub fn remove_dead(particles: &mut Vec<Particle>) {
    particles.retain(|particle| time_of(particle) < 1.0);
}

/// Removes the oldest. With a wrong answer, particles may never die.
pub fn limit(particles: &mut Vec<Particle>, most: usize) {
    particles.drain(..particles.len().saturating_sub(most));
}
