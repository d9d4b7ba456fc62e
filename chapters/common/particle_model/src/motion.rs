//! One body, one step.

use std::{error::Error, fmt};

use glam::Vec2;

/// The part of a particle that moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// Where its centre is.
    pub position: Vec2,
    /// Length a second.
    pub velocity: Vec2,
    /// Seconds of simulated time since its birth.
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
    /// Velocity gained a second.
    pub acceleration: Vec2,
    /// Drag alone leaves `exp(-drag_rate)` of a velocity after one second. 0 is no drag.
    pub drag_rate: f32,
}

/// e to the power `x`, with the same bits on every platform, which [`f32::exp`] does not promise.
///
/// ```
/// assert_eq!(particle_model::exp(0.0), 1.0);
/// ```
#[must_use]
pub fn exp(x: f32) -> f32 {
    libm::expf(x)
}

/// `base` to the power `exponent`, likewise with the same bits on every platform.
///
/// ```
/// assert_eq!(particle_model::pow(0.25, 0.5), 0.5);
/// ```
#[must_use]
pub fn pow(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// Moves a body on by `dt` seconds: accelerate, drag, move with the new velocity, age.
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

/// An update would have left a body with an infinity or a NaN in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotFinite;

impl fmt::Display for NotFinite {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the update gave a number that is infinite or NaN")
    }
}

impl Error for NotFinite {}

/// Applies `update` to a body entirely or not at all.
///
/// # Errors
///
/// If any number of the updated body is infinite or NaN. The body is then as it was.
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
