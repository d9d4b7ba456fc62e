//! 4.2 Forces. Lesson: chapters/04-weather/forces.md

use particle_model::weather::{DVec2, Particle, Weather};

/// Returns the sum of the three forces on a particle: weight, wind and drag.
///
/// The weight is the particle's mass multiplied by `weather.gravity`. The wind force is
/// `weather.push`, for any mass. The drag force points against the velocity, and `weather.air` is
/// the drag coefficient: the force per unit of velocity.
pub fn force(particle: &Particle, weather: &Weather) -> DVec2 {
    let weight = particle.mass * weather.gravity;
    weight + weather.push - weather.air * particle.velocity
}

/// Runs one tick. The force changes the velocity, and then the new velocity changes the position.
pub fn advance(particle: &mut Particle, weather: &Weather) {
    particle.velocity += force(particle, weather) / particle.mass;
    particle.position += particle.velocity;
}

/// Returns the terminal velocity: the velocity at which the forces on a particle of this mass add
/// up to zero. Returns `None` if `weather.air` is 0.
pub fn steady_velocity(weather: &Weather, mass: f64) -> Option<DVec2> {
    if weather.air == 0.0 {
        return None;
    }
    Some((mass * weather.gravity + weather.push) / weather.air)
}
