//! 12.7 Chains. Lesson: chapters/12-effects/chains.md

use effects::{Event, Particle, Rule};

/// Moves every particle, removes the dead, and returns what happened, with a copy of each particle
/// that it happened to. `advance` takes one step, and returns whether the particle hit the ground.
pub fn step(
    particles: &mut Vec<Particle>,
    advance: &dyn Fn(&mut Particle) -> bool,
) -> Vec<(Event, Particle)> {
    let mut events = Vec::new();
    for particle in particles.iter_mut() {
        if advance(particle) && !particle.has_landed {
            particle.has_landed = true;
            events.push((Event::Landed, *particle));
        }
        if particle.body.age >= particle.life {
            events.push((Event::Died, *particle));
        }
    }
    particles.retain(|particle| particle.body.age < particle.life);
    events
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
    let mut dropped = 0;
    for (event, parent) in events {
        for rule in rules.iter().filter(|rule| rule.on == *event && rule.parent == parent.kind) {
            let count = rule.count.min(budget.saturating_sub(particles.len()));
            particles.extend((0..count).map(|_| child(parent, rule.child)));
            dropped += rule.count - count;
        }
    }
    dropped
}
