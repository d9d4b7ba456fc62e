//! Small worlds for the checks, a mesh that records its calls, and functions to show both.

use std::cell::RefCell;

use particle_check::{InputError, Inputs, Row, Trial, pair};
use particle_model::{
    Vec2,
    mesh::{Neighbour, closest},
    vec2,
};

use crate::types::{Chance, Choose, Finder, Particle, Rules, Tracker, World};

pub fn adult(position: Vec2, size: f32, color: u8) -> Particle {
    Particle {
        size,
        youth: 0,
        leg: 7,
        ..Particle::newborn(position, color, Chance::seeded(0), &Rules::USUAL)
    }
}

/// Each particle gets a generator of its own, whose seed is its id.
pub fn world_of(particles: impl IntoIterator<Item = Particle>) -> World {
    let seeded = |(seed, particle)| Particle { chance: Chance::seeded(seed), ..particle };
    World {
        particles: (0..).zip(particles).map(seeded).collect(),
        rules: Rules::USUAL,
        tick: 1,
        seed: 1,
    }
}

/// Rules that differ from the default rules, so that an answer must read them.
pub fn some_rules(inputs: &mut Inputs) -> Rules {
    let mut whole = |least, most| inputs.count(least..=most);
    let shortest_leg = whole(1, 4);
    Rules {
        world: vec2(100.0, 80.0),
        dt: whole(1, 2) as f32 / 4.0,
        slowest: whole(1, 9) as f32,
        fastest: whole(10, 30) as f32,
        shortest_leg,
        longest_leg: shortest_leg + whole(0, 4),
        newborn_size: whole(2, 4) as f32,
        youth: whole(10, 20),
        gap: whole(1, 4) as f32,
        giant_size: whole(6, 9) as f32,
        burst_size: whole(10, 14) as f32,
        patience: whole(3, 9),
        burst_slowest: whole(40, 50) as f32,
        burst_fastest: whole(60, 90) as f32,
        line_reach: whole(4, 20) as f32,
    }
}

/// Particles of two colours on a line, where distances are exact. The first is live.
pub fn some_world(inputs: &mut Inputs) -> World {
    let along = inputs.pick(&[Vec2::X, Vec2::Y]);
    let particles = (0..inputs.length(2..=6)).map(|id| Particle {
        youth: inputs.pick(&[0, 0, 0, 1]),
        is_scout: inputs.count(0..=4) == 0,
        is_live: id == 0 || inputs.count(0..=6) > 0,
        ..adult(
            along * inputs.count(0..=36) as f32,
            inputs.pick(&[3.0, 6.0, 6.0, 9.0, 12.0]),
            inputs.pick(&[0, 0, 0, 1]),
        )
    });
    let world = world_of(particles.collect::<Vec<_>>());
    World { rules: some_rules(inputs), ..world }
}

/// Particles along the x axis, from the columns `xs`, `sizes`, `colors` and `newborns`.
pub fn read_world(row: Row<'_>) -> Result<World, InputError> {
    let (xs, sizes, colors) = (row.list("xs")?, row.list("sizes")?, row.indices("colors", 6)?);
    if xs.is_empty() || xs.len() != sizes.len() || xs.len() != colors.len() {
        return Err(row.error("`xs`, `sizes` and `colors` must be equally long, and not empty"));
    }
    let mut world =
        world_of((0..xs.len()).map(|id| adult(vec2(xs[id], 0.0), sizes[id], colors[id] as u8)));
    row.indices("newborns", xs.len())?.into_iter().for_each(|id| world.particles[id].youth = 1);
    Ok(world)
}

