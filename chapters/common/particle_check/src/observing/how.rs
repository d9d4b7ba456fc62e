//! How an output is wrong.

use super::{
    claim::{Claim, Kind, is_confirmed, is_or_are, listed},
    relation::{ListRelation, Operator, Relation},
    survey::{Case, Survey},
};
use crate::{
    sample::{Output, Sample},
    value::Value,
};

/// The cases that a claim is about.
#[derive(Clone, PartialEq)]
enum Scope {
    All,
    /// Errors add up over several calls, and lose their pattern.
    OneCall,
    /// One call, with an input of 0, which often switches a part of the calculation off.
    Zero(String),
}

impl Scope {
    fn has(&self, sample: &Sample) -> bool {
        match self {
            Self::All => true,
            Self::OneCall => sample.calls == 1,
            Self::Zero(name) => sample.calls == 1 && sample.number(name) == Some(0.0),
        }
    }

    fn words(&self) -> String {
        match self {
            Self::All => String::new(),
            Self::OneCall => "After one call".to_owned(),
            Self::Zero(name) => format!("After one call in which `{name}` is 0"),
        }
    }
}

#[derive(Clone, PartialEq)]
struct Pattern {
    scope: Scope,
    relation: Relation,
    /// It also describes the outputs that are right.
    is_always: bool,
}

impl Pattern {
    /// A direction or a value that all failures share often has a rare exception.
    fn is_only_usual(&self) -> bool {
        let is_flag = |value: &Value| [true.into(), false.into()].contains(value);
        self.relation.is_direction()
            || matches!(&self.relation, Relation::Constant(value) if !is_flag(value))
    }

    fn holds(&self, survey: &Survey<'_>, label: &str) -> bool {
        let fits = |sample: &Sample| {
            let mut outputs =
                sample.outputs_called(label).filter(|one| self.is_always || !one.is_right);
            outputs.all(|output| self.relation.holds(sample, output)) || !self.scope.has(sample)
        };
        match self.is_always {
            true => survey.samples().all(fits) && survey.is_compared_when_right(label),
            false => {
                let misfits = survey.failures(label).filter(|(_, sample)| !fits(sample)).count();
                misfits == 0
                    || self.is_only_usual() && 4 * misfits <= survey.failures(label).count()
            }
        }
    }

    /// The simplest one that describes every failure of this output.
    fn find(survey: &Survey<'_>, label: &str, scope: Scope) -> Option<Self> {
        let failures: Vec<_> = survey.failures(label).filter(|(_, one)| scope.has(one)).collect();
        // A wanted value of 0 would hide a factor.
        let is_telling = |output: &Output| output.wanted.number() != Some(0.0);
        let wrong =
            || failures.iter().filter_map(|&(_, one)| Some((one, wrong_output(one, label)?)));
        let (sample, output) = wrong().find(|(_, output)| is_telling(output)).or(wrong().next())?;
        let fits = |relation: &Relation| {
            // The few cases with a 0 are much alike, and anything but a factor could be chance.
            let is_factor = matches!(
                relation,
                Relation::Times(_) | Relation::With(Operator::Multiplied | Operator::Divided, _)
            );
            (is_factor || !matches!(scope, Scope::Zero(_)))
                && relation.words().is_some()
                && wrong().all(|(sample, output)| relation.holds(sample, output))
                && has_evidence(relation, &failures, label)
        };
        let relation = Relation::guesses(sample, output).into_iter().find(fits)?;
        // A value that is too large in every case so far may still be right in a rare one.
        let always = Self { scope, is_always: relation.kind() == Kind::Exactly, relation };
        [always.clone(), Self { is_always: false, ..always }]
            .into_iter()
            .find(|pattern| pattern.holds(survey, label))
    }

    fn sentence(&self, labels: &[String]) -> Option<String> {
        let (scope, what) = (self.scope.words(), self.relation.words()?);
        let (lead, when) = match scope.is_empty() {
            true => (scope, "When"),
            false => (scope + ", ", "when"),
        };
        Some(match self.is_always {
            true => format!("{lead}{} {} always {what}.", listed(labels, "and"), is_or_are(labels)),
            false => {
                let usually = if self.is_only_usual() { "usually " } else { "" };
                format!("{lead}{when} {} is wrong, it is {usually}{what}.", listed(labels, "or"))
            }
        })
    }
}

fn wrong_output<'a>(sample: &'a Sample, label: &str) -> Option<&'a Output> {
    sample.outputs_called(label).find(|output| !output.is_right)
}

