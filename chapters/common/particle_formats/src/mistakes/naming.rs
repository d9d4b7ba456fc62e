//! Which known mistakes an answer has.

use super::{
    behaviour::{Behaviour, digest, is_same_digest, same_outputs},
    recorded::{Combination, Fingerprint},
};
use crate::report::CheckName;

/// The known mistakes in an answer.
#[derive(Default)]
pub struct Names {
    /// The cause of the failure on show.
    pub shown: Option<Fingerprint>,
    pub more: Vec<Fingerprint>,
}

impl Names {
    pub fn all(&self) -> impl Iterator<Item = &Fingerprint> {
        self.shown.iter().chain(&self.more)
    }
}

/// What has been recorded of one section's known mistakes.
#[derive(Clone, Copy)]
pub struct Catalogue<'a> {
    pub mistakes: &'a [Fingerprint],
    pub combinations: &'a [Combination],
}

impl<'a> Catalogue<'a> {
    /// `shown` is the check that the verdict shows, if that is one of the `wrong` ones.
    pub fn names(
        self,
        behaviour: &Behaviour,
        wrong: &[&CheckName],
        shown: Option<&CheckName>,
    ) -> Names {
        let (mut names, mut unexplained) = (Names::default(), Vec::<&str>::new());
        for (topic, outputs) in behaviour.topics() {
            let is_about = |check: &CheckName| check.is_about(topic);
            if !wrong.iter().copied().any(is_about) {
                continue;
            }
            let is_shown = names.shown.is_none() && shown.is_some_and(is_about);
            // An unknown mistake in a function that this one calls could be the real cause.
            let is_doubtful = unexplained.iter().any(|earlier| self.spreads(earlier, topic));
            let found = self.explain(topic, outputs, &names).filter(|_| is_shown || !is_doubtful);
            let Some(found) = found else {
                unexplained.push(topic.as_str());
                continue;
            };
            for mistake in found {
                if is_shown && names.shown.is_none() {
                    names.more.retain(|other| other.name != mistake.name);
                    names.shown = Some(mistake.clone());
                } else if mistake.topic == *topic {
                    names.more.push(mistake.clone());
                }
            }
        }
        names
    }

    /// The mistakes that give these outputs. Those of an earlier topic must already be `named`, and
    /// come last.
    fn explain(
        self,
        topic: &str,
        outputs: &[String],
        named: &Names,
    ) -> Option<Vec<&'a Fingerprint>> {
        let single = (self.mistakes.iter())
            .find(|mistake| mistake.topic == topic && same_outputs(&mistake.outputs, outputs));
        let digest = digest(outputs);
        let matching = (self.combinations.iter())
            .filter(|one| one.topic == topic && is_same_digest(one.digest, digest));
        let combined = matching.filter_map(|combination| {
            let all: Option<Vec<_>> =
                combination.names.iter().map(|name| self.named(name)).collect();
            let (own, earlier): (Vec<_>, Vec<_>) =
                all?.into_iter().partition(|one| one.topic == topic);
            let is_named = |one: &&Fingerprint| named.all().any(|named| named.name == one.name);
            earlier.iter().all(is_named).then_some((own, earlier))
        });
        let all = single.map(|single| (vec![single], Vec::new())).into_iter().chain(combined);
        // The simplest explanation.
        let (own, earlier) = all.min_by_key(|(own, _)| own.len())?;
        Some([own, earlier].concat())
    }

    fn named(self, name: &str) -> Option<&'a Fingerprint> {
        self.mistakes.iter().find(|mistake| mistake.name == name)
    }

    /// Whether some known mistake of the topic `from` also changes the outputs of `to`.
    fn spreads(self, from: &str, to: &str) -> bool {
        let mut names =
            self.combinations.iter().filter(|one| one.topic == to).flat_map(|one| &one.names);
        names.any(|name| self.named(name).is_some_and(|mistake| mistake.topic == from))
    }
}
