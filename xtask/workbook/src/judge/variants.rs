//! Many answers to one section, for authors. They share a program, because starting the compiler
//! and the linker takes far longer than compiling one more answer.

use std::rc::Rc;

use anyhow::Result;
use particle_formats::Source;

use super::candidate::Candidate;
use crate::{build::Program, contents::Section, system::parallel};

const MOST_IN_A_PROGRAM: usize = 100;

/// What `work` gives for each text, or `None` for one that does not compile. The texts are trusted,
/// and are not held to the rules on what an answer may call.
pub fn each_variant<R: Send>(
    section: Section<'_>,
    texts: &[String],
    work: impl Fn(&Candidate<'_>) -> Result<R> + Sync,
) -> Result<Vec<Option<R>>> {
    let (solution, ending) = (section.solution(), section.ending());
    let name = |number: usize| format!("{}-{number}{ending}", solution.trim_end_matches(ending));
    let sources: Vec<_> = texts
        .iter()
        .enumerate()
        .map(|(number, text)| Source::new(&name(number), text.as_bytes()))
        .collect();
    let size = texts.len().div_ceil(parallel::cores()).clamp(1, MOST_IN_A_PROGRAM);
    let results = parallel::map(&sources.chunks(size).collect::<Vec<_>>(), |sources| {
        let candidates = compile(section, sources)?;
        candidates.iter().map(|candidate| candidate.as_ref().map(&work).transpose()).collect()
    })?;
    Ok(results.into_iter().flat_map(|results: Vec<_>| results).collect())
}

fn compile<'a>(section: Section<'a>, sources: &[Source]) -> Result<Vec<Option<Candidate<'a>>>> {
    let mut sound: Vec<_> = sources.iter().collect();
    // rustc stops after the first kind of error, so this may take several rounds.
    while !sound.is_empty() {
        let errors = match Program::for_variants(section, &sound)? {
            Ok(program) => {
                let program = Rc::new(program);
                let candidate = |source: &Source| {
                    let version = sound.iter().position(|other| other.name == source.name);
                    let Some(version) = version else { return Ok(None) };
                    Ok(Candidate::variant(section, program.clone(), version).compiled()?.ok())
                };
                return sources.iter().map(candidate).collect();
            }
            Err(rejected) => rejected.errors.rendered.concat(),
        };
        let before = sound.len();
        sound.retain(|source| !errors.contains(&source.name));
        match sources.split_at(sources.len() / 2) {
            _ if sound.len() < before => {}
            ([], _) => break,
            // No error names its answer, as when a signature has changed.
            (one, other) => {
                return Ok([compile(section, one)?, compile(section, other)?]
                    .into_iter()
                    .flatten()
                    .collect());
            }
        }
    }
    Ok(sources.iter().map(|_| None).collect())
}
