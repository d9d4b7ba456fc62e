//! The slow part of verifying a section: the other ways of making its known mistakes, their pairs,
//! and whether any of the solution's mutants would get a wrong name.

use anyhow::Result;
use particle_formats::mistakes::{Behaviour, Catalogue, Combination, Fingerprint, same_outputs};
use particle_formats::report::PANIC;
use workbook::contents::{Section, mistakes::Mistake};
use workbook::judge::{DEFAULT_SEED, Finding, Verdict, each_variant};

use super::{
    combinations::{self, Known},
    mutation::{mutants, tokens},
};

/// What to record beside `fingerprints`, or else what is wrong.
pub fn examine(
    section: Section<'_>,
    right: &Behaviour,
    fingerprints: &[Fingerprint],
    known: Vec<Known<'_>>,
) -> Result<Result<Vec<Combination>, Vec<String>>> {
    let variants = match try_variants(section, &known)? {
        Ok(variants) => variants,
        Err(problems) => return Ok(Err(problems)),
    };
    let (mut known, mut problems) = (known, Vec::new());
    for (subject, mistake, behaviour, verdict) in &variants {
        let variant = Known { mistake, behaviour, verdict };
        problems.extend(unfit(variant, right, &known).map(|why| format!("{subject} {why}")));
        known.push(variant);
    }

    let mutants = mutants(&section.read_solution()?.text);
    let texts: Vec<_> = mutants.iter().map(|mutant| mutant.text.clone()).collect();
    let tried = each_variant(section, &texts, |candidate| {
        let behaviour = candidate.probe()?;
        let is_familiar = known.iter().any(|known| resembles(&behaviour, known, right).is_some());
        Ok((behaviour, is_familiar.then(|| candidate.check(DEFAULT_SEED)).transpose()?))
    })?;
    let behaviours: Vec<_> = tried.iter().flatten().map(|(behaviour, _)| behaviour).collect();
    let found = combinations::find(section, right, fingerprints, known.clone(), &behaviours)?;
    let catalogue = Catalogue { mistakes: fingerprints, combinations: &found };
    // The probes of a studio only say which kind of fault a design has.
    for (mutant, tried) in mutants.iter().zip(&tried).filter(|_| !section.is_studio()) {
        let Some((behaviour, Some(verdict))) = tried else { continue };
        for name in verdict.names(catalogue, behaviour).all().map(|mistake| &mistake.name) {
            let ways = known.iter().filter(|known| known.mistake.name == *name);
            let differences: Option<Vec<_>> = ways
                .filter_map(|way| {
                    Some(differing_check(verdict, way.verdict, resembles(behaviour, way, right)?))
                })
                .collect();
            problems.extend(differences.unwrap_or_default().first().map(|check| {
                format!(
                    "the solution {} would be named `{name}`, but fails differently in \"{check}\": \
                     add a probe on which they differ, or add this edit to the mistake's `also`",
                    mutant.change
                )
            }));
        }
    }
    Ok(if problems.is_empty() { Ok(found) } else { Err(problems) })
}

/// How to speak of it, itself, and what it does.
type Variant = (String, Mistake, Behaviour, Verdict);

fn try_variants(
    section: Section<'_>,
    known: &[Known<'_>],
) -> Result<Result<Vec<Variant>, Vec<String>>> {
    let (mut variants, mut texts, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for (number, variant) in known.iter().flat_map(|known| (1..).zip(known.mistake.variants())) {
        match variant.source(section) {
            Ok(source) => {
                texts.push(source.text);
                variants.push((
                    format!("`also` number {number} of the mistake `{}`", variant.name),
                    variant,
                ));
            }
            Err(error) => problems.push(error.to_string()),
        }
    }
    let tried = each_variant(section, &texts, |one| Ok((one.probe()?, one.check(DEFAULT_SEED)?)))?;
    let mut all = Vec::new();
    for ((subject, variant), tried) in variants.into_iter().zip(tried) {
        match tried {
            Some((behaviour, verdict)) => all.push((subject, variant, behaviour, verdict)),
            None => problems.push(format!("{subject} does not compile")),
        }
    }
    Ok(if problems.is_empty() { Ok(all) } else { Err(problems) })
}

/// Why this cannot be another way of making its mistake, which is among `known`.
fn unfit(variant: Known<'_>, right: &Behaviour, known: &[Known<'_>]) -> Option<String> {
    let topic = |known: &Known<'_>| Some(known.behaviour.differences(right).next()?.0.clone());
    let (own, others): (Vec<&Known<'_>>, Vec<_>) =
        known.iter().partition(|one| one.mistake.name == variant.mistake.name);
    let is_twin = |other: &&Known<'_>| {
        topic(other) == topic(&variant) && resembles(variant.behaviour, other, right).is_some()
    };
    if !variant.verdict.is_wrong() {
        Some("is not caught by any check".to_owned())
    } else if topic(&variant) != topic(own[0]) {
        Some(format!("must first differ from the solution in the probes of `{}`", topic(own[0])?))
    } else {
        let twin = &others.into_iter().find(is_twin)?.mistake.name;
        Some(format!("gives the same outputs as `{twin}`: add a probe on which they differ"))
    }
}

/// The topic of a known mistake, if `behaviour` is the same in it.
fn resembles<'a>(behaviour: &Behaviour, known: &Known<'a>, right: &Behaviour) -> Option<&'a str> {
    let (topic, outputs) = known.behaviour.differences(right).next()?;
    behaviour.gives(topic, outputs).then_some(topic)
}

fn differing_check<'a>(one: &'a Verdict, other: &Verdict, topic: &str) -> Option<&'a str> {
    let mut both = one.checks.iter().zip(&other.checks).filter(|(one, _)| one.name.is_about(topic));
    both.find(|(one, other)| !is_alike(&one.finding, &other.finding))
        .map(|(one, _)| &*one.name.name)
}

fn is_alike(one: &Finding, other: &Finding) -> bool {
    // A panic's message has a line number. With `.0`, a whole number may be a rounded one.
    let texts = |lines: &[(String, String)]| -> Vec<String> {
        let text = |(label, text): &(String, String)| match label.as_str() {
            PANIC => String::new(),
            _ => tokens(text).into_iter().map(as_float).collect(),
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
