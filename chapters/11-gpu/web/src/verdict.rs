//! The steps of `cargo xtask test`, with no other process.

use particle_formats::{
    Fixtures, Source,
    mistakes::{Catalogue, Combination, Fingerprint},
    report::{CheckName, Outcome, Status},
};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Request {
    section: String,
    answer: Source,
    fixtures: Fixtures,
    seed: u64,
    mistakes: Vec<Fingerprint>,
    /// As in `combinations.tsv`.
    combinations: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct Verdict {
    status: String,
    passed: usize,
    checks: usize,
    /// The compiler's message, and the same in plain words.
    rejection: Option<(String, Option<String>)>,
    /// The first check that fails, with its labelled lines.
    failure: Option<(String, Vec<(String, String)>)>,
    unwritten: Option<String>,
    /// The cause of that failure.
    mistake: Option<Fingerprint>,
    other_mistakes: Vec<Fingerprint>,
    observations: Vec<String>,
}

pub fn of(Request { section, answer, fixtures, seed, mistakes, combinations }: Request) -> Verdict {
    const SOUND: &str = "the solution has passed with these tables";
    let answer = &*gpu::answer(&section, answer).expect("it is a section of this chapter");
    if let rejection @ Some(_) = answer.rejection() {
        return Verdict {
            status: Status::CompileError.to_string(),
            rejection,
            ..Verdict::default()
        };
    }
    let outcomes = particle_check::outcomes(answer, fixtures.clone(), seed).expect(SOUND);
    let (mut verdict, mut wrong) =
        (Verdict { checks: outcomes.len(), ..Verdict::default() }, Vec::<&CheckName>::new());
    for (check, outcome) in &outcomes {
        match outcome {
            Outcome::Passed => verdict.passed += 1,
            Outcome::Unwritten(what) => _ = verdict.unwritten.get_or_insert_with(|| what.clone()),
            Outcome::Failed { lines, .. } => {
                verdict.failure.get_or_insert_with(|| (check.name.clone(), lines.clone()));
                wrong.push(check);
            }
        }
    }
    let unwritten = verdict.checks - verdict.passed - wrong.len();
    verdict.status = Status::of_checks(verdict.checks, verdict.passed, unwritten).to_string();
    if let Some(&shown) = wrong.first() {
        let combinations =
            &Vec::from_iter(combinations.iter().filter_map(|line| Combination::read(line)));
        let catalogue = Catalogue { mistakes: &mistakes, combinations };
        let names = catalogue.names(&particle_check::behaviour(answer), &wrong, Some(shown));
        if names.shown.is_none() {
            let observations =
                particle_check::observations(answer, fixtures, seed, shown).expect(SOUND);
            verdict.observations = observations.into_iter().map(|one| one.sentence).collect();
        }
        (verdict.mistake, verdict.other_mistakes) = (names.shown, names.more);
    }
    verdict
}
