//! The types that the exercises of this chapter use. Units are pixels and seconds, and y points down.

use particle_draw::Color;
use particle_model::{Body, Vec2};

/// One particle of an effect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Particle {
    /// Its position, velocity and age after the latest step.
    pub body: Body,
    /// Its position before the latest step.
    pub previous: Vec2,
    /// The age at which it dies, in seconds.
    pub life: f32,
    /// Half of its width, in pixels.
    pub size: f32,
    /// How far it has turned, in radians. A positive angle turns clockwise on the screen.
    pub angle: f32,
    /// A number that says what it is, such as a rocket or a spark.
    pub kind: usize,
    /// Whether it has ever hit the ground.
    pub has_landed: bool,
}

/// A moving source of particles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emitter {
    /// Its position at the end of this step.
    pub position: Vec2,
    /// Its position at the start of this step.
    pub previous: Vec2,
    /// Births per second. It is 0 or more.
    pub rate: f32,
    /// The fraction of a particle that earlier steps have left over, from 0 to below 1.
    pub carried: f32,
    /// The fraction of its own velocity that it gives to each newborn, from 0 to 1.
    pub inherit: f32,
}

/// How a particle looks at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Half of its width, in pixels.
    pub size: f32,
    /// Its colour.
    pub color: Color,
}

/// A keyframe: the look that a particle has at one time of its life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// The fraction of the life that has passed: 0 at birth, and 1 at death.
    pub time: f32,
    /// The look at that time.
    pub look: Look,
}

/// How far above the point of a hit a particle is put, in pixels. It is much larger than the
/// rounding error of a position, and too small to see.
pub const GAP: f32 = 0.01;

/// The most times that a particle hits the ground in one step.
pub const MOST_HITS: usize = 4;

/// A straight piece of ground, with the air above it. It is never vertical, or nearly vertical.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// The left end.
    pub start: Vec2,
    /// The right end.
    pub end: Vec2,
}

impl Segment {
    /// The vector of length 1 that points out of the ground, at a right angle to the segment.
    #[must_use]
    pub fn normal(self) -> Vec2 {
        (self.start - self.end).perp().normalize()
    }
}

/// How the ground changes the velocity of a particle that hits it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// The fraction of the speed towards the ground that a bounce keeps, from 0 to 1.
    pub restitution: f32,
    /// How strongly the ground slows a particle that slides along it. It is 0 or more.
    pub friction: f32,
    /// A particle whose speed towards the ground is below this does not bounce, in pixels/s.
    pub rest_speed: f32,
}

/// Something that happens to a particle, and can make it emit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It has hit the ground for the first time.
    Landed,
    /// Its age has reached its life.
    Died,
}

/// One link of a chain, such as "when a rocket dies, it emits 40 sparks".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The kind of the particle that emits.
    pub parent: usize,
    /// When it emits.
    pub on: Event,
    /// The kind of the new particles.
    pub child: usize,
    /// How many new particles it asks for.
    pub count: usize,
}
