//! 3.4 Frame. Lesson: chapters/03-fountain/frame.md

use fountain::{Fountain, Particle, Parts};
use particle_model::{pow, remove_dead};

const LONGEST_FRAME: f32 = 1.0 / 30.0;

/// Moves a particle on by `dt` seconds, however many. In order: gravity, drag, move, age.
///
/// `fountain.drag` is the share of a velocity that is lost in one whole second.
pub fn integrate(particle: &mut Particle, fountain: &Fountain, dt: f32) {
    particle.velocity += fountain.gravity * dt;
    particle.velocity *= pow(1.0 - fountain.drag, dt);
    particle.position += particle.velocity * dt;
    particle.age += dt;
}

/// Runs one frame. In order: remove the dead, spawn, integrate, fade. It allocates nothing.
///
/// All of it uses `dt` held between 0 and 1/30 of a second. A `dt` of NaN counts as 0.
pub fn frame(particles: &mut Vec<Particle>, fountain: &Fountain, dt: f32, parts: &Parts) {
    let dt = if dt.is_nan() { 0.0 } else { dt.clamp(0.0, LONGEST_FRAME) };
    remove_dead(particles);
    (parts.spawn)(particles, dt);
    for particle in particles {
        integrate(particle, fountain, dt);
        (parts.fade)(particle);
    }
}
