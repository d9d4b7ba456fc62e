//! The class page's possible copies.

use std::{cmp::Reverse, collections::BTreeMap};

use anyhow::Result;
use minijinja::{Value, context};
use xtask_staff::code::copies::{self, Lead, Match};

use super::results::Results;

/// The other leads are only listed, with links to the code.
const MOST_SIDE_BY_SIDE: usize = 200;

/// For two students, or for one student and the workbook's code: each section's place, and its lead.
pub type Cases = Vec<Vec<(usize, Lead)>>;

/// Those with the most sections come first.
pub fn gather(results: &Results<'_>) -> Cases {
    let mut cases = BTreeMap::<_, Vec<_>>::new();
    for (section, lead) in copies::leads(&results.copies) {
        let other = if let Match::Student(other) = lead.other { Some(other) } else { None };
        cases.entry((lead.student, other)).or_default().push((section, lead));
    }
    let mut cases: Cases = cases.into_values().collect();
    cases.sort_by_key(|leads| Reverse(leads.len()));
    cases
}

pub fn values(cases: &Cases, results: &Results<'_>) -> Result<Value> {
    let mut shown = 0..MOST_SIDE_BY_SIDE;
    let mut case = |leads: &Vec<(usize, Lead)>| -> Result<Value> {
        let value = |(section, lead): &(usize, Lead)| {
            value(results, *section, lead, shown.next().is_some())
        };
        leads.iter().map(value).collect()
    };
    cases.iter().map(&mut case).collect()
}

fn value(results: &Results<'_>, section: usize, lead: &Lead, has_code: bool) -> Result<Value> {
    let (copies, name) =
        (&results.copies[section], |student: usize| &results.rows[student].student.name);
    let (other, other_name, other_code) = match lead.other {
        Match::Student(other) => (Some(other), name(other), results.code(other, section)?),
        Match::Original(place) => {
            (None, &copies.originals[place].name, copies.originals[place].text.clone())
        }
    };
    let codes = [results.code(lead.student, section)?, other_code];
    let [lines, other_lines] = [[0, 1], [1, 0]].map(|[own, other]| {
        let shared = has_code.then(|| copies.shared_lines(&codes[own], &codes[other]))?;
        let line = |(number, text): (usize, &str)| context! { text, is_shared => shared.contains(&number) };
        Some(Value::from_iter(codes[own].lines().enumerate().map(line)))
    });
    Ok(context! {
        section,
        label => results.rubric.sections[section].label(),
        percent => lead.percent,
        sides => Value::from_iter([
            context! { student => lead.student, name => name(lead.student), lines },
            context! { student => other, name => other_name, lines => other_lines },
        ]),
    })
}
