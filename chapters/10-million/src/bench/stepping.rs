//! Step and expire the firework's sparks. Replacing the dead is not measured.

use std::hint::black_box;

use particle_sketch::Contender;

use crate::{
    sketch::{
        nozzles::Nozzles,
        scene::{Method, Scene},
        store::{Store, Usable},
    },
    support::plain::Particle,
    types::{Columns, Motion},
};

/// A million columns fit a large cache, but it takes several steps to win it back from the structs.
const ROUNDS_TO_SETTLE: u128 = 6;

struct Runner {
    usable: Usable,
    scene: Scene,
    method: Method,
    nozzles: Nozzles,
    /// For `retain`, which here has no serials to carry: just chapter 3's 44 bytes.
    structs: Vec<Particle>,
    store: Store,
}

/// Reads and writes as much of the columns as a step does, with next to no sums, on one thread.
struct Memory(Columns);

pub fn contenders(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    let runner = |method| Runner::new(count, usable, method);
    let written =
        Method::ALL.into_iter().map(|(_, method)| method).filter(|&method| usable.has(method));
    let memory = Box::new(Memory(runner(Method::Columns).store.columns)) as _;
    written.map(|method| Box::new(runner(method)) as _).chain([memory]).collect()
}

/// For a benchmark that only steps. Its particles live forever, so no time goes into removing any.
pub fn cores_without_deaths(count: usize, usable: Usable) -> Box<dyn Contender> {
    let mut runner = Runner::new(count, usable, Method::Cores);
    runner.store.columns.lifetime.fill(f32::MAX);
    Box::new(runner)
}

impl Runner {
    fn new(count: usize, usable: Usable, method: Method) -> Self {
        let (scene, nozzles) = (Scene::with_count(count), Nozzles::new(1));
        let mut runner =
            Self { usable, scene, method, nozzles, structs: Vec::new(), store: Store::default() };
        runner.fill_up(Nozzles::at_any_age);
        runner
    }

    fn fill_up(&mut self, make: fn(&mut Nozzles, &Scene) -> (u32, Particle)) {
        let (count, mut next) = (self.scene.count, || make(&mut self.nozzles, &self.scene));
        match self.method {
            Method::Retain => self.structs.resize_with(count, || next().1),
            method => self.store.fill_up(method, count, next),
        }
    }
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        self.method.name()
    }

    fn sections(&self) -> &'static [&'static str] {
        &["columns", "lanes", "cores"][..self.method as usize]
    }

    fn rounds_to_settle(&self) -> u128 {
        ROUNDS_TO_SETTLE
    }

    fn prepare(&mut self) {
        self.fill_up(Nozzles::newborn);
    }

    fn round(&mut self) -> u64 {
        let motion = self.scene.motion();
        if self.method == Method::Retain {
            self.structs.iter_mut().for_each(|particle| particle.advance(motion));
            self.structs.retain(Particle::is_alive);
        } else {
            self.store.step(&self.usable, self.method, motion);
        }
        self.scene.count as u64
    }

    /// A sum, because `retain` keeps their order and the others do not.
    fn fingerprints(&self) -> Vec<u64> {
        let all = self
            .structs
            .iter()
            .map(Particle::fields)
            .chain(self.store.rows().map(|(_, fields)| fields));
        let mix = |hash: u64, field: f32| {
            (hash.rotate_left(29) ^ u64::from(field.to_bits())).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        vec![all.map(|fields| fields.into_iter().fold(1, mix)).fold(0, u64::wrapping_add)]
    }

    /// The kick, the damping factor and `dt`. Then x, y, vx, vy and the age of each particle.
    fn numbers(&self) -> Vec<f32> {
        let Motion { kick, damping, dt } = self.scene.motion();
        let particles = self.store.rows().flat_map(|(_, fields)| fields.into_iter().take(5));
        [kick.x, kick.y, damping, dt].into_iter().chain(particles).collect()
    }
}

impl Contender for Memory {
    fn name(&self) -> &'static str {
        "memory"
    }

    fn rounds_to_settle(&self) -> u128 {
        ROUNDS_TO_SETTLE
    }

    fn round(&mut self) -> u64 {
        let Columns { x, y, vx, vy, age, lifetime, .. } = black_box(&mut self.0);
        for (one, other) in [(x, vx), (y, vy)] {
            one.iter_mut().zip(other).for_each(|(one, other)| (*one, *other) = (-*one, -*other));
        }
        age.iter_mut().zip(&*lifetime).for_each(|(age, lifetime)| *age = lifetime - *age);
        lifetime.len() as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        Vec::new()
    }
}
