//! 12.7 Chains. Lesson: chapters/12-effects/chains.md

use effects::{Event, Particle, Rule};

/// Moves every particle, removes the dead, and returns what happened, with a copy of each particle
/// that it happened to. `advance` takes one step, and returns whether the particle hit the ground.
pub fn step(
    particles: &mut Vec<Particle>,
    advance: &dyn Fn(&mut Particle) -> bool,
) -> Vec<(Event, Particle)> {
    todo!("write it")
}

/// Adds the children that the rules ask for, until there are `budget` particles. Returns the number
/// of children that did not fit. `child` makes one particle from its parent and its own kind.
pub fn emit(
    particles: &mut Vec<Particle>,
    events: &[(Event, Particle)],
    rules: &[Rule],
    budget: usize,
    child: &dyn Fn(&Particle, usize) -> Particle,
) -> usize {
    todo!("write it")
}
