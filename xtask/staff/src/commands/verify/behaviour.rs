//! Whether a section's starter, solution and known mistakes do what they should.

use anyhow::Result;
use particle_formats::mistakes::{Behaviour, Catalogue, Fingerprint, same_outputs};
use particle_formats::{Source, report::Status};
use workbook::build::BrokenStarter;
use workbook::contents::{Section, mistakes::Mistake, recorded::Record};
use workbook::judge::{Candidate, Check, Verdict, each_variant, words::in_full};
use workbook::system::parallel;

use super::{
    combinations::Known,
    examination,
    recording::{self, Recording},
};

const SEEDS: [u64; 4] = [1, 0, 2, u64::MAX];
const LEAST_MISTAKES: usize = 3;

/// An answer's verdict on each seed, and what it gives for the probes.
struct Trials {
    verdicts: Vec<Verdict>,
    behaviour: Behaviour,
}

impl Trials {
    fn of(candidate: &Candidate<'_>) -> Result<Self> {
        let mut verdicts: Vec<Verdict> = Vec::new();
        for seed in SEEDS {
            let verdict = candidate.check(seed)?;
            // A hang on a row of a table is the same on every seed, and slow to see again.
            let is_row = |check: &Check| check.name.origin.is_some() && !check.name.is_generated();
            let hangs_on_a_row =
                verdict.status == Status::TimedOut && verdict.telling_check().is_some_and(is_row);
            verdicts.push(verdict);
            if hangs_on_a_row {
                break;
            }
        }
        Ok(Self { verdicts, behaviour: candidate.probe()? })
    }
}

/// What to record of a section that is sound, or else what is wrong with it. The pairs of its
/// mistakes and its mutants are tried only if it has changed, or if `is_thorough`.
pub fn section(section: Section<'_>, is_thorough: bool) -> Result<Result<Recording, Vec<String>>> {
    let mistakes = section.mistakes()?;
    let mut subjects = vec![
        ("the starter".to_owned(), section.read_exercise().map_err(|error| error.to_string())),
        ("the solution".to_owned(), section.read_solution().map_err(|error| error.to_string())),
    ];
    subjects.extend(mistakes.iter().map(|mistake| {
        (
            format!("the mistake `{}`", mistake.name),
            mistake.source(section).map_err(|error| error.to_string()),
        )
    }));
    // One program for all is much faster, but skips the rules on what an answer may call.
    let mut shared = Vec::new();
    if !is_thorough && recording::has_same_sources(section) {
        let texts =
            subjects[2..].iter().flat_map(|(_, source)| source).map(|source| source.text.clone());
        // If that fails, trying each alone finds the cause.
        shared = each_variant(section, &texts.collect::<Vec<_>>(), Trials::of).unwrap_or_default();
    }
    let shared: Vec<_> = shared.into_iter().collect::<Option<_>>().unwrap_or_default();
    let alone = &subjects[..subjects.len() - shared.len()];
    let mut trials = parallel::map(alone, |(subject, source)| match source {
        Ok(source) => try_out(section, subject, source),
        Err(problem) => Ok(Err(problem.clone())),
    })?;
    trials.extend(shared.into_iter().map(Ok));
    // The mistakes are edits of the solution, and would only repeat its errors.
    if let Err(problem) = &trials[1] {
        return Ok(Err(vec![problem.clone()]));
    }
    let mut problems: Vec<_> =
        trials.iter().filter_map(|trials| trials.as_ref().err().cloned()).collect();
    let trials: Vec<_> = trials.into_iter().flatten().collect();
    let (true, [starter, solution, mistaken @ ..], Ok(source)) =
        (problems.is_empty(), &trials[..], &subjects[0].1)
    else {
        return Ok(Err(problems));
    };

    for (subject, trials, wanted) in
        [("starter", starter, Status::NotStarted), ("solution", solution, Status::Passed)]
    {
        if let Some(verdict) = trials.verdicts.iter().find(|verdict| verdict.status != wanted) {
            problems.push(format!(
                "the {subject}'s verdict must be \"{wanted}\", but it is\n{}",
                in_full(section, verdict)
            ));
        }
    }
    if !solution.verdicts[0].checks.iter().any(|check| check.name.is_generated()) {
        problems.push(
            "it has no generated check, so an answer that only looks up the table's \
            values would pass"
                .to_owned(),
        );
    }
    if mistakes.len() < LEAST_MISTAKES && !section.is_studio() {
        problems
            .push(format!("it has {} known mistakes, and needs {LEAST_MISTAKES}", mistakes.len()));
    }
    let mut fingerprints: Vec<Fingerprint> = Vec::new();
    for (mistake, trials) in mistakes.iter().zip(mistaken) {
        match fingerprint(mistake, trials, &solution.behaviour, &fingerprints) {
            Ok(fingerprint) => fingerprints.push(fingerprint),
            Err(problem) => problems.push(format!("the mistake `{}` {problem}", mistake.name)),
        }
    }
    if !problems.is_empty() {
        return Ok(Err(problems));
    }

    let record =
        Record { starter: source.text.clone(), examined: String::new(), mistakes: fingerprints };
    let mut recording = Recording::new(section, record, section.combinations()?)?;
    if is_thorough || !recording.is_examined(section) {
        let known = mistakes.iter().zip(mistaken).map(|(mistake, trials)| Known {
            mistake,
            behaviour: &trials.behaviour,
            verdict: &trials.verdicts[0],
        });
        let (fingerprints, right) = (&recording.record.mistakes, &solution.behaviour);
        match examination::examine(section, right, fingerprints, known.collect())? {
            Ok(found) => recording = Recording::new(section, recording.record, found)?,
            Err(problems) => return Ok(Err(problems)),
        }
    }
    let both = mistakes.iter().zip(mistaken);
    problems.extend(both.filter_map(|(one, trials)| misnamed(one, trials, recording.catalogue())));
    Ok(if problems.is_empty() { Ok(recording) } else { Err(problems) })
}

