//! What the probes give for two known mistakes together, and for one that spreads to another topic.

use anyhow::Result;
use workbook::contents::{Section, combinations::Combination, mistakes::Mistake};
use workbook::judge::{Behaviour, digest, each_variant, is_same_digest, same_outputs};

use super::pairs::merged;

/// A known mistake, and what it does alone.
pub struct Single<'a> {
    pub mistake: &'a Mistake,
    pub behaviour: &'a Behaviour,
}

/// `singles` are in the order of their first failures.
pub fn find(
    section: Section<'_>,
    right: &Behaviour,
    singles: &[Single<'_>],
) -> Result<Vec<Combination>> {
    let mut found = Vec::new();
    let mut add = |topic: &str, outputs: &[String], of: &[&Single<'_>]| {
        let names = of.iter().map(|single| single.mistake.name.clone()).collect();
        found.push(Combination { topic: topic.to_owned(), digest: digest(outputs), names });
    };
    for single in singles {
        single
            .behaviour
            .differences(right)
            .skip(1)
            .for_each(|(topic, outputs)| add(topic, outputs, &[single]));
    }

    let solution = section.read_solution()?.text;
    let shared_topics = |one: &Single<'_>, other: &Single<'_>| -> Vec<String> {
        let topics = one.behaviour.differences(right).map(|(topic, _)| topic.clone());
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
            // Then one mistake hides the other, or both together are a third.
            let is_like = |single: &Single<'_>| {
                single.behaviour.outputs(topic).is_some_and(|own| same_outputs(own, outputs))
            };
            if !singles.iter().any(is_like) {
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
        certain.extend((!one.names.is_empty()).then_some(one));
    }
    certain
}
