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
    todo!("advance each particle, write down its events, and remove the dead particles")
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
    todo!("for each event and each rule that applies, add the children that fit")
}
