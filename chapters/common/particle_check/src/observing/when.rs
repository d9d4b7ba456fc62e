//! When an output is wrong.

use particle_formats::report::PANIC;

use super::{
    claim::{Claim, Kind, is_confirmed, is_or_are, listed},
    survey::Survey,
};
use crate::{sample::Sample, value::Value};

/// Hundreds of conditions are tried, so one counts only if chance would so rarely give it.
const MOST_CHANCE: f64 = 1e-5;
/// A condition under which the answer is usually right says little about the cause.
const LEAST_FAILING: f64 = 0.5;
/// The same for an order of two inputs, which more often holds by accident.
const LEAST_FAILING_IN_ORDER: f64 = 0.85;

const LEAST_OUTSIDE: usize = 30;

type Property = (&'static str, fn(f64) -> bool);
type Order = (&'static str, fn(f64, f64) -> bool);

const PROPERTIES: [Property; 11] = [
    ("is 0", |number| number == 0.0),
    ("is not 0", |number| number != 0.0),
    ("is 1", |number| number == 1.0),
    ("is not 1", |number| number != 1.0),
    ("is NaN", f64::is_nan),
    ("is infinite", f64::is_infinite),
    ("is NaN or infinite", |number| !number.is_finite()),
    ("is negative", |number| number < 0.0),
    ("is positive", |number| number > 0.0),
    ("is more than 1", |number| number > 1.0),
    ("is not a whole number", |number| number.fract() != 0.0),
];
const ORDERS: [Order; 4] = [
    ("is equal to", |one, other| one == other),
    ("differs from", |one, other| one != other),
    ("is more than", |one, other| one > other),
    ("is at least", |one, other| one >= other),
];

/// `None` if the sample lacks what the condition is about.
type Test = Box<dyn Fn(&Sample) -> Option<bool>>;

struct Condition {
    words: String,
    /// The input that it is about. Empty for a condition that is no simple fact of one input.
    subject: String,
    least_failing: f64,
    is_met: Test,
}

impl Condition {
    fn new(
        subject: &str,
        words: String,
        is_met: impl Fn(&Sample) -> Option<bool> + 'static,
    ) -> Self {
        let (subject, is_met) = (subject.to_owned(), Box::new(is_met));
        Self { words, subject, least_failing: LEAST_FAILING, is_met }
    }

    fn holds(&self, survey: &Survey<'_>, label: &str) -> bool {
        survey.failures(label).all(|(_, sample)| (self.is_met)(sample) == Some(true))
    }
}

/// Those that `sample` meets. The simplest comes first.
fn conditions(sample: &Sample, label: &str) -> Vec<Condition> {
    let later = |sample: &Sample| Some(sample.calls > 1);
    let mut all = vec![Condition::new("", "from the second call on".to_owned(), later)];
    for input in sample.inputs() {
        let (name, value) = (input.name.clone(), input.value.clone());
        let [same, other] = match &value {
            Value::List(_) => [true, false].map(|is| (is, Value::List(String::new()))),
            Value::Vector(_) => [true, false].map(|is| (is, Value::Vector([0.0; 2]))),
            Value::Text(_) => [true, false].map(|is| (is, value.clone())),
            _ => continue,
        };
        for (is, special) in [same, other] {
            let (not, words) = (if is { "" } else { "not " }, special.words().unwrap_or_default());
            let (words, of) = (format!("when `{name}` is {not}{words}"), name.clone());
            all.push(Condition::new(&name, words, move |one| {
                Some((*one.input(&of)? == special) == is)
            }));
        }
    }
    let names = sample.number_names();
    for (index, (words, has)) in PROPERTIES.into_iter().enumerate() {
        // A time of 1, or a whole number of seconds, is nothing special.
        let is_time = |name: &&String| matches!(sample.input(name), Some(Value::Seconds(_)));
        for name in names.iter().filter(|name| index < 2 || !is_time(name)) {
            let subject = name.trim_end_matches(".x").trim_end_matches(".y").to_owned();
            let (words, name) = (format!("when `{name}` {words}"), name.clone());
            all.push(Condition::new(&subject, words, move |one| one.number(&name).map(has)));
        }
    }
    all.extend(about_the_wanted(sample, label));
    for (index, (words, are)) in ORDERS.into_iter().enumerate() {
        let least_failing = if index == 0 { LEAST_FAILING } else { LEAST_FAILING_IN_ORDER };
        for (one, other) in names.iter().flat_map(|one| names.iter().map(move |other| (one, other)))
        {
            let values = sample.number(one).zip(sample.number(other));
            if one != other && values.is_some_and(|(one, other)| are(one, other)) {
                let (words, names) =
                    (format!("when `{one}` {words} `{other}`"), [one, other].map(String::clone));
                let is_met =
                    move |one: &Sample| Some(are(one.number(&names[0])?, one.number(&names[1])?));
                all.push(Condition { least_failing, ..Condition::new("", words, is_met) });
            }
        }
    }
    all.retain(|condition| (condition.is_met)(sample) == Some(true));
    all
}

fn about_the_wanted(sample: &Sample, label: &str) -> Vec<Condition> {
    let label = label.to_owned();
    let wanted = move |sample: &Sample| {
        let outputs = || sample.outputs_called(&label);
        Some(outputs().find(|one| !one.is_right).or(outputs().next())?.wanted.clone())
    };
    let Some(value) = wanted(sample) else { return Vec::new() };
    let mut all = Vec::new();
    if let Some(words) = value.words() {
        let (wanted, words) = (wanted.clone(), format!("when the wanted value is {words}"));
        all.push(Condition::new("", words, move |one| Some(wanted(one)? == value)));
    }
    let is_negative = move |one: &Sample| Some(wanted(one)?.number()? < 0.0);
    all.push(Condition::new("", "when the wanted value is negative".to_owned(), is_negative));
    all
}

/// The samples in which this output was right, or could have been reported as wrong and was not.
fn passes<'a>(survey: &'a Survey<'_>, label: &str) -> Vec<&'a Sample> {
    let is_compared = |sample: &Sample| sample.outputs_called(label).any(|output| output.is_right);
    if survey.samples().any(is_compared) {
        return survey
            .samples()
            .filter(|one| is_compared(one) && !one.is_wrong_in(label))
            .collect();
    }
    let mut reports = vec![label == PANIC; survey.checks.len()];
    survey.failures(label).for_each(|(case, _)| reports[case.check] = true);
    let cases = survey.cases.iter().filter(|case| reports[case.check] && case.failure.is_none());
    cases.flat_map(|case| &case.steps).collect()
}

/// The condition that best separates the failures of `label` from its passes.
fn best(survey: &Survey<'_>, label: &str) -> Option<Condition> {
    let failures: Vec<_> = survey.failures(label).collect();
    let passes = passes(survey, label);
    if passes.is_empty() || !is_confirmed(&failures, 2) {
        return None;
    }
    let mut scored: Vec<(usize, Condition)> = Vec::new();
    for condition in conditions(failures[0].1, label) {
        let is_met = |sample: &Sample| (condition.is_met)(sample);
        let mut all_meet = failures.iter().rev().map(|(_, sample)| is_met(sample) == Some(true));
        // The late failures have the least in common with the first, so they end most tests at once.
        if !all_meet.by_ref().take(8).all(|is_met| is_met) {
            continue;
        }
        let met: Vec<_> = passes.iter().filter_map(|sample| is_met(sample)).collect();
        let (failing, inside) = (failures.len(), met.iter().filter(|&&is_met| is_met).count());
        let rate = failing as f64 / (failing + inside) as f64;
        // Where there is nothing to do, any code is right.
        let mut outside = passes.iter().filter(|sample| is_met(sample) == Some(false));
        if rate >= condition.least_failing
            && scored.iter().all(|(best, _)| inside <= *best)
            && chance(failing, inside, met.len()) <= MOST_CHANCE
            && all_meet.all(|is_met| is_met)
            && !outside.all(|sample| wants_an_empty_list(sample, label))
            && is_tried_outside(survey, &condition)
        {
            scored.push((inside, condition));
        }
    }
    let least = scored.iter().map(|(inside, _)| *inside).min()?;
    let mut tied = scored.into_iter().filter(|(inside, _)| *inside == least).map(|(_, tied)| tied);
    let first = tied.next()?;
    // If another input fits equally well, either of them may be the cause.
    let is_rival = |other: Condition| !other.subject.is_empty() && other.subject != first.subject;
    (first.subject.is_empty() || !tied.any(is_rival)).then_some(first)
}

/// Fixed cases are the same on every seed, but a few generated ones may pass by luck.
fn is_tried_outside(survey: &Survey<'_>, condition: &Condition) -> bool {
    let generated = survey.steps().filter(|(case, _)| case.is_generated);
    let outside = generated.filter(|(_, step)| (condition.is_met)(step) == Some(false));
    !(1..LEAST_OUTSIDE).contains(&outside.count())
}

fn wants_an_empty_list(sample: &Sample, label: &str) -> bool {
    sample.outputs_called(label).any(|output| output.wanted == Value::List(String::new()))
}

/// That `failing` cases, chosen at random, all meet a condition which `inside` of the `passing` meet.
fn chance(failing: usize, inside: usize, passing: usize) -> f64 {
    (1..=failing).map(|chosen| (inside + chosen) as f64 / (passing + chosen) as f64).product()
}

pub fn claim(survey: &Survey<'_>, labels: &[String]) -> Option<Claim> {
    let condition = best(survey, labels.first()?)?;
    let shares = |label: &&String| *label != PANIC && condition.holds(survey, label);
    let (labels, subject) = match labels[0] == PANIC {
        true => (labels[..1].to_vec(), "Your code panics".to_owned()),
        false => {
            let labels: Vec<_> = labels.iter().filter(shares).cloned().collect();
            let subject = format!("{} {} wrong", listed(&labels, "and"), is_or_are(&labels));
            (labels, subject)
        }
    };
    Some(Claim {
        kind: Kind::Condition,
        sentence: format!("{subject} only {}.", condition.words),
        holds: Box::new(move |survey| labels.iter().all(|label| condition.holds(survey, label))),
    })
}
