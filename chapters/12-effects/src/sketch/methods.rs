//! Each job of the chapter, done by its answer if there is one, and otherwise in the naive way.
//!
//! An answer is called for a whole list at a time. One that panics then costs one panic for the
//! list, and not one for each particle. It works on a copy, so the naive way can start afresh.

use std::{cell::Cell, rc::Rc};

use particle_check::Answer;
use particle_draw::Color;
use particle_model::{Body, Clock, Forces, Vec2, step};
use particle_sketch::Cast;

use super::naive::{self, FULL_TURN};
use crate::{
    sections::{
        between::Between, chains::Chains, curves::Curves, ground::Ground, moving::Moving,
        shapes::Shapes, sprites::Sprites,
    },
    types::{Emitter, Event, Key, Look, Particle, Rule, Segment, Surface},
};

/// More births than this in one step can only come from a wrong answer.
const MOST_BIRTHS: usize = 6000;

/// Whose answers a simulation uses.
#[derive(Clone, Copy)]
pub enum Using {
    Nothing,
    Section(&'static str),
    Everything,
}

/// An area in which particles are born.
#[derive(Clone, Copy)]
pub enum Area {
    Disc { radius: f32 },
    Ring { inner: f32, outer: f32 },
    Cone { radius: f32, direction: f32, half_angle: f32 },
    Bell { deviation: f32 },
}

pub struct Methods {
    cast: Rc<Cast>,
    using: Using,
    has_fallen_back: Cell<bool>,
}

impl Methods {
    pub fn new(cast: &Rc<Cast>, using: Using) -> Self {
        Self { cast: Rc::clone(cast), using, has_fallen_back: Cell::new(false) }
    }

    /// Whether an answer that it should use has been missing, or has panicked.
    pub fn has_fallen_back(&self) -> bool {
        self.has_fallen_back.get()
    }

    fn call<A: Answer, R>(&self, section: &str, call: impl FnOnce(&A) -> R) -> Option<R> {
        match self.using {
            Using::Nothing => return None,
            Using::Section(own) if own != section => return None,
            Using::Section(_) | Using::Everything => {}
        }
        let result = self.cast.call(call);
        self.has_fallen_back.set(self.has_fallen_back() || result.is_none());
        result
    }

    fn map<A: Answer, T, R>(
        &self,
        section: &str,
        items: &[T],
        call: impl Fn(&A, &T) -> R,
    ) -> Option<Vec<R>> {
        self.call(section, |answer| items.iter().map(|item| call(answer, item)).collect())
    }

    /// Changes every item, or else none.
    fn update<A: Answer, T: Copy>(
        &self,
        section: &str,
        items: &mut [T],
        call: impl Fn(&A, &mut T),
    ) -> Option<()> {
        let changed = self.map(section, items, |answer, &(mut item)| {
            call(answer, &mut item);
            item
        });
        changed.map(|changed| items.copy_from_slice(&changed))
    }
}

/// Section 12.1.
impl Methods {
    pub fn fraction(&self, clock: &Clock) -> f32 {
        self.call("between", |answer: &Between| (answer.fraction)(clock)).unwrap_or(1.0)
    }

    pub fn shown(&self, particles: &[Particle], fraction: f32) -> Vec<Vec2> {
        self.map("between", particles, |answer: &Between, one| (answer.shown)(one, fraction))
            .unwrap_or_else(|| particles.iter().map(|one| one.body.position).collect())
    }

    pub fn advance(&self, particles: &mut [Particle], forces: impl Fn(usize) -> Forces, dt: f32) {
        let advance =
            |answer: &Between, one: &mut Particle| (answer.advance)(one, forces(one.kind), dt);
        if self.update("between", particles, advance).is_none() {
            for one in particles.iter_mut() {
                step(&mut one.body, forces(one.kind), dt);
            }
            forget_paths(particles);
        }
    }

    /// Each newborn comes with the position that it should have.
    pub fn place(&self, newborns: &mut [Particle]) {
        let place = |answer: &Between, one: &mut Particle| {
            // It starts somewhere else, as a particle that is used again would.
            let position = std::mem::replace(&mut one.body.position, Vec2::splat(20.0));
            (answer.place)(one, position);
        };
        if self.update("between", newborns, place).is_none() {
            forget_paths(newborns);
        }
    }
}

/// Then a written `shown` draws them at their positions, though the rest of its section is missing.
fn forget_paths(particles: &mut [Particle]) {
    particles.iter_mut().for_each(|one| one.previous = one.body.position);
}

/// Section 12.2.
impl Methods {
    pub fn move_to(&self, emitter: &mut Emitter, target: Vec2, is_teleport: bool) {
        let move_to =
            |answer: &Moving, one: &mut Emitter| (answer.move_to)(one, target, is_teleport);
        if self.update("moving", std::slice::from_mut(emitter), move_to).is_none() {
            (emitter.previous, emitter.position) = (emitter.position, target);
        }
    }

    pub fn birth_times(&self, emitter: &mut Emitter, dt: f32) -> Vec<f32> {
        let mut copy = *emitter;
        let Some(mut times) =
            self.call("moving", |answer: &Moving| (answer.birth_times)(&mut copy, dt))
        else {
            return vec![
                dt;
                ((emitter.rate * dt).round() as usize).max((emitter.rate > 0.0).into())
            ];
        };
        emitter.carried = copy.carried;
        times.truncate(MOST_BIRTHS);
        times
    }

