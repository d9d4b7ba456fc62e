//! 12.6 Ground. Lesson: chapters/12-effects/ground.md

use effects::{GAP, MOST_HITS, Segment, Surface};
use particle_model::{Body, Vec2, vec2};

/// Returns the fraction of the move at which it enters the ground through `segment`, or `None`.
///
/// A move enters if it starts at a height of 0 or more, ends at a height below 0, and passes
/// between the ends of the segment. A move exactly through an end also enters. Rounding must not
/// let a move pass between two segments that have a common end.
pub fn crossing(from: Vec2, to: Vec2, segment: Segment) -> Option<f32> {
    let height = |point: Vec2| (point - segment.start).dot(segment.normal());
    // Two segments get exactly the same number for their common end, so there is no crack.
    let side = |point: Vec2| (to - from).perp_dot(point - from);
    let is_between = side(segment.start) * side(segment.end) <= 0.0;
    let (before, after) = (height(from), height(to));
    if before >= 0.0 && after < 0.0 && is_between { Some(before / (before - after)) } else { None }
}

/// Returns the velocity after a hit. `velocity` points into the ground, and `normal` has length 1.
///
/// The speed away from the ground is `restitution` times the approach speed, or 0 if the approach
/// speed is below `rest_speed`. The speed along the ground falls by `friction` times the sum of
/// those two speeds, but not below 0.
pub fn rebound(velocity: Vec2, normal: Vec2, surface: Surface) -> Vec2 {
    let approach = -velocity.dot(normal);
    let along = velocity + normal * approach;
    let away = if approach < surface.rest_speed { 0.0 } else { approach * surface.restitution };
    let loss = surface.friction * (approach + away);
    let sliding = (along.length() - loss).max(0.0);
    along.normalize_or_zero() * sliding + normal * away
}

/// Moves the body with its velocity for `dt` seconds, and returns whether it hit the ground.
///
/// At the earliest hit, the body is put `GAP` pixels straight above the point of the hit. It
/// rebounds, and continues for the time that is left. After `MOST_HITS` hits, it moves no further.
/// The segments may be in any order. This function adds no gravity, and does not change the age.
pub fn sweep(body: &mut Body, ground: &[Segment], surface: Surface, dt: f32) -> bool {
    let mut time_left = dt;
    let mut has_hit = false;
    for _ in 0..MOST_HITS {
        let from = body.position;
        let to = from + body.velocity * time_left;
        if let Some((fraction, normal)) = first_hit(from, to, ground) {
            // In a narrow valley, a gap along the normal could pass through the other side.
            body.position = from + (to - from) * fraction - vec2(0.0, GAP);
            body.velocity = rebound(body.velocity, normal, surface);
            time_left *= 1.0 - fraction;
            has_hit = true;
        } else {
            body.position = to;
            break;
        }
    }
    has_hit
}

/// Returns the fraction and the normal of the earliest crossing.
fn first_hit(from: Vec2, to: Vec2, ground: &[Segment]) -> Option<(f32, Vec2)> {
    let mut first = None;
    let mut earliest = f32::INFINITY;
    for &segment in ground {
        let fraction = crossing(from, to, segment).unwrap_or(f32::INFINITY);
        if fraction < earliest {
            earliest = fraction;
            first = Some((fraction, segment.normal()));
        }
    }
    first
}
