//! 4.2 Forces. Lesson: chapters/04-weather/forces.md

use particle_model::weather::{DVec2, Particle, Weather};

/// The sum of the three forces on a particle.
///
/// Its weight is its mass times `weather.gravity`. `weather.push` is the same for any mass. The
/// air pulls against its velocity, with `weather.air` for each pixel a tick.
pub fn force(particle: &Particle, weather: &Weather) -> DVec2 {
    let weight = particle.mass * weather.gravity;
    weight + weather.push - weather.air * particle.velocity
}

/// One tick: the force changes the velocity, and then the new velocity changes the position.
pub fn advance(particle: &mut Particle, weather: &Weather) {
    particle.velocity += force(particle, weather) / particle.mass;
    particle.position += particle.velocity;
}

/// The velocity at which the forces on a particle of this mass cancel. `None` if `air` is 0.
pub fn steady_velocity(weather: &Weather, mass: f64) -> Option<DVec2> {
    if weather.air == 0.0 {
        return None;
    }
    Some((mass * weather.gravity + weather.push) / weather.air)
}
