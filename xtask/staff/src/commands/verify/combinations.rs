//! What the probes give for two known mistakes together, for another way of making one, and for one
//! that spreads to another topic.

use anyhow::Result;
use particle_formats::mistakes::{
    Behaviour, Combination, Fingerprint, digest, is_same_digest, same_outputs,
};
use workbook::contents::{Section, mistakes::Mistake};
use workbook::judge::{Finding, Verdict, each_variant};

use super::pairs::merged;

/// One way of making a known mistake, and what it does.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub mistake: &'a Mistake,
    pub behaviour: &'a Behaviour,
    pub verdict: &'a Verdict,
}

impl Known<'_> {
    /// Of two mistakes in one answer, the verdict shows the one for which this is less.
    fn first_failure(&self) -> Option<(bool, usize, u32)> {
        let failures = self.verdict.checks.iter().enumerate().filter(|(_, check)| check.is_wrong());
        failures
            .map(|(at, check)| (matches!(check.finding, Finding::Failed(_)), at, check.step))
            .min()
    }
}

/// No pair is recorded that behaves like one of `mutants`, for that would be a guess.
pub fn find(
    section: Section<'_>,
    right: &Behaviour,
    fingerprints: &[Fingerprint],
    mut singles: Vec<Known<'_>>,
    mutants: &[&Behaviour],
) -> Result<Vec<Combination>> {
    singles.sort_by_key(Known::first_failure);
    let mut found = Vec::new();
    let mut add = |topic: &str, outputs: &[String], of: &[&Known<'_>]| {
        let names = of.iter().map(|single| single.mistake.name.clone()).collect();
        found.push(Combination { topic: topic.to_owned(), digest: digest(outputs), names });
    };
    for single in &singles {
        for (topic, outputs) in single.behaviour.differences(right) {
            let is_recorded = |one: &Fingerprint| {
                (&one.name, &one.topic) == (&single.mistake.name, topic)
                    && same_outputs(&one.outputs, outputs)
            };
            if !fingerprints.iter().any(is_recorded) {
                add(topic, outputs, &[single]);
            }
        }
    }

    let solution = section.read_solution()?.text;
    let shared_topics = |one: &Known<'_>, other: &Known<'_>| -> Vec<String> {
        let topics = one.behaviour.differences(right).map(|(topic, _)| topic.clone());
        let topics = topics.filter(|_| one.mistake.name != other.mistake.name);
        topics
            .filter(|topic| other.behaviour.differences(right).any(|(own, _)| own == topic))
            .collect()
    };
    let (mut pairs, mut texts) = (Vec::new(), Vec::new());
    for (at, one) in singles.iter().enumerate() {
        for other in singles[at + 1..].iter().filter(|other| !shared_topics(one, other).is_empty())
        {
            if let Some(text) = merged(&solution, one.mistake, other.mistake) {
                pairs.push([one, other]);
                texts.push(text);
            }
        }
    }
    let behaviours = each_variant(section, &texts, |candidate| candidate.probe())?;
    for (pair, behaviour) in pairs.iter().zip(&behaviours) {
        let (Some(behaviour), topics) = (behaviour, shared_topics(pair[0], pair[1])) else {
            continue;
        };
        for (topic, outputs) in
            behaviour.differences(right).filter(|(topic, _)| topics.contains(topic))
        {
            // Then one mistake hides the other, or a single slip would be told of two.
            let mut alone =
                singles.iter().map(|single| single.behaviour).chain(mutants.iter().copied());
            if !alone.any(|alone| alone.gives(topic, outputs)) {
                add(topic, outputs, pair);
            }
        }
    }
    Ok(without_doubtful(&found))
}

/// Where several pairs give the same outputs, only a mistake that is in all of them is certain.
fn without_doubtful(all: &[Combination]) -> Vec<Combination> {
    let mut certain = Vec::new();
    for (at, one) in all.iter().enumerate() {
        let is_twin = |other: &&Combination| {
            other.names.len() == 2
                && other.topic == one.topic
                && is_same_digest(other.digest, one.digest)
        };
        let mut one = one.clone();
        if one.names.len() == 2 {
            if all[..at].iter().any(|other| is_twin(&other)) {
                continue;
            }
            one.names
                .retain(|name| all.iter().filter(is_twin).all(|twin| twin.names.contains(name)));
        }
        let is_listed = |other: &Combination| {
            (&other.topic, &other.names) == (&one.topic, &one.names)
                && is_same_digest(other.digest, one.digest)
        };
        if !one.names.is_empty() && !certain.iter().any(is_listed) {
            certain.push(one);
        }
    }
    certain
}
