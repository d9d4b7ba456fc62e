//! The moving particles that every contender has a copy of.

use particle_model::Vec2;
use particle_sketch::Hash;

use crate::sketch::{crowd::Crowd, scene::Scene};

/// Brute force makes about this many tests a round. It has no upkeep, so the searches of a sample
/// give its time for each particle.
const BRUTE_TESTS: usize = 10_000_000;

pub struct Workload {
    pub scene: Scene,
    pub crowd: Crowd,
}

impl Workload {
    pub fn new(count: usize) -> Self {
        let scene = Scene::with_count(count);
        Self { crowd: Crowd::new(&scene, 1), scene }
    }

    pub fn step(&mut self) {
        self.crowd.step(&self.scene);
    }

    pub fn sample(&self) -> usize {
        (BRUTE_TESTS / self.scene.count).min(self.scene.count)
    }

    /// Of the sample, and of all. They hash distances, because the libraries break ties their own way.
    pub fn fingerprints(&self, nearest: impl Iterator<Item = Option<usize>>) -> Vec<u64> {
        let (positions, mut hash, mut of_sample): (&[Vec2], _, _) =
            (&self.crowd.positions, Hash::default(), 0);
        for (id, other) in nearest.enumerate() {
            let distance =
                other.map_or(-1.0, |other| positions[id].distance_squared(positions[other]));
            hash.add_bytes(distance.to_le_bytes());
            if id < self.sample() {
                of_sample = hash.0;
            }
        }
        vec![of_sample, hash.0]
    }
}
