//! What the chapter's exercises are given. Lengths are in pixels, and times in seconds.

use particle_model::Vec2;

/// Something that pulls, or pushes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attractor {
    /// It stays there.
    pub position: Vec2,
    /// Far away, its pull is this over the distance squared. Below 0 it repels.
    pub strength: f32,
    /// Within about this distance its pull dies away. It may be 0.
    pub softening: f32,
}

/// The height of smooth hills at any point.
pub type Landscape<'a> = &'a dyn Fn(Vec2) -> f32;

/// A particle that has no velocity, only a past.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Where it is.
    pub position: Vec2,
    /// Where it was one step ago.
    pub previous: Vec2,
    /// Nailed in its place.
    pub is_pinned: bool,
}

impl Point {
    /// A free point at rest.
    #[must_use]
    pub const fn at(position: Vec2) -> Self {
        Self { position, previous: position, is_pinned: false }
    }
}

/// A rod between two points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    /// The index of a point.
    pub one: usize,
    /// The index of another.
    pub other: usize,
    /// How far apart they should be.
    pub length: f32,
}

/// A member of a flock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bird {
    /// Where it is.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
}

/// How all the birds of a flock behave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habits {
    /// A bird heeds those within this distance.
    pub sight: f32,
    /// The weight of keeping apart.
    pub separation: f32,
    /// The weight of flying the same way.
    pub alignment: f32,
    /// The weight of keeping together.
    pub cohesion: f32,
    /// The least speed.
    pub slowest: f32,
    /// The greatest.
    pub fastest: f32,
}

/// A hard, smooth disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// Of its centre.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Above 0.
    pub radius: f32,
    /// Above 0.
    pub mass: f32,
}