/// A line for each particle.
pub fn show_world(world: &World) -> String {
    let line = |(id, particle): (usize, &Particle)| {
        let Particle { position, size, color, is_live, is_scout, .. } = *particle;
        let traits =
            [(!particle.is_adult(), ", young"), (is_scout, ", scout"), (!is_live, ", absorbed")];
        let traits: String = traits.iter().filter(|(has, _)| *has).map(|(_, name)| *name).collect();
        format!("{id} at {}, size {size}, color {color}{traits}", pair(position))
    };
    world.particles.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

pub fn sorted(mut ids: Vec<usize>) -> Vec<usize> {
    ids.sort_unstable();
    ids
}

/// Compares every field. `whose` begins each label.
pub fn compare_particles(trial: &mut Trial, whose: &str, wanted: &Particle, got: &Particle) {
    let label = |field: &str| format!("{whose}{field}");
    let speed = wanted.velocity.length();
    trial.equal(&label("is_live"), wanted.is_live, got.is_live);
    trial.near_vector(&label(""), wanted.position, got.position, speed);
    trial.near_vector(&label("v"), wanted.velocity, got.velocity, speed);
    trial.near(&label("size"), wanted.size, got.size);
    trial.equal(&label("color"), wanted.color, got.color);
    trial.equal(&label("leg"), wanted.leg, got.leg);
    trial.equal(&label("youth"), wanted.youth, got.youth);
    trial.equal(&label("strain"), wanted.strain, got.strain);
    trial.equal(&label("is_scout"), wanted.is_scout, got.is_scout);
    trial.equal(&label("held"), sorted(wanted.held.clone()), sorted(got.held.clone()));
    trial.end_if_failed();
    compare_draws(trial, &label("chance"), &wanted.chance, &got.chance);
}

pub fn compare_draws(trial: &mut Trial, label: &str, wanted: &Chance, got: &Chance) {
    if wanted != got {
        trial.fault(label, "the wrong number of random numbers was sampled from this generator");
    }
    trial.end_if_failed();
}

/// What a probe shows of a particle.
pub fn outline(particle: &Particle) -> String {
    format!("{:?}", Particle { held: sorted(particle.held.clone()), ..particle.clone() })
}

/// Brute force, which records the radius of each search.
pub struct NotingMesh {
    pub positions: Vec<Vec2>,
    pub is_listed: Vec<bool>,
    pub radii: RefCell<Vec<f32>>,
    /// The number of calls of `follow`, `remove` and `insert`.
    pub told: [usize; 3],
}

impl NotingMesh {
    pub fn of(world: &World) -> Self {
        let (positions, is_listed) =
            world.particles.iter().map(|one| (one.position, one.is_live)).unzip();
        Self { positions, is_listed, radii: RefCell::default(), told: [0; 3] }
    }

    /// The ids in reverse, so that an answer cannot depend on their order.
    fn backwards(&self) -> impl Iterator<Item = usize> {
        (0..self.positions.len()).rev().filter(|&id| self.is_listed[id])
    }

    /// A message if the mesh was not used, or if a search radius was over twice `enough`.
    pub fn waste(&self, enough: f32) -> Option<String> {
        match self.radii.borrow().iter().copied().reduce(f32::max) {
            None => Some("the answer is correct, but the mesh was never searched, so it is brute force".to_owned()),
            Some(radius) => (radius > 2.0 * enough).then(|| {
                format!("the answer is correct, but a radius of {radius} makes the search closer to brute force: {enough} is enough")
            }),
        }
    }
}

impl Finder for NotingMesh {
    fn nearest(
        &self,
        centre: Vec2,
        radius: f32,
        accepts: &dyn Fn(usize) -> bool,
    ) -> Option<Neighbour> {
        self.radii.borrow_mut().push(radius);
        closest(self.backwards(), &self.positions, centre, radius, accepts)
    }

    fn within(&self, centre: Vec2, radius: f32) -> Vec<usize> {
        self.radii.borrow_mut().push(radius);
        self.backwards().filter(|&id| self.positions[id].distance(centre) <= radius).collect()
    }
}

impl Tracker for NotingMesh {
    fn ask_all(&self, world: &World, choose: Choose) -> Vec<Option<usize>> {
        let choice =
            |id: usize| self.is_listed[id].then(|| choose(world, id, world.largest(), self))?;
        (0..self.positions.len()).map(choice).collect()
    }

    fn follow(&mut self, particles: &[Particle]) {
        self.positions = particles.iter().map(|particle| particle.position).collect();
        self.told[0] += 1;
    }

    fn remove(&mut self, id: usize) {
        self.is_listed[id] = false;
        self.told[1] += 1;
    }

    fn insert(&mut self, id: usize, position: Vec2) {
        (self.is_listed[id], self.positions[id]) = (true, position);
        self.told[2] += 1;
    }
}
