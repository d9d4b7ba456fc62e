//! Particles for the checks, and ways to show which of them a kernel has changed.

use particle_check::{Inputs, Trial};
use particle_model::vec2;

use crate::types::Particle;

/// The most particles that a row of a table may ask for.
pub const MOST: u32 = 1_000;

/// With so many particles a missing guard does no harm, so other mistakes can be told apart from it.
pub const WHOLE_WORKGROUP: usize = 64;

/// Its x is `number`. No two of its numbers are equal, so a wrong offset shows.
pub fn numbered(number: usize) -> Particle {
    let own = number as f32;
    Particle {
        position: vec2(own, 40.5 + own),
        velocity: vec2(12.25, -30.5 - own),
        age: 0.375,
        lifetime: 2.5,
        size: 7.75,
        color: [0.15, 0.35, 0.55, 0.95],
    }
}

pub fn pool(slots: usize) -> Vec<Particle> {
    (0..slots).map(numbered).collect()
}

/// A number of particles, and of slots for them. There is at least one slot.
pub fn live_and_slots(inputs: &mut Inputs) -> (usize, usize) {
    let live = inputs.length(0..=200) as usize;
    (live, (live + inputs.pick(&[0, 1, 5, 70])).max(1))
}

/// The elements, of so many words each, that differ.
pub fn changed(before: &[u32], after: &[u32], words: usize) -> Vec<usize> {
    let pairs = before.chunks(words).zip(after.chunks(words)).enumerate();
    pairs.filter(|(_, (before, after))| before != after).map(|(index, _)| index).collect()
}

/// `slots 0 to 63, 70`.
pub fn runs(indices: &[usize]) -> String {
    const MOST_RUNS: usize = 5;
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    let mut runs: Vec<_> = indices.chunk_by(|one, next| one + 1 == *next).map(run).collect();
    if runs.len() > MOST_RUNS {
        runs.splice(MOST_RUNS.., ["and more".to_owned()]);
    }
    match indices.len() {
        0 => "no slot".to_owned(),
        1 => format!("slot {}", runs[0]),
        _ => format!("slots {}", runs.join(", ")),
    }
}

/// Fails unless exactly the first `count` slots have changed.
pub fn only_the_first(trial: &mut Trial, count: usize, changed: &[usize]) {
    let wanted: Vec<_> = (0..count).collect();
    trial.expect("changed", wanted == changed, || [runs(&wanted), runs(changed)]);
    trial.end_if_failed();
}
