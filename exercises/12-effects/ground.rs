//! 12.6 Ground. Lesson: chapters/12-effects/ground.md

use effects::{GAP, MOST_HITS, Segment, Surface};
use particle_model::{Body, Vec2, vec2};

/// Returns the fraction of the move at which it enters the ground through `segment`, or `None`.
///
/// A move enters if it starts at a height of 0 or more, ends at a height below 0, and passes
/// between the ends of the segment. A move exactly through an end also enters. Rounding must not
/// let a move pass between two segments that have a common end.
pub fn crossing(from: Vec2, to: Vec2, segment: Segment) -> Option<f32> {
    todo!("compare the heights of the move's two ends, and the sides of the segment's two ends")
}

/// Returns the velocity after a hit. `velocity` points into the ground, and `normal` has length 1.
///
/// The speed away from the ground is `restitution` times the approach speed, or 0 if the approach
/// speed is below `rest_speed`. The speed along the ground falls by `friction` times the sum of
/// those two speeds, but not below 0.
pub fn rebound(velocity: Vec2, normal: Vec2, surface: Surface) -> Vec2 {
    todo!("split the velocity into two parts, change each part, and add them")
}

/// Moves the body with its velocity for `dt` seconds, and returns whether it hit the ground.
///
/// At the earliest hit, the body is put `GAP` pixels straight above the point of the hit. It
/// rebounds, and continues for the time that is left. After `MOST_HITS` hits, it moves no further.
/// The segments may be in any order. This function adds no gravity, and does not change the age.
pub fn sweep(body: &mut Body, ground: &[Segment], surface: Surface, dt: f32) -> bool {
    todo!("move to the earliest hit, rebound, and repeat with the time that is left")
}
