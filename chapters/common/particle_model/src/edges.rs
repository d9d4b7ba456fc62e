//! Walls, and bouncing off them.

use glam::Vec2;

use crate::motion::Body;

/// The box in which a body's *centre* may be, its border included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walls {
    /// The smallest legal x and y.
    pub min: Vec2,
    /// The largest legal x and y, neither below `min`'s.
    pub max: Vec2,
}

impl Walls {
    /// The walls that keep a disc of `radius` whole inside a viewport from (0, 0) to `size`.
    ///
    /// `None` if the viewport is under one diameter either way, the radius is negative, or a
    /// number is not finite.
    ///
    /// ```
    /// use particle_model::{Walls, vec2};
    ///
    /// let walls = Walls::inside(vec2(100.0, 4.0), 2.0).expect("exactly one diameter fits");
    /// assert_eq!((walls.min, walls.max), (vec2(2.0, 2.0), vec2(98.0, 2.0)));
    /// assert_eq!(Walls::inside(vec2(100.0, 3.9), 2.0), None);
    /// ```
    #[must_use]
    pub fn inside(size: Vec2, radius: f32) -> Option<Self> {
        let fits = size.is_finite() && radius >= 0.0 && size.min_element() >= 2.0 * radius;
        fits.then(|| Self { min: Vec2::splat(radius), max: size - radius })
    }

    /// Whether a centre may be at `point`.
    #[must_use]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }
}

/// Puts a body that has crossed a wall back against it, and bounces it.
///
/// A body already heading back inside keeps its velocity, and touching is not crossing.
/// `restitution` is the share of speed that survives: 0 sticks, 1 loses nothing.
///
/// ```
/// use particle_model::{Body, Walls, bounce, vec2};
///
/// let walls = Walls { min: vec2(2.0, 2.0), max: vec2(98.0, 78.0) };
/// let mut body = Body::new(vec2(50.0, 79.0), vec2(3.0, 10.0));
/// bounce(&mut body, walls, 0.5);
/// assert_eq!(body, Body::new(vec2(50.0, 78.0), vec2(3.0, -5.0)));
/// ```
pub fn bounce(body: &mut Body, walls: Walls, restitution: f32) {
    for axis in 0..2 {
        let (position, velocity) = (&mut body.position[axis], &mut body.velocity[axis]);
        let (wall, leaving) = if *position < walls.min[axis] {
            (walls.min[axis], *velocity < 0.0)
        } else if *position > walls.max[axis] {
            (walls.max[axis], *velocity > 0.0)
        } else {
            continue;
        };
        *position = wall;
        if leaving {
            *velocity *= -restitution;
        }
    }
}
