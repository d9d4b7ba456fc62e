//! Tests the observations of a section's mutants and known mistakes with another seed.

use anyhow::Result;
use workbook::contents::Section;
use workbook::judge::{Candidate, DEFAULT_SEED, each_variant};

use super::mutation::mutants;

/// It has no part in finding an observation.
const AUDIT_SEED: u64 = 2027;

/// How many observations the mutants and the known mistakes get, and those that another seed refutes.
pub fn false_observations(section: Section<'_>) -> Result<(usize, Vec<String>)> {
    let mutants = mutants(&section.read_solution()?.text).into_iter();
    let mut all: Vec<_> =
        mutants.map(|one| (format!("the solution {}", one.change), one.text)).collect();
    for mistake in section.mistakes()? {
        all.push((format!("the mistake `{}`", mistake.name), mistake.source(section)?.text));
    }
    let (subjects, texts): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let observe = |candidate: &Candidate<'_>| {
        candidate.observe(&candidate.check(DEFAULT_SEED)?, DEFAULT_SEED, Some(AUDIT_SEED))
    };
    let (mut count, mut problems) = (0, Vec::new());
    for (subject, observations) in subjects.iter().zip(each_variant(section, &texts, observe)?) {
        for observation in observations.into_iter().flatten() {
            count += 1;
            problems.extend(observation.is_refuted.then(|| {
                format!(
                    "{subject} is told \"{}\", which is false with --seed {AUDIT_SEED}: make the \
                     exception more common in a generated check, or add it to a table",
                    observation.sentence
                )
            }));
        }
    }
    Ok((count, problems))
}
