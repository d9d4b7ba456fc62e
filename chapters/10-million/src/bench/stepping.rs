//! Step and expire the firework's sparks. Replacing the dead is not measured.

use std::hint::black_box;

use particle_sketch::Contender;

use super::structs::{Small, Spark, Whole, keeping_order, swap_removing};
use crate::{
    sketch::{
        nozzles::Nozzles,
        scene::{Method, Scene},
        store::{Store, Usable},
    },
    support::plain::Particle,
    types::{Columns, Motion},
};

type MakeSpark = fn(&mut Nozzles, &Scene) -> (u32, Particle);

/// A student's code, on the columns.
struct Ours {
    usable: Usable,
    method: Method,
    scene: Scene,
    nozzles: Nozzles,
    store: Store,
}

struct Structs<const UNUSED: usize> {
    name: &'static str,
    step: fn(&mut Vec<Spark<UNUSED>>, Motion),
    scene: Scene,
    nozzles: Nozzles,
    sparks: Vec<Spark<UNUSED>>,
}

/// Reads and writes as much of the columns as a step does, with next to no sums, on one thread.
struct Memory(Columns);

pub fn against_structs(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    let rivals = [
        structs("structs", count, swap_removing as fn(&mut Vec<Whole>, _)),
        structs("small-structs", count, swap_removing as fn(&mut Vec<Small>, _)),
    ];
    rivals.into_iter().chain(ours(count, usable, &[Method::Columns, Method::Lanes])).collect()
}

pub fn against_retain(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    let rival = structs("retain", count, keeping_order as fn(&mut Vec<Whole>, _));
    let methods = [Method::Columns, Method::Lanes, Method::Cores];
    [rival].into_iter().chain(ours(count, usable, &methods)).collect()
}

/// For a benchmark that only steps. Its particles live forever, so no time goes into removing any.
pub fn cores_without_deaths(count: usize, usable: Usable) -> Box<dyn Contender> {
    let mut cores = Ours::new(count, usable, Method::Cores);
    cores.store.columns.lifetime.fill(f32::MAX);
    Box::new(cores)
}

/// Those of `methods` that are written, and `memory`.
fn ours(count: usize, usable: Usable, methods: &[Method]) -> Vec<Box<dyn Contender>> {
    let new = |method| Ours::new(count, usable, method);
    let written = methods.iter().filter(|&&method| usable.has(method));
    let memory = Box::new(Memory(new(Method::Columns).store.columns)) as _;
    written.map(|&method| Box::new(new(method)) as _).chain([memory]).collect()
}

fn structs<const UNUSED: usize>(
    name: &'static str,
    count: usize,
    step: fn(&mut Vec<Spark<UNUSED>>, Motion),
) -> Box<dyn Contender> {
    let (scene, nozzles) = (Scene::with_count(count), Nozzles::new(1));
    let mut structs = Structs { name, step, scene, nozzles, sparks: Vec::new() };
    structs.fill_up(Nozzles::at_any_age);
    Box::new(structs)
}

/// A sum, because the contenders keep their particles in different orders.
fn fingerprint(particles: impl Iterator<Item = [f32; 6]>) -> Vec<u64> {
    let mix = |hash: u64, field: f32| {
        (hash.rotate_left(29) ^ u64::from(field.to_bits())).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    vec![particles.map(|fields| fields.into_iter().fold(1, mix)).fold(0, u64::wrapping_add)]
}

impl Ours {
    fn new(count: usize, usable: Usable, method: Method) -> Self {
        let (scene, nozzles) = (Scene::with_count(count), Nozzles::new(1));
        let mut ours = Self { usable, method, scene, nozzles, store: Store::default() };
        ours.fill_up(Nozzles::at_any_age);
        ours
    }

    fn fill_up(&mut self, make: MakeSpark) {
        self.store.fill_up(self.method, self.scene.count, || make(&mut self.nozzles, &self.scene));
    }
}

impl Contender for Ours {
    fn name(&self) -> &'static str {
        self.method.name()
    }

    fn sections(&self) -> &'static [&'static str] {
        &["columns", "lanes", "cores"][..self.method as usize]
    }

    fn threads(&self) -> Option<usize> {
        Some(if self.method == Method::Cores { rayon::current_num_threads() } else { 1 })
    }

    fn prepare(&mut self) {
        self.fill_up(Nozzles::newborn);
    }

    fn round(&mut self) -> u64 {
        self.store.step(&self.usable, self.method, self.scene.motion());
        self.scene.count as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        fingerprint(self.store.rows().map(|(_, fields)| fields))
    }

    /// The kick, the damping factor and `dt`. Then x, y, vx, vy and the age of each particle.
    fn numbers(&self) -> Vec<f32> {
        let Motion { kick, damping, dt } = self.scene.motion();
        let particles = self.store.rows().flat_map(|(_, fields)| fields.into_iter().take(5));
        [kick.x, kick.y, damping, dt].into_iter().chain(particles).collect()
    }
}

impl<const UNUSED: usize> Structs<UNUSED> {
    fn fill_up(&mut self, make: MakeSpark) {
        self.sparks.resize_with(self.scene.count, || {
            let (serial, particle) = make(&mut self.nozzles, &self.scene);
            Spark::new(serial, particle)
        });
    }
}

impl<const UNUSED: usize> Contender for Structs<UNUSED> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn prepare(&mut self) {
        self.fill_up(Nozzles::newborn);
    }

    fn round(&mut self) -> u64 {
        (self.step)(&mut self.sparks, self.scene.motion());
        self.scene.count as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        fingerprint(self.sparks.iter().map(Spark::fields))
    }
}

impl Contender for Memory {
    fn name(&self) -> &'static str {
        "memory"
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
