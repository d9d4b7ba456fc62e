//! A weather's row of `--table`, and its particles for `--trace` and `--compare`.

use particle_draw::Color;
use particle_model::weather::{Emitter, Field, Particle};
use particle_sketch::{Cells, Hash};

pub const COLUMNS: &[&str] = &["x", "y", "vx", "vy", "mass", "born", "dies"];

/// Keeps the serial numbers of several weathers apart, and leaves the first one's as they are.
const WEATHER_STRIDE: u64 = 1_000_000_000_000;

/// Shows the particles of the weather at `index` in birth order, whatever order they are kept in.
pub fn visit(index: usize, particles: &[Particle], visitor: &mut dyn FnMut(u64, &[f64])) {
    let mut by_birth: Vec<_> = particles.iter().collect();
    by_birth.sort_by_key(|particle| particle.serial);
    for &Particle { serial, position: at, velocity, mass, born, dies } in by_birth {
        let values = [at.x, at.y, velocity.x, velocity.y, mass, born as f64, dies as f64];
        visitor(serial.wrapping_add(index as u64 * WEATHER_STRIDE), &values);
    }
}

pub fn numbers(particles: &[Particle]) -> Hash {
    Hash::of(|visitor| visit(0, particles, visitor))
}

/// How many are still there that should have been retired.
pub fn overdue(particles: &[Particle], tick: u64) -> u64 {
    particles.iter().filter(|particle| particle.dies <= tick).count() as u64
}

/// `field` has these particles painted on it, and no others.
pub fn row(
    name: &str,
    emitter: &Emitter,
    tick: u64,
    particles: &[Particle],
    field: &Field,
) -> Cells {
    let oldest = particles.iter().min_by_key(|particle| (particle.born, particle.serial));
    let since_birth = |end: u64| oldest.map_or(0, |oldest| end.saturating_sub(oldest.born));
    let mut frame = Hash::default();
    frame.add_bytes(field.pixels.iter().flat_map(|&pixel| Color::from(pixel).to_bytes()));
    vec![
        ("weather", name.to_owned()),
        ("live", particles.len().to_string()),
        ("born", emitter.born.to_string()),
        ("refused", emitter.refused.to_string()),
        ("overdue", overdue(particles, tick).to_string()),
        ("oldest_age", since_birth(tick).to_string()),
        ("oldest_life", since_birth(oldest.map_or(0, |oldest| oldest.dies)).to_string()),
        ("frame", frame.to_string()),
        ("numbers", numbers(particles).to_string()),
    ]
}