/// What is wrong with a section's tuned version, if it has one. It must pass like a solution.
pub fn tuned(section: Section<'_>) -> Result<Option<String>> {
    if !section.has_tuned() {
        return Ok(None);
    }
    let file = section.tuned();
    let trials = match section.chapter.read(&file) {
        Ok(source) => try_out(section, &file, &source)?,
        Err(error) => Err(error.to_string()),
    };
    Ok(trials.map_or_else(Some, |trials| {
        let verdict = trials.verdicts.iter().find(|verdict| verdict.status != Status::Passed)?;
        Some(format!(
            "{file} must pass the checks, but its verdict is\n{}",
            in_full(section, verdict)
        ))
    }))
}

fn try_out(section: Section<'_>, subject: &str, source: &Source) -> Result<Result<Trials, String>> {
    let built = match Candidate::compile(section, source) {
        Ok(built) => built.map_err(|errors| errors.rendered),
        // The recorded starter is stale while its author is changing a signature.
        Err(error) => Err(error.downcast::<BrokenStarter>()?.errors),
    };
    let candidate = match built {
        Ok(candidate) => candidate,
        Err(errors) => {
            return Ok(Err(format!("{subject} does not compile alone:\n{}", errors.join("\n"))));
        }
    };
    Trials::of(&candidate).map(Ok)
}

fn fingerprint(
    mistake: &Mistake,
    trials: &Trials,
    right: &Behaviour,
    earlier: &[Fingerprint],
) -> Result<Fingerprint, String> {
    let Mistake { name, title, explanation, .. } = mistake.clone();
    if name.is_empty() || !name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    {
        return Err("must have a name of only lower-case letters, digits and -".to_owned());
    }
    if earlier.iter().any(|other| other.name == name) {
        return Err("appears twice".to_owned());
    }
    if sentences(&explanation) != 2 {
        return Err("must be explained in two sentences".to_owned());
    }
    if let Some((seed, _)) =
        SEEDS.iter().zip(&trials.verdicts).find(|(_, verdict)| !verdict.is_wrong())
    {
        return Err(format!("is not caught by any check with --seed {seed}"));
    }
    let difference = trials.behaviour.differences(right).next().cloned();
    let (topic, outputs) =
        difference.ok_or("gives the same outputs as the solution for every probe: add a probe that shows the mistake")?;
    match earlier
        .iter()
        .find(|other| other.topic == topic && same_outputs(&other.outputs, &outputs))
    {
        Some(twin) => Err(format!(
            "gives the same outputs as `{}`: add a probe on which they differ",
            twin.name
        )),
        None => Ok(Fingerprint { name, title, explanation, topic, outputs }),
    }
}

fn misnamed(mistake: &Mistake, trials: &Trials, catalogue: Catalogue<'_>) -> Option<String> {
    SEEDS.iter().zip(&trials.verdicts).find_map(|(seed, verdict)| {
        let names = verdict.names(catalogue, &trials.behaviour);
        let shown = names.shown.as_ref().map_or("nothing", |shown| &shown.name);
        let named: Vec<_> =
            [shown].into_iter().chain(names.more.iter().map(|more| &*more.name)).collect();
        (named != [&mistake.name]).then(|| {
            let named = named.join(" and ");
            format!("the mistake `{}` is recognised as {named} with --seed {seed}", mistake.name)
        })
    })
}

fn sentences(text: &str) -> usize {
    let mut words = text.split_whitespace().peekable();
    let mut sentences = 0;
    while let Some(word) = words.next() {
        let next_is_new = words.peek().is_none_or(|next| !next.starts_with(char::is_lowercase));
        sentences +=
            usize::from(word.trim_end_matches('"').ends_with(['.', '?', '!']) && next_is_new);
    }
    sentences
}
