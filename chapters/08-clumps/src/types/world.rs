//! Particles, their rules and their world. Lengths are in pixels, and durations in steps.

use particle_model::{Body, Vec2, Walls, bounce, mesh::Neighbour, vec2};

use super::chance::{Chance, mix};

/// The numbers that all particles live by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// The world runs from (0, 0) to here.
    pub world: Vec2,
    /// The seconds in a step.
    pub dt: f32,
    /// The least speed of a leg, in pixels a second.
    pub slowest: f32,
    /// The greatest.
    pub fastest: f32,
    /// The fewest steps of a leg, which is at least 1.
    pub shortest_leg: u32,
    /// The most.
    pub longest_leg: u32,
    /// A newborn's radius.
    pub newborn_size: f32,
    /// The steps for which it is a newborn.
    pub youth: u32,
    /// Two rims that are closer than this have met.
    pub gap: f32,
    /// Above this radius a particle is a giant.
    pub giant_size: f32,
    /// Above this it bursts.
    pub burst_size: f32,
    /// It also bursts when its strain reaches this.
    pub patience: u32,
    /// The least speed out of a burst.
    pub burst_slowest: f32,
    /// The greatest.
    pub burst_fastest: f32,
    /// How far from its rim a particle's lines reach.
    pub line_reach: f32,
}

impl Rules {
    /// Those of the default scene.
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

/// Its id is its index in [`World::particles`], and never changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Particle {
    /// Of its centre.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Its radius.
    pub size: f32,
    /// The number of its colour of birth.
    pub color: u8,
    /// Steps until it turns.
    pub leg: u32,
    /// Steps until it is an adult.
    pub youth: u32,
    /// Steps that it has spent holding more than two.
    pub strain: u32,
    /// False while it is inside another.
    pub is_live: bool,
    /// Whether it goes on drawing lines as an adult.
    pub is_scout: bool,
    /// The ids of all that are inside it.
    pub held: Vec<usize>,
    /// Its own random numbers.
    pub chance: Chance,
}

impl Particle {
    /// A newborn at rest, which will turn in its first step.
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

    /// Whether its youth is over.
    #[must_use]
    #[inline]
    pub fn is_adult(&self) -> bool {
        self.youth == 0
    }

    /// Bounces its centre off the edges of a world of this size, and loses no speed.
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

/// All that there is. The list of particles never gets longer or shorter.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// The live and the swallowed alike.
    pub particles: Vec<Particle>,
    /// What they live by.
    pub rules: Rules,
    /// The number of the step that is being taken, or was taken last.
    pub tick: u64,
    /// Of the whole run.
    pub seed: u64,
}

impl World {
    /// Newborns, scattered evenly, in so many `colors`, which is at least 1.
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

    /// The size of the largest that is live.
    #[must_use]
    pub fn largest(&self) -> f32 {
        self.particles
            .iter()
            .filter(|particle| particle.is_live)
            .map(|particle| particle.size)
            .fold(0.0, f32::max)
    }

    /// One of two ids, at random. The same seed, tick and pair give the same, whichever is named first.
    #[must_use]
    pub fn coin(&self, one: usize, other: usize) -> usize {
        let (low, high) = (one.min(other), one.max(other));
        if mix(&[self.seed, self.tick, low as u64, high as u64]) & 1 == 0 { low } else { high }
    }
}

/// Section 8.2's `choose`.
pub type Choose = fn(&World, usize, f32, &dyn Finder) -> Option<usize>;

/// Any of the last chapter's meshes, to be asked.
pub trait Finder {
    /// Of those that it lists and `accepts` lets through, the nearest to `centre` within `radius`.
    /// A tie goes to the lower id.
    fn nearest(
        &self,
        centre: Vec2,
        radius: f32,
        accepts: &dyn Fn(usize) -> bool,
    ) -> Option<Neighbour>;

    /// All that it lists within `radius` of `centre`, in any order.
    fn within(&self, centre: Vec2, radius: f32) -> Vec<usize>;
}

/// The same, to be kept up as well. It starts with the live particles, and knows only what it is told.
pub trait Tracker: Finder {
    /// What [`Parts::choose_all`] does: has everybody choose, in whichever order suits this mesh.
    fn ask_all(&self, world: &World, choose: Choose) -> Vec<Option<usize>>;

    /// Those that it lists have moved, by no more than one step's travel.
    fn follow(&mut self, particles: &[Particle]);

    /// Stops listing a particle.
    fn remove(&mut self, id: usize);

    /// Starts listing a particle, which may be anywhere.
    fn insert(&mut self, id: usize, position: Vec2);
}

/// The first three sections, as `step` is handed them.
#[allow(clippy::type_complexity, reason = "a student should see each signature here")]
pub struct Parts<'a> {
    /// Moves one particle.
    pub wander: &'a dyn Fn(&mut Particle, &Rules),
    /// Every particle's choice, by id.
    pub choose_all: &'a dyn Fn(&World, &dyn Tracker) -> Vec<Option<usize>>,
    /// Carries the choices out, and gives the ids of the swallowed.
    pub resolve: &'a dyn Fn(&mut World, &[Option<usize>]) -> Vec<usize>,
    /// Adds to one particle's strain, and bursts it if it is due. Gives the ids of the freed.
    pub burst_if_due: &'a dyn Fn(&mut World, usize) -> Vec<usize>,
}
