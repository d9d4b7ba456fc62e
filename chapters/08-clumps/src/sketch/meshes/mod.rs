//! Chapter 7's four methods and chapter 10's, finished, each as a [`Tracker`].

pub(crate) mod flat;
mod helper;
mod prefetch;

use particle_model::{
    Vec2,
    mesh::{Grid, Mesh, Neighbour, closest, nearby, place, refresh, remove, slack},
};

use super::scene::{Method, Scene};
use crate::types::{Choose, Finder, Particle, Tracker, World};
use helper::Helper;
use prefetch::for_each_live;

/// Far from the origin, each move is rounded by up to a few thousandths of a pixel.
const ROUNDING: f32 = 0.01;

enum Upkeep {
    Everything,
    Slices { slices: usize, step: u64 },
    Thread(Helper),
}

struct Lists {
    /// A compact copy, so that a search need not wade through whole particles.
    positions: Vec<Vec2>,
    mesh: Mesh,
    upkeep: Upkeep,
    slack: f32,
}

pub fn finder(method: Method, scene: &Scene, world: &World) -> Box<dyn Tracker> {
    let (rules, particles) = (&world.rules, &world.particles);
    if method == Method::Sorted {
        // Each of its grids holds only one colour.
        let wider = Scene { cell_size: 2.0 * scene.cell_size, ..*scene };
        return Box::new(flat::Flat::new(wider.grid(), particles));
    }
    // Brute force is a mesh of one cell.
    let whole = Grid::covering(Vec2::ZERO, Vec2::ONE, 1.0).expect("it is one cell");
    let mut mesh =
        Mesh::new(if method == Method::Brute { whole } else { scene.grid() }, particles.len());
    for (id, particle) in particles.iter().enumerate().filter(|(_, particle)| particle.is_live) {
        place(&mut mesh, id, particle.position);
    }
    let positions: Vec<_> = particles.iter().map(|particle| particle.position).collect();
    let (upkeep, slices) = match method {
        Method::Sliced => (Upkeep::Slices { slices: scene.slices, step: 0 }, scene.slices),
        Method::Thread => (Upkeep::Thread(Helper::start(&mesh, &positions, helper::place_all)), 2),
        _ => (Upkeep::Everything, 1),
    };
    // After an edit of the scene, some are still on legs at the old speeds.
    let speeds = particles.iter().map(|particle| particle.velocity.length());
    let top_speed = speeds.fold(rules.fastest.max(rules.burst_fastest), f32::max);
    Box::new(Lists {
        positions,
        mesh,
        upkeep,
        slack: slack(top_speed + ROUNDING / rules.dt, rules.dt, slices),
    })
}

impl Finder for Lists {
    fn nearest(
        &self,
        centre: Vec2,
        radius: f32,
        accepts: &dyn Fn(usize) -> bool,
    ) -> Option<Neighbour> {
        let candidates = nearby(&self.mesh, centre, radius + self.slack);
        closest(candidates, &self.positions, centre, radius, accepts)
    }

    fn within(&self, centre: Vec2, radius: f32) -> Vec<usize> {
        let is_close = |&id: &usize| self.positions[id].distance_squared(centre) <= radius * radius;
        nearby(&self.mesh, centre, radius + self.slack).filter(is_close).collect()
    }
}

impl Tracker for Lists {
    /// Going cell by cell keeps the lists in the cache.
    fn ask_all(&self, world: &World, choose: Choose) -> Vec<Option<usize>> {
        let (mut ids, mut choices) =
            (Vec::with_capacity(self.positions.len()), vec![None; self.positions.len()]);
        self.mesh.lists.iter().for_each(|list| ids.extend(list));
        let largest = world.largest();
        for_each_live(world, &ids, |id| choices[id] = choose(world, id, largest, self));
        choices
    }

    fn follow(&mut self, particles: &[Particle]) {
        let Self { positions, mesh, .. } = self;
        positions.iter_mut().zip(particles).for_each(|(copy, particle)| *copy = particle.position);
        match &mut self.upkeep {
            Upkeep::Everything => {
                for (id, &position) in positions.iter().enumerate() {
                    if mesh.homes[id].is_some() {
                        place(mesh, id, position);
                    }
                }
            }
            Upkeep::Slices { slices, step } => {
                *step += 1;
                refresh(mesh, positions, *step, *slices);
            }
            Upkeep::Thread(helper) => helper.trade(mesh, positions),
        }
    }

    fn remove(&mut self, id: usize) {
        remove(&mut self.mesh, id);
        if let Upkeep::Thread(helper) = &mut self.upkeep {
            helper.note_change(id);
        }
    }

    fn insert(&mut self, id: usize, position: Vec2) {
        self.remove(id);
        self.positions[id] = position;
        place(&mut self.mesh, id, position);
    }
}

#[cfg(test)]
mod tests {
    use particle_model::vec2;

    use super::*;
    use crate::{
        support::{NotingMesh, sorted},
        types::{Chance, Rules},
    };

    /// Particles leap about a world of five cells by three, and pile up on its borders and edges.
    #[test]
    fn every_mesh_gives_brute_forces_answers_through_moves_removals_and_leaps() {
        let rules = Rules {
            world: vec2(50.0, 30.0),
            dt: 0.5,
            fastest: 10.0,
            burst_fastest: 10.0,
            ..Rules::USUAL
        };
        for seed in 0..60 {
            let mut chance = Chance::seeded(seed);
            let scene = Scene {
                rules,
                cell_size: [10.0, 8.0, 1000.0][seed as usize % 3],
                slices: 1 + seed as usize % 5,
                ..Scene::with_count(1)
            };
            let spot = |chance: &mut Chance| {
                vec2(chance.count(0, 12) as f32 - 1.0, chance.count(0, 8) as f32 - 1.0) * 5.0
            };
            let mut world = World::new(seed as usize % 20, 1, rules, seed);
            world.particles.iter_mut().for_each(|particle| particle.position = spot(&mut chance));
            let mut all: Vec<_> =
                Method::ALL.map(|(_, method)| finder(method, &scene, &world)).into();
            all.push(Box::new(NotingMesh::of(&world)));
            for _ in 0..12 {
                for particle in &mut world.particles {
                    particle.position += [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                        [chance.count(0, 3) as usize]
                        * 5.0;
                }
                all.iter_mut().for_each(|mesh| mesh.follow(&world.particles));
                for (id, particle) in world.particles.iter_mut().enumerate() {
                    match chance.count(0, 9) {
                        0 => all.iter_mut().for_each(|mesh| mesh.remove(id)),
                        1 => {
                            particle.position = spot(&mut chance);
                            all.iter_mut().for_each(|mesh| mesh.insert(id, particle.position));
                        }
                        _ => {}
                    }
                }
                for radius in [0.0, 5.0, 12.0, 35.0] {
                    let centre = spot(&mut chance);
                    let ask = |mesh: &dyn Tracker| {
                        (
                            mesh.nearest(centre, radius, &|id| id % 4 > 0),
                            sorted(mesh.within(centre, radius)),
                        )
                    };
                    all.iter().for_each(|mesh| {
                        assert_eq!(ask(&**mesh), ask(&*all[all.len() - 1]), "seed {seed}")
                    });
                }
            }
        }
    }
}
