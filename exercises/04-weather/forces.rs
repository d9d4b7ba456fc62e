//! 4.2 Forces. Lesson: chapters/04-weather/forces.md

use particle_model::weather::{DVec2, Particle, Weather};

/// The sum of the three forces on a particle.
///
/// Its weight is its mass times `weather.gravity`. `weather.push` is the same for any mass. The
/// air pulls against its velocity, with `weather.air` for each pixel a tick.
pub fn force(particle: &Particle, weather: &Weather) -> DVec2 {
    todo!("weight, push and air")
}

/// One tick: the force changes the velocity, and then the new velocity changes the position.
pub fn advance(particle: &mut Particle, weather: &Weather) {
    todo!("from force to velocity to position")
}

/// The velocity at which the forces on a particle of this mass cancel. `None` if `air` is 0.
pub fn steady_velocity(weather: &Weather, mass: f64) -> Option<DVec2> {
    todo!("set the sum to zero, and solve for the velocity")
}
