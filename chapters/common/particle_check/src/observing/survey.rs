//! Runs all the cases of some checks, without stopping at a failure, and keeps what happened.

use crate::{sample::Sample, suite::Check, trial::Trial};

/// A generated check runs with the verdict's seed, and then with others that confirm.
const MOST_SEEDS: u64 = 3;
/// Once so many steps have failed, a check runs with a new seed only until it has enough steps.
const ENOUGH_FAILURES: usize = 150;
const ENOUGH_STEPS: usize = 240;

pub struct Survey<'a> {
    pub checks: &'a [&'a Check],
    pub seed: u64,
    pub cases: Vec<Case>,
}

pub struct Case {
    /// In [`Survey::checks`].
    pub check: usize,
    pub is_generated: bool,
    pub steps: Vec<Sample>,
    /// The first wrong step.
    pub failure: Option<usize>,
}

impl Case {
    pub fn failing_step(&self) -> Option<&Sample> {
        self.steps.get(self.failure?)
    }
}

impl<'a> Survey<'a> {
    pub fn of(checks: &'a [&'a Check], seed: u64) -> Self {
        let (mut cases, mut failures, mut taken) = (Vec::new(), 0, vec![0; checks.len()]);
        for round in 0..MOST_SEEDS {
            for (index, check) in checks.iter().enumerate() {
                let is_generated = check.name.is_generated();
                let has_enough = failures >= ENOUGH_FAILURES && taken[index] >= ENOUGH_STEPS;
                if round > 0 && (has_enough || !is_generated) {
                    continue;
                }
                let mut inputs = check.inputs(further_seed(seed, round));
                for number in 0..check.cases {
                    let steps = Trial::samples(|trial| check.case(number, trial, &mut inputs));
                    // More cases would only be stopped again, perhaps after a long loop.
                    let Some(steps) = steps else { break };
                    let failure = steps.iter().position(Sample::is_wrong);
                    failures += steps.iter().filter(|step| step.is_wrong()).count();
                    taken[index] += steps.len();
                    cases.push(Case { check: index, is_generated, steps, failure });
                }
            }
        }
        Self { checks, seed, cases }
    }

    pub fn steps(&self) -> impl Iterator<Item = (&Case, &Sample)> {
        self.cases.iter().flat_map(|case| case.steps.iter().map(move |step| (case, step)))
    }

    pub fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.cases.iter().flat_map(|case| &case.steps)
    }

    /// The steps in which this output is wrong.
    pub fn failures(&self, label: &str) -> impl Iterator<Item = (&Case, &Sample)> {
        self.steps().filter(move |(_, sample)| sample.is_wrong_in(label))
    }

    /// Some checks look for a wrong value first, and compare only that one.
    pub fn is_compared_when_right(&self, label: &str) -> bool {
        let has = |step: &Sample| step.outputs_called(label).next().is_some();
        let mut compares = vec![false; self.checks.len()];
        self.steps().for_each(|(case, step)| compares[case.check] |= has(step));
        let mut passing = self.cases.iter().filter(|case| case.failure.is_none());
        passing.all(|case| !compares[case.check] || case.steps.iter().any(has))
    }
}

/// `seed` itself for round 0. The others are far from any seed that a person would choose.
pub fn further_seed(seed: u64, round: u64) -> u64 {
    seed.wrapping_add(round.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