    /// Each birth is a time and a launch velocity.
    pub fn newborns(
        &self,
        emitter: &Emitter,
        births: &[(f32, Vec2)],
        forces: Forces,
        dt: f32,
    ) -> Vec<Body> {
        self.map("moving", births, |answer: &Moving, &(time, launch)| {
            (answer.newborn)(emitter, launch, time, forces, dt)
        })
        .unwrap_or_else(|| {
            births.iter().map(|&(_, launch)| Body::new(emitter.position, launch)).collect()
        })
    }
}

/// Section 12.3.
impl Methods {
    /// A point around (0, 0) for each pair of random numbers.
    pub fn points(&self, area: Area, samples: &[[f32; 2]]) -> Vec<Vec2> {
        let points = self.map("shapes", samples, |answer: &Shapes, &[u, v]| match area {
            Area::Disc { radius } => (answer.disc)(radius, u, v),
            Area::Ring { inner, outer } => (answer.ring)(inner, outer, u, v),
            Area::Cone { radius, direction, half_angle } => {
                (answer.cone)(radius, direction, half_angle, u, v)
            }
            Area::Bell { deviation } => (answer.bell)(deviation, u, v),
        });
        let (radii, angles) = match area {
            Area::Disc { radius } => ([0.0, radius], FULL_TURN),
            Area::Ring { inner, outer } => ([inner, outer], FULL_TURN),
            Area::Cone { radius, direction, half_angle } => {
                ([0.0, radius], [direction - half_angle, direction + half_angle])
            }
            Area::Bell { deviation } => ([0.0, 2.0 * deviation], FULL_TURN),
        };
        points.unwrap_or_else(|| {
            samples.iter().map(|&one| naive::scattered(radii, angles, one)).collect()
        })
    }
}

/// Section 12.4.
impl Methods {
    pub fn sampled(&self, keys: &[Key], times: &[f32]) -> Vec<Look> {
        self.map("curves", times, |answer: &Curves, &time| (answer.sample)(keys, time))
            .unwrap_or_else(|| times.iter().map(|&time| naive::fade(keys, time)).collect())
    }

    /// From a table of so many `entries`, or else straight from the keys.
    pub fn looks(&self, keys: &[Key], entries: usize, times: &[f32]) -> Vec<Look> {
        self.call("curves", |answer: &Curves| {
            let get = (answer.lookup)((answer.bake)(keys, entries));
            times.iter().map(|&time| get(time)).collect()
        })
        .unwrap_or_else(|| self.sampled(keys, times))
    }
}

/// Section 12.5.
impl Methods {
    /// Stretched by so many seconds, or else spun.
    pub fn corners(&self, particles: &[Particle], stretch: Option<f32>) -> Vec<[Vec2; 4]> {
        self.map("sprites", particles, |answer: &Sprites, one| match stretch {
            Some(seconds) => (answer.stretched)(one, seconds),
            None => (answer.spun)(one),
        })
        .unwrap_or_else(|| {
            particles.iter().map(|one| naive::upright(one.body.position, one.size)).collect()
        })
    }

    pub fn cells(&self, times: &[f32], [columns, rows]: [u32; 2]) -> Vec<[Vec2; 2]> {
        self.map("sprites", times, |answer: &Sprites, &time| (answer.cell)(time, columns, rows))
            .unwrap_or_else(|| vec![naive::one_cell(columns, rows); times.len()])
    }

    /// `None` for the naive way, which also needs another texture.
    pub fn premultiplied(&self, looks: &[Look], glow: f32) -> Option<Vec<Color>> {
        self.map("sprites", looks, |answer: &Sprites, look| (answer.premultiply)(look.color, glow))
    }
}

/// Section 12.6.
impl Methods {
    /// Moves each body for one step, and says whether it hit the ground.
    pub fn sweep(
        &self,
        bodies: &[Body],
        ground: &[Segment],
        surface: Surface,
        dt: f32,
    ) -> Vec<(Body, bool)> {
        let with = |sweep: fn(&mut Body, &[Segment], Surface, f32) -> bool, mut body: Body| {
            let is_hit = sweep(&mut body, ground, surface, dt);
            (body, is_hit)
        };
        self.map("ground", bodies, |answer: &Ground, &body| with(answer.sweep, body))
            .unwrap_or_else(|| {
                bodies.iter().map(|&body| with(naive::bounce_at_end, body)).collect()
            })
    }
}

/// Section 12.7.
impl Methods {
    pub fn step(
        &self,
        particles: &mut Vec<Particle>,
        advance: &dyn Fn(&mut Particle) -> bool,
    ) -> Vec<(Event, Particle)> {
        let mut copy = particles.clone();
        let Some(mut events) =
            self.call("chains", |answer: &Chains| (answer.step)(&mut copy, advance))
        else {
            naive::step_silently(particles, advance);
            return Vec::new();
        };
        // No particle can do more than land and die.
        events.truncate(2 * particles.len());
        *particles = copy;
        events
    }

    /// Returns the number of children that did not fit.
    pub fn emit(
        &self,
        particles: &mut Vec<Particle>,
        events: &[(Event, Particle)],
        rules: &[Rule],
        budget: usize,
        child: &dyn Fn(&Particle, usize) -> Particle,
    ) -> usize {
        let mut copy = particles.clone();
        let emit = |answer: &Chains| (answer.emit)(&mut copy, events, rules, budget, child);
        let dropped = self.call("chains", emit);
        if dropped.is_some() {
            // An answer that ignores the budget is seen to pass it, but cannot grow without end.
            copy.truncate(2 * budget + 100);
            *particles = copy;
        }
        dropped.unwrap_or(0)
    }
}
