//! The particles of one layer, as columns, from the oldest to the newest.
//!
//! Covering particles must keep their order, or they would flicker. So the dead are not swapped
//! away. They stay, undrawn, until there are enough of them to be worth one pass that removes all.

use particle_model::Vec2;

use super::{
    chosen::{BLOCK, chosen},
    flight::Flight,
};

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
        if self.len() - self.live > self.live / 8 {
            self.remove_dead();
        }
        std::mem::swap(&mut self.previous, &mut self.position);
        let motion = self.position.iter_mut().zip(&mut self.velocity).zip(&self.previous);
        for ((position, velocity), &previous) in motion {
            (*position, *velocity) = flight.apply(previous, *velocity);
        }
        self.time.iter_mut().zip(&self.pace).for_each(|(time, pace)| *time += pace * dt);
    }

    pub fn count(&mut self) {
        // Summing in 32 bits lets the compiler test more times at once.
        self.live = self.time.iter().map(|&time| u32::from(time < 1.0)).sum::<u32>() as usize;
    }

    fn remove_dead(&mut self) {
        let mut kept = 0;
        for start in (0..self.len()).step_by(BLOCK) {
            let (mut living, mut count) = ([0; BLOCK], 0);
            for at in chosen(&self.time[start..], |time| time < 1.0) {
                (living[count], count) = (start + at, count + 1);
            }
            let living = &living[..count];
            gather(&mut self.position, living, kept);
            gather(&mut self.velocity, living, kept);
            gather(&mut self.previous, living, kept);
            gather(&mut self.time, living, kept);
            gather(&mut self.pace, living, kept);
            gather(&mut self.size, living, kept);
            gather(&mut self.details, living, kept);
            kept += count;
        }
        for column in [&mut self.position, &mut self.previous, &mut self.velocity] {
            column.truncate(kept);
        }
        for column in [&mut self.time, &mut self.pace, &mut self.size] {
            column.truncate(kept);
        }
        self.details.truncate(kept);
    }
}

/// Copies the items at these indices next to each other, from the index `first` on.
fn gather<T: Copy>(column: &mut [T], indices: &[usize], first: usize) {
    for (to, &from) in (first..).zip(indices) {
        column[to] = column[from];
    }
}
