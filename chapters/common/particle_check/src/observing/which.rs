//! Which outputs are right.

use particle_formats::report::PANIC;

use super::{
    claim::{Claim, Kind, is_confirmed, is_or_are, listed},
    survey::Survey,
};
use crate::{sample::Sample, value::Value};

/// A longer list of outputs is hard to read.
const MOST_LISTED: usize = 4;
const LEAST_PASSING: usize = 20;

/// The outputs that are right in the case on show, and in every other case.
pub fn right_outputs(survey: &Survey<'_>, shown: &Sample) -> Option<Claim> {
    let mut right: Vec<String> = Vec::new();
    for label in shown.outputs.iter().map(|output| &output.label) {
        if !right.contains(label) && survey.failures(label).next().is_none() {
            right.push(label.clone());
        }
    }
    let failures: Vec<_> = survey.steps().filter(|(_, step)| step.is_wrong()).collect();
    let mut wrong: Vec<String> = Vec::new();
    for output in failures.iter().flat_map(|(_, sample)| &sample.outputs) {
        if !output.is_right && !wrong.contains(&output.label) {
            wrong.push(output.label.clone());
        }
    }
    if right.is_empty() || !is_confirmed(&failures, 1) {
        return None;
    }
    // A check that reports a fault without values may have other, rarer faults to report.
    let mut outputs = failures.iter().flat_map(|(_, sample)| &sample.outputs);
    let is_short = wrong.len() <= MOST_LISTED && outputs.all(|output| output.got != Value::Unknown);
    if is_short && wrong.len() < right.len() {
        let (only, is) = (listed(&wrong, "and"), is_or_are(&wrong));
        return Some(Claim {
            kind: Kind::WhichOutputs,
            sentence: format!("Only {only} {is} wrong. The other results are always right."),
            holds: Box::new(move |survey| {
                let outputs = survey.samples().flat_map(|sample| &sample.outputs);
                outputs
                    .filter(|output| !output.is_right)
                    .all(|output| wrong.contains(&output.label))
            }),
        });
    }
    right.truncate(MOST_LISTED);
    Some(Claim {
        kind: Kind::WhichOutputs,
        sentence: format!("{} {} always right.", listed(&right, "and"), is_or_are(&right)),
        holds: Box::new(move |survey| {
            right.iter().all(|label| survey.failures(label).next().is_none())
        }),
    })
}

pub fn only_panics(survey: &Survey<'_>) -> Option<Claim> {
    let holds = |survey: &Survey<'_>| {
        let mut outputs = survey.samples().flat_map(|sample| &sample.outputs);
        outputs.all(|output| output.is_right || output.label == PANIC)
    };
    let passing = survey.cases.iter().filter(|case| case.failure.is_none()).count();
    (passing >= LEAST_PASSING && holds(survey)).then(|| Claim {
        kind: Kind::WhichOutputs,
        sentence: "When your code does not panic, its results are right.".to_owned(),
        holds: Box::new(holds),
    })
}
