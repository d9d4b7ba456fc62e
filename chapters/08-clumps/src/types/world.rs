//! Particles, their rules and their world. Lengths are in pixels, and durations are in steps.

use particle_model::{Body, Vec2, Walls, bounce, mesh::Neighbour, vec2};

use super::chance::{Chance, mix};

/// The settings that apply to all particles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// The width and height of the world. Its top left corner is (0, 0).
    pub world: Vec2,
    /// The duration of a step, in seconds.
    pub dt: f32,
    /// The lowest speed of the random walk, in pixels/s.
    pub slowest: f32,
    /// The highest speed of the random walk, in pixels/s.
    pub fastest: f32,
    /// The smallest number of steps in a segment of the path. It is at least 1.
    pub shortest_leg: u32,
    /// The largest number of steps in a segment of the path.
    pub longest_leg: u32,
    /// The radius of a young particle.
    pub newborn_size: f32,
    /// The number of steps for which a particle is young.
    pub youth: u32,
    /// Two particles meet if their edges are closer than this.
    pub gap: f32,
    /// A particle whose radius is above this is a giant.
    pub giant_size: f32,
    /// A particle whose radius is above this bursts.
    pub burst_size: f32,
    /// The time limit, in steps. A particle also bursts when its `strain` reaches this.
    pub patience: u32,
    /// The lowest speed of a released particle, in pixels/s.
    pub burst_slowest: f32,
    /// The highest speed of a released particle, in pixels/s.
    pub burst_fastest: f32,
    /// How far the lines of a particle reach, measured from its edge.
    pub line_reach: f32,
}

impl Rules {
    /// The rules of the default scene.
    pub const USUAL: Self = Self {
        world: vec2(5120.0, 2880.0),
        dt: 0.033_333_33,
        slowest: 20.0,
        fastest: 60.0,
        shortest_leg: 15,
        longest_leg: 60,
        newborn_size: 5.0,
        youth: 60,
        gap: 2.0,
        giant_size: 20.0,
        burst_size: 30.0,
        patience: 900,
        burst_slowest: 100.0,
        burst_fastest: 150.0,
        line_reach: 45.0,
    };
}

/// One particle. Its id is its index in [`World::particles`], and never changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Particle {
    /// The position of its centre.
    pub position: Vec2,
    /// Its velocity, in pixels/s.
    pub velocity: Vec2,
    /// Its radius.
    pub size: f32,
    /// The number of its colour. This never changes, even when it is drawn as a giant.
    pub color: u8,
    /// The number of steps until it turns, and starts a new segment of its path.
    pub leg: u32,
    /// The number of steps until it is an adult.
    pub youth: u32,
    /// The number of steps in which it has held more than two particles.
    pub strain: u32,
    /// False while it is inside another particle.
    pub is_live: bool,
    /// Whether it is a scout. A scout still has lines when it is an adult.
    pub is_scout: bool,
    /// The ids of all the particles that are inside it.
    pub held: Vec<usize>,
    /// Its own random number generator.
    pub chance: Chance,
}

impl Particle {
    /// Makes a young particle that is not moving. It will turn in its first step.
    #[must_use]
    pub fn newborn(position: Vec2, color: u8, chance: Chance, rules: &Rules) -> Self {
        Self {
            position,
            velocity: Vec2::ZERO,
            size: rules.newborn_size,
            color,
            leg: 0,
            youth: rules.youth,
            strain: 0,
            is_live: true,
            is_scout: false,
            held: Vec::new(),
            chance,
        }
    }

    /// Returns true if `youth` is 0.
    #[must_use]
    #[inline]
    pub fn is_adult(&self) -> bool {
        self.youth == 0
    }

    /// Bounces its centre off the edges of a world of this size. The speed does not change.
    #[inline]
    pub fn stay_inside(&mut self, world: Vec2) {
        let walls = Walls { min: Vec2::ZERO, max: world };
        if self.position.min_element() < 0.0 || (world - self.position).min_element() < 0.0 {
            let mut body = Body::new(self.position, self.velocity);
            bounce(&mut body, walls, 1.0);
            (self.position, self.velocity) = (body.position, body.velocity);
        }
    }
}

