//! Particles that drift in straight lines, and bounce off the world's edge.

use particle_model::{Body, Vec2, Walls, bounce, vec2};
use particle_sketch::Random;

use super::scene::Scene;

pub struct Crowd {
    pub positions: Vec<Vec2>,
    /// Each velocity as a share of the top speed.
    paces: Vec<Vec2>,
}

impl Crowd {
    pub fn new(scene: &Scene, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let particle = |_| {
            let position = (vec2(random.unit(), random.unit()) * 2.0 - 1.0) * scene.half_side();
            // A little under 1, so that rounding never takes a particle over the top speed.
            (position, random.heading() * (0.2 + 0.79 * random.unit()))
        };
        let (positions, paces) = (0..scene.count).map(particle).unzip();
        Self { positions, paces }
    }

    pub fn step(&mut self, scene: &Scene) {
        let (half, stride) = (Vec2::splat(scene.half_side()), scene.top_speed * scene.limits.dt());
        for (position, pace) in self.positions.iter_mut().zip(&mut self.paces) {
            let mut body = Body::new(*position + *pace * stride, *pace);
            bounce(&mut body, Walls { min: -half, max: half }, 1.0);
            (*position, *pace) = (body.position, body.velocity);
        }
    }
}
