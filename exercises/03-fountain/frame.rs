//! 3.4 Frame. Lesson: chapters/03-fountain/frame.md

use fountain::{Fountain, Particle, Parts};
use particle_model::{pow, remove_dead};

/// Moves a particle on by `dt` seconds, however many. In order: gravity, drag, move, age.
///
/// `fountain.drag` is the share of a velocity that is lost in one whole second.
pub fn integrate(particle: &mut Particle, fountain: &Fountain, dt: f32) {
    todo!("chapter 1's step, with the fountain's kind of drag")
}

/// Runs one frame. In order: remove the dead, spawn, integrate, fade. It allocates nothing.
///
/// All of it uses `dt` held between 0 and 1/30 of a second. A `dt` of NaN counts as 0.
pub fn frame(particles: &mut Vec<Particle>, fountain: &Fountain, dt: f32, parts: &Parts) {
    todo!("make dt safe, then do the four stages in order")
}
