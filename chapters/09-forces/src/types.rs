//! The types that the chapter's exercises use. Lengths are in pixels, and times are in seconds.

use particle_model::Vec2;

/// A point that pulls bodies towards itself, or pushes them away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attractor {
    /// Where it is. An attractor does not move.
    pub position: Vec2,
    /// In pixels³/s². Far from the attractor, the acceleration is `strength / distance²`. With a
    /// negative strength, the attractor pushes bodies away.
    pub strength: f32,
    /// A distance, which may be 0. Closer than about this distance, the pull stops growing, and
    /// then falls to 0 at the centre.
    pub softening: f32,
}

/// A closure that returns the height of a smooth landscape at any point.
pub type Landscape<'a> = &'a dyn Fn(Vec2) -> f32;

/// A particle that stores its previous position instead of a velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Where it is.
    pub position: Vec2,
    /// Where it was one step ago.
    pub previous: Vec2,
    /// If this is true, the point is attached to its position, and must not move.
    pub is_pinned: bool,
}

impl Point {
    /// Returns a point that is not moving and is not pinned.
    #[must_use]
    pub const fn at(position: Vec2) -> Self {
        Self { position, previous: position, is_pinned: false }
    }
}

/// A constraint that keeps two points at a fixed distance from each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    /// The index of the point at one end.
    pub one: usize,
    /// The index of the point at the other end.
    pub other: usize,
    /// The distance that the two points should have between them.
    pub length: f32,
}

/// One bird of a flock, also called a boid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bird {
    /// Where it is.
    pub position: Vec2,
    /// In pixels/s.
    pub velocity: Vec2,
}

/// The settings that control all the birds of a flock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habits {
    /// A bird's neighbours are the other birds at this distance or less.
    pub sight: f32,
    /// The weight of the rule that moves a bird away from its neighbours.
    pub separation: f32,
    /// The weight of the rule that gives a bird the same velocity as its neighbours.
    pub alignment: f32,
    /// The weight of the rule that moves a bird towards the centre of its neighbours.
    pub cohesion: f32,
    /// The minimum speed, in pixels/s.
    pub slowest: f32,
    /// The maximum speed, in pixels/s.
    pub fastest: f32,
}

/// A hard disc with no friction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// The position of its centre.
    pub position: Vec2,
    /// In pixels/s.
    pub velocity: Vec2,
    /// In pixels. It is above 0.
    pub radius: f32,
    /// It is above 0. It has no unit, because only the ratio of two masses matters.
    pub mass: f32,
}
