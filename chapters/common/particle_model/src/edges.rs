//! Walls, and bouncing off them.

use glam::Vec2;

use crate::motion::Body;

/// The rectangle in which a body's *centre* may be. The centre may also be exactly on a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walls {
    /// The smallest allowed x and y.
    pub min: Vec2,
    /// The largest allowed x and y. They are never smaller than the x and y of `min`.
    pub max: Vec2,
}

impl Walls {
    /// The walls that keep a whole disc of `radius` inside the visible area, from (0, 0) to `size`.
    ///
    /// Returns `None` if the area's width or height is less than the disc's diameter, if the
    /// radius is negative, or if a number is not finite.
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

/// If a body has crossed a wall, moves the body back to that wall, and makes it bounce.
///
/// A body that is already moving back inside keeps its velocity. A body that is exactly on a wall
/// has not crossed it.
///
/// `restitution` is the fraction of the speed towards the wall that the body keeps. With 0 the
/// body does not bounce, and with 1 it loses no speed.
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