/// A relation that was guessed from one failure needs others that differ from that one.
fn has_evidence(relation: &Relation, failures: &[(&Case, &Sample)], label: &str) -> bool {
    let varies = |value: &dyn Fn(&Sample) -> Option<Value>| {
        failures.iter().any(|(_, sample)| value(sample) != value(failures[0].1))
    };
    let wanted_varies = || varies(&|sample| Some(wrong_output(sample, label)?.wanted.clone()));
    let length =
        |sample: &Sample| Some(wrong_output(sample, label)?.wanted.members()?.len().into());
    let may_be_chance = match relation {
        Relation::Constant(value) => value.number().is_some_and(|number| number != 0.0),
        Relation::Times(_) | Relation::Plus(_) | Relation::WantedForOther(_) => true,
        _ => false,
    };
    is_confirmed(failures, if relation.kind() == Kind::Exactly { 2 } else { 3 })
        && relation.input().is_none_or(|name| varies(&|one| one.number(name).map(Value::Number)))
        && (!may_be_chance || wanted_varies())
        && (*relation != Relation::List(ListRelation::SameLength) || varies(&length))
}

/// `labels` are the outputs that are wrong in the case on show.
pub fn claim(survey: &Survey<'_>, labels: &[String]) -> Option<Claim> {
    let in_scope = |scope: &Scope| {
        let found = labels.iter().filter_map(|label| Pattern::find(survey, label, scope.clone()));
        found.min_by_key(|pattern| pattern.relation.kind())
    };
    let is_exact = |pattern: &Pattern| pattern.relation.kind() == Kind::Exactly;
    let overall = in_scope(&Scope::All);
    let pattern = match overall.clone().filter(is_exact) {
        Some(exact) => exact,
        None => match late(survey, labels) {
            Some(late) => return Some(late),
            None => narrower_scopes(survey, labels)
                .iter()
                .filter_map(in_scope)
                .find(is_exact)
                .or(overall)?,
        },
    };
    let shares = |label: &&String| {
        survey.failures(label).any(|(_, sample)| pattern.scope.has(sample))
            && pattern.holds(survey, label)
    };
    let labels: Vec<_> = labels.iter().filter(shares).cloned().collect();
    Some(exchanged(survey, &pattern, &labels).unwrap_or(Claim {
        kind: pattern.relation.kind(),
        sentence: pattern.sentence(&labels)?,
        holds: Box::new(move |survey| labels.iter().all(|label| pattern.holds(survey, label))),
    }))
}

fn narrower_scopes(survey: &Survey<'_>, labels: &[String]) -> Vec<Scope> {
    let mut scopes = Vec::new();
    if survey.samples().any(|sample| sample.calls > 1) {
        scopes.push(Scope::OneCall);
    }
    // The first failures are the simplest, and have the most zeros.
    for (_, sample) in labels.iter().flat_map(|label| survey.failures(label).take(3)) {
        for input in sample.inputs().iter().filter(|input| input.value.number() == Some(0.0)) {
            let scope = Scope::Zero(input.name.clone());
            scopes.extend((!scopes.contains(&scope)).then_some(scope));
        }
    }
    scopes
}

/// If `pattern` gives one output the value of another, and the other has the value of the first.
fn exchanged(survey: &Survey<'_>, pattern: &Pattern, labels: &[String]) -> Option<Claim> {
    let (Relation::WantedForOther(other), [label], Scope::All, true) =
        (&pattern.relation, labels, &pattern.scope, pattern.is_always)
    else {
        return None;
    };
    let back = Pattern { relation: Relation::WantedForOther(label.clone()), ..pattern.clone() };
    let (pattern, both) = (pattern.clone(), [label.clone(), other.clone()]);
    back.holds(survey, other).then(|| Claim {
        kind: Kind::Exactly,
        sentence: format!("The values of {} are always exchanged.", listed(&both, "and")),
        holds: Box::new(move |survey| {
            pattern.holds(survey, &both[0]) && back.holds(survey, &both[1])
        }),
    })
}

/// In a case of several steps, each step gives what the step before it should have given.
fn late(survey: &Survey<'_>, labels: &[String]) -> Option<Claim> {
    fn comparisons(survey: &Survey<'_>, label: &str) -> impl Iterator<Item = (bool, bool)> {
        let steps = survey.cases.iter().flat_map(|case| case.steps.windows(2));
        steps.filter_map(move |steps| {
            let [before, now] =
                [&steps[0], &steps[1]].map(|step| step.outputs_called(label).next());
            let relation = Relation::Constant(before?.wanted.clone());
            Some((relation.holds(&steps[1], now?), now?.is_right))
        })
    }
    let holds =
        |survey: &Survey<'_>, label: &str| comparisons(survey, label).all(|(is_late, _)| is_late);
    let is_late = |label: &&String| {
        holds(survey, label)
            && comparisons(survey, label).filter(|(_, is_right)| !is_right).count() >= 20
    };
    let label = labels.iter().find(is_late)?.clone();
    Some(Claim {
        kind: Kind::Exactly,
        sentence: format!(
            "{} is one step late: it is always the value that was wanted in the step before.",
            listed(std::slice::from_ref(&label), "")
        ),
        holds: Box::new(move |survey| holds(survey, &label)),
    })
}
