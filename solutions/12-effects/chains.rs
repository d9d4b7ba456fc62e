//! 12.7 Chains. Lesson: chapters/12-effects/chains.md

use effects::{Event, Particle, Rule};

/// Advances every particle once, removes the dead particles, and returns the events in any order.
///
/// `advance` moves and ages one particle, and returns whether it hit the ground. A hit gives the
/// event `Landed` and sets `has_landed`, unless that is already set. A particle whose new age has
/// reached its `life` gives the event `Died`. One particle can give both events.
///
/// Each event holds a copy of its particle after `advance`. The living particles keep their order.
pub fn step(
    particles: &mut Vec<Particle>,
    advance: &dyn Fn(&mut Particle) -> bool,
) -> Vec<(Event, Particle)> {
    let mut events = Vec::new();
    for particle in particles.iter_mut() {
        let has_hit = advance(particle);
        // A resting particle hits the ground in every step.
        if has_hit && !particle.has_landed {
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

/// Adds the children that the rules ask for to the end of `particles`, but stops if the list holds
/// `budget` particles. Returns the number of children that did not fit.
///
/// Takes the events in order, and for each event the rules in order. A rule applies if its `on` is
/// the event, and its `parent` is the kind of the event's particle.
///
/// `child(parent, kind)` makes one child. Call it once for each child that fits, and for no other.
/// The list may already be longer than `budget`. No particle in it is removed or changed.
pub fn emit(
    particles: &mut Vec<Particle>,
    events: &[(Event, Particle)],
    rules: &[Rule],
    budget: usize,
    child: &dyn Fn(&Particle, usize) -> Particle,
) -> usize {
    let mut dropped = 0;
    for (event, parent) in events {
        for rule in rules {
            if rule.on == *event && rule.parent == parent.kind {
                let room = budget.saturating_sub(particles.len());
                let born = rule.count.min(room);
                for _ in 0..born {
                    particles.push(child(parent, rule.child));
                }
                dropped += rule.count - born;
            }
        }
    }
    dropped
}
