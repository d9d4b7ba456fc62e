//! A world, its mesh, and the sections that are written. It does without the others.

use std::cell::RefCell;

use particle_model::Vec2;
use particle_sketch::{Cast, supervised};

use super::{
    meshes::finder,
    scene::{Method, Scene},
};
use crate::{
    sections::{burst::BurstRules, swallow::SwallowRules, wander::WanderRules, world::WorldRules},
    support::{NotingMesh, adult, world_of},
    types::{Particle, Parts, Rules, Tracker, World},
};

/// The sections that get through a small case.
#[derive(Clone, Copy, Default)]
pub struct Usable {
    pub wander: Option<WanderRules>,
    pub swallow: Option<SwallowRules>,
    pub burst: Option<BurstRules>,
    /// `lines` may still be a gap.
    pub world: Option<WorldRules>,
}

#[derive(Clone, Copy)]
pub struct Burst {
    pub position: Vec2,
    pub size: f32,
    pub color: u8,
    /// Otherwise it ran out of patience.
    pub was_too_large: bool,
}

impl Usable {
    pub fn of(cast: &Cast) -> Self {
        let world = || world_of([6.0, 5.0].map(|size| adult(Vec2::ONE, size, 0)));
        let (mut particle, rules) =
            (Particle { leg: 0, ..adult(Vec2::ONE, 5.0, 0) }, &Rules::USUAL);
        Self {
            wander: cast.tried(|answer: &WanderRules| (answer.wander)(&mut particle, rules)),
            swallow: cast.tried(|answer: &SwallowRules| {
                (answer.choose)(&world(), 0, 6.0, &NotingMesh::of(&world()));
                (answer.resolve)(&mut world(), &[Some(1), None])
            }),
            burst: cast.tried(|answer: &BurstRules| {
                (answer.add_strain)(&mut particle);
                (
                    (answer.is_giant)(&particle, rules),
                    (answer.is_due)(&particle, rules),
                    (answer.burst)(&mut world(), 0),
                )
            }),
            world: cast.tried(|answer: &WorldRules| {
                Self::default().with_parts(&RefCell::default(), |parts| {
                    (answer.step)(&mut world(), &mut NotingMesh::of(&world()), parts)
                });
            }),
        }
    }

    fn burst_if_due(
        &self,
        world: &mut World,
        id: usize,
        bursts: &RefCell<Vec<Burst>>,
    ) -> Vec<usize> {
        let (Some(answer), particle) = (self.burst, &mut world.particles[id]) else {
            return Vec::new();
        };
        (answer.add_strain)(particle);
        if !(answer.is_due)(particle, &world.rules) {
            return Vec::new();
        }
        let Particle { position, size, color, .. } = *particle;
        bursts.borrow_mut().push(Burst {
            position,
            size,
            color,
            was_too_large: size > world.rules.burst_size,
        });
        (answer.burst)(world, id)
    }

    fn with_parts(&self, bursts: &RefCell<Vec<Burst>>, work: impl FnOnce(&Parts<'_>)) {
        work(&Parts {
            wander: &|particle, rules| match self.wander {
                Some(answer) => (answer.wander)(particle, rules),
                None => particle.youth = particle.youth.saturating_sub(1),
            },
            choose_all: &|world, mesh| match self.swallow {
                Some(answer) => {
                    supervised(&["swallow"], &[], || mesh.ask_all(world, answer.choose))
                }
                None => vec![None; world.particles.len()],
            },
            resolve: &|world, choices| {
                let resolve = || self.swallow.map(|answer| (answer.resolve)(world, choices));
                supervised(&["swallow"], &[], resolve).unwrap_or_default()
            },
            burst_if_due: &|world, id| self.burst_if_due(world, id, bursts),
        });
    }
}

pub struct Engine {
    pub usable: Usable,
    pub world: World,
    pub mesh: Box<dyn Tracker>,
}

impl Engine {
    pub fn new(usable: Usable, method: Method, scene: &Scene, world: World) -> Self {
        Self { usable, mesh: finder(method, scene, &world), world }
    }

    /// A particle's number is its id plus 1.
    pub fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (number, particle) in (1..).zip(&self.world.particles).filter(|(_, one)| one.is_live) {
            let Particle { position: at, velocity, size, youth, strain, .. } = *particle;
            let (held, youth, strain) = (particle.held.len() as f32, youth as f32, strain as f32);
            let values = [at.x, at.y, velocity.x, velocity.y, size, held, youth, strain];
            visitor(number, &values.map(f64::from));
        }
    }

    /// Gives the step's bursts.
    pub fn step(&mut self, scene: &Scene) -> Vec<Burst> {
        let (Self { usable, world, mesh }, bursts) = (self, RefCell::default());
        usable.with_parts(&bursts, |parts| match usable.world {
            Some(answer) => (answer.step)(world, &mut **mesh, parts),
            None => step_without_a_mesh(world, scene, parts),
        });
        bursts.into_inner()
    }
}

/// Until `world` is written, each step builds a mesh from nothing and throws it away.
fn step_without_a_mesh(world: &mut World, scene: &Scene, parts: &Parts<'_>) {
    let live = |world: &World| {
        (0..world.particles.len()).filter(|&id| world.particles[id].is_live).collect::<Vec<_>>()
    };
    world.tick += 1;
    live(world).into_iter().for_each(|id| (parts.wander)(&mut world.particles[id], &scene.rules));
    let choices = (parts.choose_all)(world, &*finder(Method::Cells, scene, world));
    (parts.resolve)(world, &choices);
    live(world).into_iter().for_each(|id| drop((parts.burst_if_due)(world, id)));
}
