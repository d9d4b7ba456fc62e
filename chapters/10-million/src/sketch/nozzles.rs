//! A spinning firework, which replaces each spark that dies.

use std::f32::consts::TAU;

use particle_model::{Vec2, exp, vec2};
use particle_sketch::Random;

use super::scene::Scene;
use crate::support::plain::Particle;

pub const HUB: Vec2 = vec2(630.0, 270.0);
const RADIUS: f32 = 14.0;

#[derive(Clone)]
pub struct Nozzles {
    pub hub: Vec2,
    pub born: u64,
    /// The share of a turn that it has made.
    turned: f32,
    random: Random,
}

impl Nozzles {
    pub fn new(seed: u64) -> Self {
        Self { hub: HUB, born: 0, turned: 0.0, random: Random::new(seed) }
    }

    pub fn turn(&mut self, scene: &Scene) {
        self.turned = (self.turned + scene.spin * scene.limits.dt()).fract();
    }

    fn between(&mut self, [least, most]: [f32; 2]) -> f32 {
        self.random.between(least, most)
    }

    /// The position and the velocity that drag and gravity have given a spark by `age`.
    fn flown(&self, scene: &Scene, out: Vec2, speed: f32, age: f32) -> (Vec2, Vec2) {
        // With no drag at all, the formula would be 0/0.
        let rate = scene.drag_rate.max(0.01);
        let (left, terminal) = (exp(-rate * age), scene.gravity / rate);
        let excess = out * speed - terminal;
        (
            self.hub + out * RADIUS + terminal * age + excess * (1.0 - left) / rate,
            terminal + excess * left,
        )
    }

    /// A point in the thick of one arm.
    pub fn midstream(&self, scene: &Scene) -> Vec2 {
        let age = 0.7 * scene.lifetime[0];
        let out = Vec2::from_angle(TAU * (self.turned - scene.spin * age));
        self.flown(scene, out, scene.speed[0].midpoint(scene.speed[1]), age).0
    }

    /// One that left its nozzle `age` seconds ago, and its serial.
    fn spark(&mut self, scene: &Scene, age: f32, lifetime: f32) -> (u32, Particle) {
        self.born += 1;
        let nozzle = (self.born % u64::from(scene.nozzles)) as f32 / scene.nozzles as f32;
        let angle = TAU * (self.turned - scene.spin * age + nozzle);
        let aside = scene.spread * (self.random.unit() - self.random.unit());
        let out = Vec2::from_angle(angle + aside);
        let speed = self.between(scene.speed);
        let (position, velocity) = self.flown(scene, out, speed, age);
        (
            self.born as u32,
            Particle::from_fields([position.x, position.y, velocity.x, velocity.y, age, lifetime]),
        )
    }

    /// Born at some moment of the last step, so that the steps leave no stripes.
    pub fn newborn(&mut self, scene: &Scene) -> (u32, Particle) {
        let lifetime = self.between(scene.lifetime);
        let age = self.between([0.0, scene.limits.dt().min(lifetime / 2.0)]);
        self.spark(scene, age, lifetime)
    }

    /// At any moment of its life, for a firework that seems to have been burning all along.
    pub fn at_any_age(&mut self, scene: &Scene) -> (u32, Particle) {
        // At any one time, long lives are met more often than short ones.
        let lifetime = self.between(scene.lifetime.map(|seconds| seconds * seconds)).sqrt();
        let age = self.between([0.0, lifetime]);
        self.spark(scene, age, lifetime)
    }
}
