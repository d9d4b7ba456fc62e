//! The particles of one layer, as columns, from the oldest to the newest.
//!
//! Covering particles must keep their order, or they would flicker. So the dead are not swapped
//! away. They stay, undrawn, until there are enough of them to be worth one pass that removes all.

use particle_model::Vec2;

use super::flight::Flight;

/// What the plainest layers never read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details {
    /// The angle at birth, and its change in a whole life, in radians.
    pub angle: f32,
    pub turn: f32,
    pub tint: u8,
    pub has_landed: bool,
    /// Its death has been reported.
    pub is_done: bool,
}

pub struct Newborn {
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub time: f32,
    pub pace: f32,
    pub size: f32,
    pub details: Details,
}

#[derive(Debug)]
pub struct Pool {
    pub position: Vec<Vec2>,
    pub previous: Vec<Vec2>,
    pub velocity: Vec<Vec2>,
    /// The fraction of the life that has passed. From 1 on, the particle is dead.
    pub time: Vec<f32>,
    /// 1 / life.
    pub pace: Vec<f32>,
    /// Half of the width.
    pub size: Vec<f32>,
    pub details: Vec<Details>,
    /// As of the last [`Self::count`] or birth.
    pub live: usize,
    room: usize,
}

/// Moves the items whose time is below 1 to the front, with no branch that could be mispredicted.
fn keep_living<T: Copy>(column: &mut Vec<T>, time: &[f32], first_dead: usize) {
    let mut kept = first_dead;
    for index in first_dead..column.len() {
        column[kept] = column[index];
        kept += usize::from(time[index] < 1.0);
    }
    column.truncate(kept);
}

impl Pool {
    /// It never allocates again, if no more than `budget` are alive.
    pub fn new(budget: usize) -> Self {
        let room = budget + budget / 4 + 1;
        Self {
            position: Vec::with_capacity(room),
            previous: Vec::with_capacity(room),
            velocity: Vec::with_capacity(room),
            time: Vec::with_capacity(room),
            pace: Vec::with_capacity(room),
            size: Vec::with_capacity(room),
            details: Vec::with_capacity(room),
            live: 0,
            room,
        }
    }

    /// With the dead that are still here.
    pub fn len(&self) -> usize {
        self.time.len()
    }

    pub fn push(&mut self, one: Newborn) {
        if self.len() == self.room {
            self.remove_dead();
        }
        self.position.push(one.position);
        self.previous.push(one.previous);
        self.velocity.push(one.velocity);
        self.time.push(one.time);
        self.pace.push(one.pace);
        self.size.push(one.size);
        self.details.push(one.details);
        self.live += usize::from(one.time < 1.0);
    }

    pub fn step(&mut self, flight: &Flight, dt: f32) {
        if self.len() - self.live > self.live / 5 {
            self.remove_dead();
        }
        std::mem::swap(&mut self.previous, &mut self.position);
        flight.apply_to_all(&self.previous, &mut self.position, &mut self.velocity);
        self.time.iter_mut().zip(&self.pace).for_each(|(time, pace)| *time += pace * dt);
    }

    pub fn count(&mut self) {
        // Summing in 32 bits lets the compiler test more times at once.
        self.live = self.time.iter().map(|&time| u32::from(time < 1.0)).sum::<u32>() as usize;
    }

    fn remove_dead(&mut self) {
        let first = self.time.iter().position(|&time| time >= 1.0).unwrap_or(self.len());
        keep_living(&mut self.position, &self.time, first);
        keep_living(&mut self.previous, &self.time, first);
        keep_living(&mut self.velocity, &self.time, first);
        keep_living(&mut self.pace, &self.time, first);
        keep_living(&mut self.size, &self.time, first);
        keep_living(&mut self.details, &self.time, first);
        self.time.retain(|&time| time < 1.0);
    }
}
