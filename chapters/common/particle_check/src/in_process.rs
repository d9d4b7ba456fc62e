//! Runs the checks with no harness and no limits: in a chapter's own tests, and in a web page.

use std::path::Path;

use particle_formats::{
    Fixtures, InputError,
    mistakes::Behaviour,
    report::{CheckName, Observation, Outcome},
};

use crate::{
    answer::{Answer, Answers},
    observing,
    probes::Probes,
};

pub fn outcomes(
    answer: &dyn Answer,
    fixtures: Fixtures,
    seed: u64,
) -> Result<Vec<(CheckName, Outcome)>, InputError> {
    let checks = answer.suite(fixtures, seed)?.checks;
    Ok(checks.iter().map(|check| (check.name.clone(), check.run(seed, || 0))).collect())
}

pub fn behaviour(answer: &dyn Answer) -> Behaviour {
    let mut probes = Probes::default();
    answer.probes(&mut probes);
    Behaviour::of(probes.0.iter().map(|probe| (probe.topic.to_owned(), probe.output())))
}

/// What is true of the failures in the topic of the check `shown`.
pub fn observations(
    answer: &dyn Answer,
    fixtures: Fixtures,
    seed: u64,
    shown: &CheckName,
) -> Result<Vec<Observation>, InputError> {
    Ok(observing::observe(&answer.suite(fixtures, seed)?.checks, shown, seed, None))
}

/// Every check that `answers` do not pass, for a chapter's own tests. `chapter` is its folder.
pub fn failures(answers: &Answers, chapter: &Path, seed: u64) -> Result<Vec<String>, InputError> {
    let folder = format!("fixtures/{}", chapter.file_name().unwrap_or_default().display());
    let fixtures = Fixtures::read(&chapter.join("../.."), &folder);
    let mut failures = Vec::new();
    for answer in answers {
        for (name, outcome) in outcomes(&**answer, fixtures.clone(), seed)? {
            if outcome != Outcome::Passed {
                failures.push(format!("{}, {name:?}: {outcome:?}", answer.section()));
            }
        }
    }
    Ok(failures)
}

/// Demands that `answers` pass on so many seeds, and on the largest. `chapter` is its folder.
pub fn assert_pass(answers: &Answers, chapter: &str, seeds: u64) {
    for seed in (0..seeds).chain([u64::MAX]) {
        assert_eq!(failures(answers, Path::new(chapter), seed), Ok(Vec::new()), "seed {seed}");
    }
}
