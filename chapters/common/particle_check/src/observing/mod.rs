//! Observations: what is true of a wrong answer, found from the checks alone.
//!
//! A claim is guessed from one failure, and kept only if it holds in every case of a survey.

mod claim;
mod dependence;
mod how;
mod how_often;
mod relation;
mod survey;
#[cfg(test)]
mod tests;
mod when;
mod which;

use particle_formats::report::{CheckName, Observation};

use crate::suite::Check;
use survey::Survey;

const MOST_SHOWN: usize = 2;

/// About the topic of the check `shown`, and about the outputs that are wrong in its first failure.
pub fn observe(
    checks: &[Check],
    shown: &CheckName,
    seed: u64,
    audit: Option<u64>,
) -> Vec<Observation> {
    let checks: Vec<_> = checks.iter().filter(|check| check.name.topic == shown.topic).collect();
    let survey = Survey::of(&checks, seed);
    let mut of_shown = survey.cases.iter().filter(|case| checks[case.check].name == *shown);
    let Some(sample) = of_shown.find_map(|case| case.failing_step()) else { return Vec::new() };
    let mut labels: Vec<String> = Vec::new();
    for output in sample.outputs.iter().filter(|output| !output.is_right && output.is_shown) {
        labels.extend((!labels.contains(&output.label)).then(|| output.label.clone()));
    }

    let mut claims = dependence::claims(&survey, &labels);
    claims.extend(how::claim(&survey, &labels));
    claims.extend(when::claim(&survey, &labels));
    claims.extend(which::right_outputs(&survey, sample));
    claims.extend(which::only_panics(&survey));
    claims.extend(claims.is_empty().then(|| how_often::claim(&survey)).flatten());
    claims.sort_by_key(|claim| claim.kind);
    claims.truncate(MOST_SHOWN);

    let audit = audit.map(|seed| Survey::of(&checks, seed));
    let observation = |claim: claim::Claim| Observation {
        is_refuted: audit.as_ref().is_some_and(|audit| !(claim.holds)(audit)),
        sentence: claim.sentence,
    };
    claims.into_iter().map(observation).collect()
}
