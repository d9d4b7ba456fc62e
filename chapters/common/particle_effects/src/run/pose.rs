//! Where an emitter is, and how it is turned.

use std::f32::consts::{PI, TAU};

use particle_model::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: Vec2,
    /// In radians.
    pub angle: f32,
}

impl Pose {
    /// Part of the way to `other`, turning by the shorter way.
    pub fn towards(self, other: Self, fraction: f32) -> Self {
        let turn = (other.angle - self.angle + PI).rem_euclid(TAU) - PI;
        let angle =
            if self.angle == other.angle { self.angle } else { self.angle + turn * fraction };
        Self { position: self.position + (other.position - self.position) * fraction, angle }
    }

    /// A vector of length 1 with this angle.
    pub fn facing(self) -> Vec2 {
        if self.angle == 0.0 { Vec2::X } else { Vec2::from_angle(self.angle) }
    }
}

/// The emitter's path during one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Path {
    pub start: Pose,
    pub end: Pose,
}

impl Path {
    pub fn at(self, fraction: f32) -> Pose {
        self.start.towards(self.end, fraction)
    }

    pub fn velocity(self, dt: f32) -> Vec2 {
        (self.end.position - self.start.position) / dt
    }
}
