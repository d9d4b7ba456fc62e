//! 12.6 Ground. Lesson: chapters/12-effects/ground.md

use effects::{Segment, Surface};
use particle_model::{Body, Vec2};

/// Returns the fraction of the move at which it enters the ground through `segment`, if it does.
pub fn crossing(from: Vec2, to: Vec2, segment: Segment) -> Option<f32> {
    let height = |point: Vec2| (point - segment.start).dot(segment.normal());
    let side = |end: Vec2| (to - from).perp_dot(end - from);
    let is_within = side(segment.start) * side(segment.end) <= 0.0;
    let (before, after) = (height(from), height(to));
    (before >= 0.0 && after < 0.0 && is_within).then(|| before / (before - after))
}

/// Returns the velocity after a hit on ground that has this normal.
pub fn rebound(velocity: Vec2, normal: Vec2, surface: Surface) -> Vec2 {
    let approach = -velocity.dot(normal);
    let along = velocity + normal * approach;
    let away = if approach < surface.rest_speed { 0.0 } else { approach * surface.restitution };
    let sliding = (along.length() - surface.friction * (approach + away)).max(0.0);
    along.normalize_or_zero() * sliding + normal * away
}

/// Moves the body with its velocity for `dt` seconds, and bounces it. Returns whether it hit.
pub fn sweep(body: &mut Body, ground: &[Segment], surface: Surface, dt: f32) -> bool {
    let mut left = dt;
    for hits in 0..4 {
        let (from, to) = (body.position, body.position + body.velocity * left);
        let all = ground.iter().filter_map(|&one| Some((crossing(from, to, one)?, one.normal())));
        let Some((fraction, normal)) = all.min_by(|one, other| one.0.total_cmp(&other.0)) else {
            body.position = to;
            return hits > 0;
        };
        body.position = from.move_towards(to, (from.distance(to) * fraction - 0.01).max(0.0));
        body.velocity = rebound(body.velocity, normal, surface);
        left *= 1.0 - fraction;
    }
    true
}
