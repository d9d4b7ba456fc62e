//! Sloped ground that no particle can pass through.

use particle_model::{Body, Vec2};

/// How far above the ground a particle stops, in pixels. Rounding cannot then put it below.
const GAP: f32 = 0.02;
/// In a corner, a particle may need more. It then loses the rest of that step.
const MOST_HITS: usize = 6;

/// Straight segments that are solid on one side.
///
/// A line of points from left to right has the air above it. A closed line that goes clockwise on
/// the screen is a solid body. A particle that starts inside can leave.
#[derive(Clone, Debug, Default)]
pub struct Ground {
    segments: Vec<Segment>,
}

#[derive(Clone, Copy, Debug)]
struct Segment {
    ends: [Vec2; 2],
    normal: Vec2,
    /// The corners of the box around it.
    min: Vec2,
    max: Vec2,
}

/// How the ground changes the velocity of a particle that hits it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// The fraction of the speed towards the ground that a bounce keeps.
    pub restitution: f32,
    /// The coefficient of friction.
    pub friction: f32,
}

/// Where a move first meets the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The fraction of the move that comes before it.
    pub fraction: f32,
    /// A point of the move just above the ground.
    pub position: Vec2,
    /// The direction out of the ground, with length 1.
    pub normal: Vec2,
}

/// Twice the signed area of a triangle. In `f64`, its sign is reliable for corners in `f32`.
fn turn(origin: Vec2, one: Vec2, other: Vec2) -> f64 {
    (one.as_dvec2() - origin.as_dvec2()).perp_dot(other.as_dvec2() - origin.as_dvec2())
}

impl Segment {
    fn crossing(&self, from: Vec2, to: Vec2) -> Option<f64> {
        let [start, end] = self.ends;
        let (before, after) = (turn(start, from, end), turn(start, to, end));
        // Two segments calculate the same number for a corner that they share, so there is no crack.
        let is_within = || turn(from, to, start) * turn(from, to, end) <= 0.0;
        (before >= 0.0 && after < 0.0 && is_within()).then(|| before / (before - after))
    }
}

impl Ground {
    /// One line through these points.
    pub fn through(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let mut ground = Self::default();
        ground.add(points);
        ground
    }

    /// Adds another line, such as a platform. Repeated points, and points that are not finite, are
    /// left out.
    pub fn add(&mut self, points: impl IntoIterator<Item = impl Into<Vec2>>) {
        let mut last = None;
        for end in points.into_iter().map(Into::into).filter(|point: &Vec2| point.is_finite()) {
            let start = *last.get_or_insert(end);
            if let Some(normal) = (start - end).perp().try_normalize() {
                let (min, max) = (start.min(end), start.max(end));
                self.segments.push(Segment { ends: [start, end], normal, min, max });
                last = Some(end);
            }
        }
    }

    /// The two ends of each segment, for drawing it.
    pub fn segments(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.segments.iter().map(|segment| segment.ends)
    }

    fn first_crossing(&self, from: Vec2, to: Vec2) -> Option<(f64, &Segment)> {
        let (min, max) = (from.min(to), from.max(to));
        let is_near = |one: &&Segment| one.min.cmple(max).all() && one.max.cmpge(min).all();
        let near = self.segments.iter().filter(is_near);
        let crossings = near.filter_map(|segment| Some((segment.crossing(from, to)?, segment)));
        crossings.min_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// The first place at which a straight move enters the ground.
    #[must_use]
    pub fn hit(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        let (fraction, &Segment { normal, .. }) = self.first_crossing(from, to)?;
        // Backing off along the move, and not along the normal, lets a resting particle stay still.
        let short = (fraction as f32 - GAP / (from - to).dot(normal).abs()).max(0.0);
        let position = from + (to - from) * short;
        let position = if self.first_crossing(from, position).is_none() { position } else { from };
        Some(Hit { fraction: fraction as f32, position, normal })
    }

    /// Moves a body for `dt` seconds with this acceleration, and bounces it as often as necessary.
    /// Its age does not change.
    pub fn sweep(&self, body: &mut Body, mut acceleration: Vec2, surface: Surface, dt: f32) {
        // A slower bounce would be over within two steps, and would look like buzzing.
        let least_bounce = acceleration.length() * dt;
        let (mut left, mut lift) = (dt, Vec2::ZERO);
        for _ in 0..MOST_HITS {
            let to = body.position + (body.velocity + acceleration * (left / 2.0)) * left + lift;
            let Some(Hit { fraction, position, normal }) = self.hit(body.position, to) else {
                (body.position, body.velocity) = (to, body.velocity + acceleration * left);
                return;
            };
            body.velocity += acceleration * (left * fraction);
            (body.position, left) = (position, left * (1.0 - fraction));
            let mut away = -body.velocity.dot(normal) * surface.restitution;
            if away <= least_bounce {
                // It stays on the ground, which then carries its weight for the rest of the step.
                body.velocity += std::mem::take(&mut acceleration) * left;
                away = 0.0;
            }
            body.velocity = rebound(body.velocity, normal, away, surface.friction);
            // A slide along the ground must not be rounded into it.
            let rounding = position.abs().max_element().max(1.0) * 4.0 * f32::EPSILON;
            lift = if body.velocity == Vec2::ZERO { Vec2::ZERO } else { normal * rounding };
        }
    }
}

/// Friction takes away speed along the ground in proportion to the push of the ground.
fn rebound(velocity: Vec2, normal: Vec2, away: f32, friction: f32) -> Vec2 {
    let (push, along) = ((away - velocity.dot(normal)).max(0.0), velocity.dot(normal.perp()));
    let along = (along.abs() - friction * push).max(0.0).copysign(along);
    normal.perp() * along + normal * (velocity.dot(normal) + push)
}
