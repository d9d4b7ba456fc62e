//! `cargo xtask bench meshes` and `threads`: a step's upkeep, and everybody's nearest.

use particle_model::Vec2;
use particle_sketch::{Cast, Contender, Hash};

use super::{
    crowd::Crowd,
    kit::Kit,
    lane::Lane,
    scene::{Method, Scene},
};

/// Brute force makes about this many tests a round. It has no upkeep, so the searches of a sample
/// give its time for each particle.
const BRUTE_TESTS: usize = 10_000_000;

/// The moving particles that every contender has a copy of.
pub struct Course {
    pub scene: Scene,
    pub crowd: Crowd,
}

impl Course {
    pub fn new(count: usize) -> Self {
        let scene = Scene::with_count(count);
        Self { crowd: Crowd::new(&scene, 1), scene }
    }

    pub fn step(&mut self) {
        self.crowd.step(&self.scene);
    }

    fn sample(&self) -> usize {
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

struct Runner {
    name: &'static str,
    kit: Kit,
    course: Course,
    lane: Lane,
    tick: u64,
}

pub fn contenders(benchmark: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
    let kit = Kit::of(cast);
    let runner = |(name, method, threads): (_, _, Option<usize>)| {
        let course = Course::new(count);
        let mut lane = Lane::new(method, &course.scene, &course.crowd.positions);
        (lane.most_searches, lane.threads) = (course.sample(), threads);
        let can_run = kit.has(method) && (threads.is_none() || kit.threads.is_some());
        can_run.then(|| Box::new(Runner { name, kit, course, lane, tick: 0 }) as Box<dyn Contender>)
    };
    if benchmark == "threads" {
        let rows = Scene::with_count(count).grid().rows();
        let ways = [
            ("one-core", Method::Cells, None),
            ("beside", Method::Thread, None),
            ("two-cores", Method::Cells, Some(2)),
            ("row-each", Method::Cells, Some(rows)),
        ];
        return ways.into_iter().filter_map(runner).collect();
    }
    let ours = Method::ALL.into_iter().filter_map(|(name, method)| runner((name, method, None)));
    #[cfg(feature = "bench")]
    let ours = ours.chain(super::peers::all(count));
    ours.collect()
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        self.name
    }

    fn sections(&self) -> &'static [&'static str] {
        match (self.lane.method, self.lane.threads) {
            (Method::Brute, _) => &["pairs"],
            (Method::Cells, None) => &["cells", "nearest"],
            (Method::Cells, Some(_)) => &["cells", "nearest", "thread"],
            (Method::Sliced, _) => &["nearest", "slices"],
            (Method::Thread, _) => &["cells", "nearest", "slices", "thread"],
        }
    }

    fn prepare(&mut self) {
        self.course.step();
        self.tick += 1;
    }

    fn round(&mut self) -> u64 {
        let Course { scene, crowd } = &self.course;
        if let Err(panic) = self.lane.step(&self.kit, scene, &crowd.positions, self.tick) {
            panic!("the mesh's thread panicked: {panic}");
        }
        (if self.lane.method == Method::Brute { self.course.sample() } else { scene.count }) as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        let nearest = self.lane.finds().into_iter().map(|found| Some(found?.id));
        let mut fingerprints = self.course.fingerprints(nearest);
        fingerprints.truncate(if self.lane.method == Method::Brute { 1 } else { 2 });
        fingerprints
    }
}
