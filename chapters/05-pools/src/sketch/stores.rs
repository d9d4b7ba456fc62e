//! Ways to keep the same particles. Three are given, and two are the student's.

use clap::ValueEnum;
use particle_model::weather::{Particle, Weather};

use crate::{
    sections::{slots::SlotRules, swap::SwapRules},
    types::{IsDone, Packed, Pool, Slots},
};

/// A leak has no end, and a sketch must not take the machine's memory with it.
const LONGEST_FREE_LIST: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// One allocation for each particle, and no budget
    Boxed,
    /// A list that is rebuilt in each tick, and no budget
    Cloud,
    /// A pool with flags and a free list
    Slots,
    /// A packed pool, with swap-remove
    Swap,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Boxed => "boxed",
            Self::Cloud => "cloud",
            Self::Slots => "slots",
            Self::Swap => "swap",
        }
    }
}

pub trait Store: Pool {
    /// Moves the living, and says how many they are.
    fn advance(&mut self, weather: &Weather) -> usize;

    fn retire(&mut self, is_done: IsDone<'_>);

    /// Each place that it has, in order, and the particle that lives there.
    fn places(&self) -> Vec<Option<&Particle>>;

    /// The length of its stack of free slots, if it keeps one.
    fn free_list(&self) -> Option<usize> {
        None
    }

    fn particles(&self) -> Vec<Particle> {
        self.places().into_iter().flatten().copied().collect()
    }
}

fn advance_all<'a>(weather: &Weather, particles: impl Iterator<Item = &'a mut Particle>) -> usize {
    particles.fold(0, |count, particle| {
        weather.advance(particle);
        count + 1
    })
}

// The needless boxes are the point of it.
#[allow(clippy::vec_box)]
#[derive(Default)]
pub struct Boxed(Vec<Box<Particle>>);

impl Pool for Boxed {
    fn is_full(&self) -> bool {
        false
    }

    fn add(&mut self, particle: Particle) -> bool {
        self.0.push(Box::new(particle));
        true
    }
}

impl Store for Boxed {
    fn advance(&mut self, weather: &Weather) -> usize {
        advance_all(weather, self.0.iter_mut().map(|cell| &mut **cell))
    }

    fn retire(&mut self, is_done: IsDone<'_>) {
        self.0.retain(|cell| !is_done(cell));
    }

    fn places(&self) -> Vec<Option<&Particle>> {
        self.0.iter().map(|cell| Some(&**cell)).collect()
    }
}

#[derive(Default)]
pub struct Cloud(Vec<Particle>);

impl Pool for Cloud {
    fn is_full(&self) -> bool {
        false
    }

    fn add(&mut self, particle: Particle) -> bool {
        self.0.push(particle);
        true
    }
}

impl Store for Cloud {
    fn advance(&mut self, weather: &Weather) -> usize {
        advance_all(weather, self.0.iter_mut())
    }

    fn retire(&mut self, is_done: IsDone<'_>) {
        self.0 = self.0.iter().filter(|particle| !is_done(particle)).copied().collect();
    }

    fn places(&self) -> Vec<Option<&Particle>> {
        self.0.iter().map(Some).collect()
    }
}

/// What most Rust programs would use. Only the benchmark has it.
#[derive(Default)]
pub struct Retained(Vec<Particle>);

impl Pool for Retained {
    fn is_full(&self) -> bool {
        false
    }

    fn add(&mut self, particle: Particle) -> bool {
        self.0.push(particle);
        true
    }
}

impl Store for Retained {
    fn advance(&mut self, weather: &Weather) -> usize {
        advance_all(weather, self.0.iter_mut())
    }

    fn retire(&mut self, is_done: IsDone<'_>) {
        self.0.retain(|particle| !is_done(particle));
    }

    fn places(&self) -> Vec<Option<&Particle>> {
        self.0.iter().map(Some).collect()
    }
}

pub struct SlotStore {
    rules: SlotRules,
    slots: Slots,
    leaks: bool,
}

impl SlotStore {
    pub fn new(rules: SlotRules, budget: usize, leaks: bool) -> Self {
        Self { rules, slots: (rules.new)(budget), leaks }
    }
}

impl Pool for SlotStore {
    fn is_full(&self) -> bool {
        self.slots.free.is_empty()
    }

    fn add(&mut self, particle: Particle) -> bool {
        (self.rules.take)(&mut self.slots, particle).is_some()
    }
}

impl Store for SlotStore {
    fn advance(&mut self, weather: &Weather) -> usize {
        let slots = self.slots.particles.iter_mut().zip(&self.slots.alive);
        advance_all(weather, slots.filter_map(|(particle, &alive)| alive.then_some(particle)))
    }

    fn retire(&mut self, is_done: IsDone<'_>) {
        let before = self.slots.free.len();
        (self.rules.retire)(&mut self.slots, is_done);
        let Slots { alive, free, .. } = &mut self.slots;
        if self.leaks {
            // As if `release` had pushed each index and left its flag set.
            free.iter().skip(before).for_each(|&index| alive[index] = true);
        }
        if free.len() > LONGEST_FREE_LIST {
            free.drain(..LONGEST_FREE_LIST / 2);
        }
    }

    fn places(&self) -> Vec<Option<&Particle>> {
        let slots = self.slots.particles.iter().zip(&self.slots.alive);
        slots.map(|(particle, alive)| alive.then_some(particle)).collect()
    }

    fn free_list(&self) -> Option<usize> {
        Some(self.slots.free.len())
    }
}

pub struct SwapStore {
    rules: SwapRules,
    pool: Packed,
}

impl SwapStore {
    pub fn new(rules: SwapRules, budget: usize) -> Self {
        Self { rules, pool: Packed::new(budget) }
    }
}

impl Pool for SwapStore {
    fn is_full(&self) -> bool {
        self.pool.len >= self.pool.particles.len()
    }

    fn add(&mut self, particle: Particle) -> bool {
        (self.rules.add)(&mut self.pool, particle)
    }
}

impl Store for SwapStore {
    fn advance(&mut self, weather: &Weather) -> usize {
        advance_all(weather, self.pool.particles.iter_mut().take(self.pool.len))
    }

    fn retire(&mut self, is_done: IsDone<'_>) {
        (self.rules.retire)(&mut self.pool, is_done);
    }

    fn places(&self) -> Vec<Option<&Particle>> {
        let places = self.pool.particles.iter().enumerate();
        places.map(|(index, particle)| (index < self.pool.len).then_some(particle)).collect()
    }
}
