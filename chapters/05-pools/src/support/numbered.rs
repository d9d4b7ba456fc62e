//! Particles that the checks of both pools identify by their serial numbers.

use particle_model::weather::{Particle, dvec2};

pub fn numbered(serial: u64) -> Particle {
    let place = dvec2(serial as f64, 7.0);
    Particle { serial, position: place, velocity: -place, mass: 1.0, born: 1, dies: 50 }
}

/// The particle's serial number, or 0 if any of its fields has changed.
pub fn serial(particle: &Particle) -> u64 {
    if *particle == numbered(particle.serial) { particle.serial } else { 0 }
}
