//! Tries a section's mutants, to find wrong names and false observations.

use anyhow::Result;
use particle_formats::report::PANIC;
use workbook::contents::Section;
use workbook::judge::{
    Behaviour, Candidate, Catalogue, Check, DEFAULT_SEED, Finding, Verdict, each_variant,
    same_outputs,
};

use super::mutation::mutants;

/// It has no part in finding an observation.
const AUDIT_SEED: u64 = 2027;

/// A mutant that has a known mistake's name must fail as that mistake does. `verdicts` are those of
/// the catalogue's mistakes.
pub fn confusions(
    section: Section<'_>,
    catalogue: Catalogue<'_>,
    verdicts: &[&Verdict],
) -> Result<Vec<String>> {
    let mutants = mutants(&section.read_solution()?.text);
    let texts: Vec<_> = mutants.iter().map(|mutant| mutant.text.clone()).collect();
    let look_alike = |behaviour: &Behaviour| {
        catalogue.mistakes.iter().zip(verdicts).find(|(known, _)| {
            behaviour.outputs(&known.topic).is_some_and(|own| same_outputs(own, &known.outputs))
        })
    };
    let found = each_variant(section, &texts, |candidate| {
        let behaviour = candidate.probe()?;
        let Some((known, theirs)) = look_alike(&behaviour) else { return Ok(None) };
        let own = candidate.check(DEFAULT_SEED)?;
        let is_named = catalogue.names(&behaviour, &own).all().any(|one| one.name == known.name);
        let is_about =
            |check: &Check| check.name.topic.as_ref().is_none_or(|own| *own == known.topic);
        let mut both =
            own.checks.iter().zip(&theirs.checks).filter(|(own, _)| is_named && is_about(own));
        let differing = both.find(|(own, theirs)| !is_alike(&own.finding, &theirs.finding));
        Ok(differing.map(|(check, _)| (known.name.clone(), check.name.name.clone())))
    })?;
    let problems = mutants.iter().zip(found).filter_map(|(mutant, found)| {
        let (mistake, check) = found??;
        Some(format!(
            "the solution {} would be named `{mistake}`, but the check \"{check}\" shows that they \
             differ: add a probe on which they differ",
            mutant.change
        ))
    });
    Ok(problems.collect())
}

fn is_alike(one: &Finding, other: &Finding) -> bool {
    // A panic's message has a line number. With `.0`, a whole number may be a rounded one.
    let texts = |lines: &[(String, String)]| -> Vec<String> {
        let text = |(label, text): &(String, String)| match label.as_str() {
            PANIC => String::new(),
            _ => super::mutation::tokens(text).into_iter().map(as_float).collect(),
        };
        lines.iter().map(text).collect()
    };
    match (one, other) {
        (Finding::Failed(one), Finding::Failed(other)) => same_outputs(&texts(one), &texts(other)),
        (Finding::NotRun, _) | (_, Finding::NotRun) => true,
        _ => std::mem::discriminant(one) == std::mem::discriminant(other),
    }
}

fn as_float(token: &str) -> String {
    token.parse::<u32>().map_or_else(|_| token.to_owned(), |whole| format!("{whole}.0"))
}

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