/// The whole simulation. The list of particles never gets longer or shorter.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// All the particles, both live and absorbed.
    pub particles: Vec<Particle>,
    /// The settings that apply to all particles.
    pub rules: Rules,
    /// The number of the current step. Between two steps, it is the number of the previous step.
    pub tick: u64,
    /// The seed of the whole run.
    pub seed: u64,
}

impl World {
    /// Makes `count` young particles at random positions. `colors` is the number of colours, and
    /// is at least 1.
    #[must_use]
    pub fn new(count: usize, colors: u8, rules: Rules, seed: u64) -> Self {
        let newborn = |id: usize| {
            let mut chance = Chance::seeded(mix(&[seed, id as u64]));
            let position =
                vec2(chance.between(0.0, rules.world.x), chance.between(0.0, rules.world.y));
            Particle::newborn(position, (id % usize::from(colors)) as u8, chance, &rules)
        };
        Self { particles: (0..count).map(newborn).collect(), rules, tick: 0, seed }
    }

    /// The size of the largest live particle.
    #[must_use]
    pub fn largest(&self) -> f32 {
        self.particles
            .iter()
            .filter(|particle| particle.is_live)
            .map(|particle| particle.size)
            .fold(0.0, f32::max)
    }

    /// Returns one of the two ids at random. The same seed, tick and pair always give the same
    /// result. The order of the two arguments does not matter.
    #[must_use]
    pub fn coin(&self, one: usize, other: usize) -> usize {
        let (low, high) = (one.min(other), one.max(other));
        if mix(&[self.seed, self.tick, low as u64, high as u64]) & 1 == 0 { low } else { high }
    }
}

/// The type of the function `choose` in 8.2.
pub type Choose = fn(&World, usize, f32, &dyn Finder) -> Option<usize>;

/// Any kind of mesh from chapter 7, which you can search.
pub trait Finder {
    /// Returns the particle in the mesh that is nearest to `centre`, if it is within `radius`. Only
    /// ids for which `accepts` is true can be the result. In a tie, the lower id wins.
    fn nearest(
        &self,
        centre: Vec2,
        radius: f32,
        accepts: &dyn Fn(usize) -> bool,
    ) -> Option<Neighbour>;

    /// Returns the ids of all particles in the mesh within `radius` of `centre`, in any order.
    fn within(&self, centre: Vec2, radius: f32) -> Vec<usize>;
}

/// A mesh that you can also update. It starts with the live particles. After that, it changes only
/// when you call `follow`, `remove` or `insert`.
pub trait Tracker: Finder {
    /// Calls `choose` for every live particle, in the best order for this mesh.
    /// [`Parts::choose_all`] uses this, so you do not need to call it.
    fn ask_all(&self, world: &World, choose: Choose) -> Vec<Option<usize>>;

    /// Tells the mesh that its particles have moved, each by at most the distance of one step.
    fn follow(&mut self, particles: &[Particle]);

    /// Removes a particle from the mesh.
    fn remove(&mut self, id: usize);

    /// Adds a particle to the mesh, at any position.
    fn insert(&mut self, id: usize, position: Vec2);
}

/// The work of 8.1 to 8.3, as closures that `step` can call.
#[allow(clippy::type_complexity, reason = "a student should see each signature here")]
pub struct Parts<'a> {
    /// Moves one particle.
    pub wander: &'a dyn Fn(&mut Particle, &Rules),
    /// Returns the choice of every particle. The index is the id of the particle that chose.
    pub choose_all: &'a dyn Fn(&World, &dyn Tracker) -> Vec<Option<usize>>,
    /// Merges the chosen pairs, and returns the ids of the absorbed particles.
    pub resolve: &'a dyn Fn(&mut World, &[Option<usize>]) -> Vec<usize>,
    /// Updates the `strain` of one particle, and bursts the particle if it must burst now.
    /// Returns the ids of the released particles.
    pub burst_if_due: &'a dyn Fn(&mut World, usize) -> Vec<usize>,
}
