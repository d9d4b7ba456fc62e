//! What a newborn samples, and the births that wait for their turn.

use particle_model::Vec2;
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::Rng};

use super::{
    pool::{Details, Newborn},
    pose::Pose,
};
use crate::data::{effect::Layer, values::Span};

#[derive(Clone, Debug)]
pub struct Random(pub Xoshiro256PlusPlus);

impl Random {
    /// From 0 to below 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    fn within(&mut self, span: Span) -> f32 {
        span.at(self.unit())
    }
}

/// The emitter or the parent, at the moment of a birth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Source {
    pub pose: Pose,
    pub velocity: Vec2,
    /// The time from the birth to the end of the step.
    pub left: f32,
}

/// The children that one parent asks for.
#[derive(Clone, Copy, Debug)]
pub struct Brood {
    pub layer: usize,
    pub count: u32,
    pub source: Source,
}

/// The births of one step: how many more fit, and which are still to come.
#[derive(Debug)]
pub struct Births {
    /// Counts every birth, even of a particle that dies in the same step. So a step always ends.
    pub room: usize,
    pub dropped: u64,
    pub waiting: Vec<Brood>,
    budget: usize,
}

impl Births {
    pub fn new(budget: usize, has_chains: bool) -> Self {
        let waiting = Vec::with_capacity(if has_chains { budget } else { 0 });
        Self { room: 0, dropped: 0, waiting, budget }
    }

    /// How many of `count` births fit. The others are dropped.
    pub fn admit(&mut self, count: u64) -> usize {
        let admitted = count.min(self.room as u64);
        self.room -= admitted as usize;
        self.dropped = self.dropped.saturating_add(count - admitted);
        admitted as usize
    }

    pub fn ask(&mut self, brood: Brood) {
        // Each has at least one child, so more than a budget of them could never be born.
        if self.waiting.len() < self.budget {
            self.waiting.push(brood);
        } else {
            self.dropped = self.dropped.saturating_add(brood.count.into());
        }
    }
}

/// A particle at the moment of its birth. Its `previous` is its position.
pub fn sample(layer: &Layer, source: Source, random: &mut Random) -> Newborn {
    let (direction, spread) = (layer.direction.to_radians(), layer.spread.to_radians());
    let point = layer.shape.point([random.unit(), random.unit()], direction, spread);
    let heading = Vec2::from_angle(direction + (2.0 * random.unit() - 1.0) * spread);
    let mut launch = heading * random.within(layer.speed);
    if layer.outward != Span::default() {
        launch += point.normalize_or(heading) * random.within(layer.outward);
    }
    let (facing, life) = (source.pose.facing(), random.within(layer.life));
    let position = source.pose.position + facing.rotate(point + Vec2::from(layer.offset));
    Newborn {
        position,
        previous: position,
        velocity: facing.rotate(launch) + source.velocity * layer.inherit,
        time: 0.0,
        pace: life.recip(),
        size: random.within(layer.size) / 2.0,
        details: Details {
            angle: random.within(layer.angle).to_radians() + source.pose.angle,
            turn: random.within(layer.spin).to_radians() * life,
            tint: (random.unit() * layer.tints.len() as f32) as u8,
            ..Details::default()
        },
    }
}
