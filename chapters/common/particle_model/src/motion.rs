//! Moving one body by one step.

use std::{error::Error, fmt};

use glam::Vec2;

/// The part of a particle that moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The position of its centre.
    pub position: Vec2,
    /// The velocity, in units/s.
    pub velocity: Vec2,
    /// The simulated time since it was born, in seconds.
    pub age: f32,
}

impl Body {
    /// A body of age zero.
    #[must_use]
    pub const fn new(position: Vec2, velocity: Vec2) -> Self {
        Self { position, velocity, age: 0.0 }
    }
}

/// What changes a body's velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forces {
    /// The acceleration, in units/s².
    pub acceleration: Vec2,
    /// The drag rate, in 1/s. Each step multiplies the velocity by `exp(-drag_rate * dt)`.
    /// 0 means no drag (no air resistance).
    pub drag_rate: f32,
}

/// e to the power `x`. Unlike [`f32::exp`], it gives exactly the same result on every platform.
///
/// ```
/// assert_eq!(particle_model::exp(0.0), 1.0);
/// ```
#[must_use]
pub fn exp(x: f32) -> f32 {
    libm::expf(x)
}

/// `base` to the power `exponent`. It gives exactly the same result on every platform.
///
/// ```
/// assert_eq!(particle_model::pow(0.25, 0.5), 0.5);
/// ```
#[must_use]
pub fn pow(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// Advances a body by `dt` seconds.
///
/// The order is: add the acceleration, apply drag, move with the new velocity, and add to the age.
///
/// ```
/// use particle_model::{Body, Forces, step, vec2};
///
/// let mut dropped = Body::default();
/// step(&mut dropped, Forces { acceleration: vec2(0.0, 10.0), drag_rate: 0.0 }, 0.5);
/// assert_eq!(dropped, Body { position: vec2(0.0, 2.5), velocity: vec2(0.0, 5.0), age: 0.5 });
/// ```
pub fn step(body: &mut Body, forces: Forces, dt: f32) {
    body.velocity = (body.velocity + forces.acceleration * dt) * exp(-forces.drag_rate * dt);
    body.position += body.velocity * dt;
    body.age += dt;
}

/// An update was rejected, because it would have put an infinity or a NaN in the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotFinite;

impl fmt::Display for NotFinite {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the update gave a number that is infinite or NaN")
    }
}

impl Error for NotFinite {}

/// Applies `update` to a body, but keeps the result only if all its numbers are finite.
///
/// # Errors
///
/// Returns [`NotFinite`] if any number of the updated body is infinite or NaN. The body is then
/// unchanged.
///
/// ```
/// use particle_model::{Body, Forces, NotFinite, step, try_update, vec2};
///
/// let mut body = Body::new(vec2(1.0, 2.0), vec2(f32::MAX, 0.0));
/// let result = try_update(&mut body, |body| step(body, Forces::default(), 2.0));
/// assert_eq!((result, body.position, body.age), (Err(NotFinite), vec2(1.0, 2.0), 0.0));
/// ```
pub fn try_update(body: &mut Body, update: impl FnOnce(&mut Body)) -> Result<(), NotFinite> {
    let mut next = *body;
    update(&mut next);
    if !(next.position.is_finite() && next.velocity.is_finite() && next.age.is_finite()) {
        return Err(NotFinite);
    }
    *body = next;
    Ok(())
}
