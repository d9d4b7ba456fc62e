//! `try` keeps a row's wanted values while it changes its inputs. No real check may depend on them.

use workbook::{
    contents::{Section, Workbook},
    judge::{cases::Cases, own_inputs::Start},
    system::parallel,
};

use crate::common::root;

/// What is given and got when the row of `check` has these inputs.
fn results(cases: &Cases<'_>, check: usize, inputs: &[(String, String)]) -> Vec<String> {
    let changes: Vec<_> = inputs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let tried = match cases.try_inputs(Start::Named(&(check + 1).to_string()), &changes.join(" ")) {
        Ok(tried) if tried.has_result() => tried,
        Ok(_) => return vec!["no result".to_owned()],
        Err(error) => return vec![format!("{error:.100}")],
    };
    let mut lines = Vec::new();
    for step in tried.ran.cases.iter().flat_map(|case| &case.steps) {
        lines.push(step.given.clone());
        lines.extend(step.results().iter().map(|(label, got)| format!("{label} got {got}")));
    }
    lines
}

fn faults(section: Section<'_>) -> anyhow::Result<Vec<String>> {
    let cases = Cases::of(section, &section.read_solution()?, 1)?.ok().unwrap();
    let rows: Vec<_> = cases.rows()?.into_iter().collect();

    let mut faults = Vec::new();
    for rows in rows.chunk_by(|one, other| cases.kind(one.0) == cases.kind(other.0)) {
        let paired = |apart| rows.iter().zip(rows.iter().cycle().skip(apart));
        for ((check, inputs), (other, _)) in paired(1).chain(paired(rows.len() / 2)) {
            let (own, changed) = (results(&cases, *check, &[]), results(&cases, *other, inputs));
            if own != changed || !own.concat().contains(" got ") {
                let pair = own.iter().zip(&changed).position(|(one, other)| one != other);
                let at = pair.unwrap_or(own.len().min(changed.len()));
                let (own, changed) = (own.get(at), changed.get(at));
                faults.push(format!(
                    "{} case {}: {own:?} or {changed:?}",
                    section.label(),
                    check + 1
                ));
            }
        }
    }
    Ok(faults)
}

#[test]
#[ignore = "builds every chapter"]
fn a_row_with_the_inputs_of_another_shows_that_rows_results() {
    let workbook = Workbook::open(root()).unwrap();
    let sections: Vec<_> = workbook.sections().collect();
    let faults = parallel::map(&sections, |&section| faults(section)).unwrap().concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
