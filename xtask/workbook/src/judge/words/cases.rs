//! Cases for a person: a list, one alone, or one with the student's own inputs.

use particle_formats::{
    cases::{Case, Found, Output, Step},
    report::{Status, given_lines},
};

use super::evidence::{harmless, status};
use crate::{
    judge::{
        cases::{Cases, Ran, Stopped, is_a_stop},
        own_inputs::{Tried, written},
    },
    system::console::{BAD, FAINT, STRONG, paint, printable, wrap},
};

/// Whether it is wrong, its label and its text.
type Line = (bool, String, String);

/// A text for each check that has run. Of a check's many cases, it has the first that does not pass.
pub fn by_check(cases: &Cases<'_>, ran: &Ran) -> Vec<String> {
    let mut texts = Vec::new();
    for check in 0..cases.names.len() {
        let own: Vec<_> = ran.cases.iter().filter(|case| case.check == check).collect();
        if let Some(stopped) = ran.stopped.as_ref().filter(|stopped| stopped.check == check) {
            texts.push(stop(cases, stopped) + "\n    The later cases were not run.");
        } else if let Some(case) = own.iter().find(|case| !case.passes()).or(own.first()) {
            let passed = own.iter().filter(|case| case.passes()).count();
            let tally = format!("\n    {passed} of this check's {} cases pass.", own.len());
            texts.push(one(cases, case) + if own.len() > 1 { &tally } else { "" });
        }
    }
    texts
}

/// Every case that has run.
pub fn each(cases: &Cases<'_>, ran: &Ran) -> String {
    let texts = ran.cases.iter().map(|case| one(cases, case));
    texts
        .chain(ran.stopped.iter().map(|stopped| stop(cases, stopped)))
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// One case, with all that it printed.
pub fn alone(cases: &Cases<'_>, ran: &Ran) -> String {
    each(cases, ran) + &printed(&ran.printed)
}

/// Nobody knows the wanted values for these inputs, so it has none. `how` says how to choose a case.
pub fn tried(
    cases: &Cases<'_>,
    Tried { check, inputs, other_starts, ran }: &Tried,
    how: &str,
) -> String {
    let named = |&check: &usize| format!("case {} ({})", check + 1, cases.names[check].name);
    let heading =
        format!("{}, starting from {}", paint(STRONG, cases.section.label()), named(check));
    let results = |step: &Step| {
        let got = step
            .results()
            .into_iter()
            .map(|(label, got)| (false, label.into(), format!("got {got}")));
        let panic = step.outputs.iter().filter(|output| is_a_stop(output)).map(finding);
        got.chain(panic).collect()
    };
    let mut lines: Vec<_> = ran.cases.iter().flat_map(|case| lines_of(case, &results)).collect();
    lines.extend(ran.stopped.iter().flat_map(stop_lines));
    let mut text = format!("{}\n\n{}\n\n{}", wrap("", &heading), written(inputs), table(&lines));
    text += &printed(&ran.printed);
    if !other_starts.is_empty() {
        let others = other_starts.iter().map(named).collect::<Vec<_>>().join(" or ");
        text += &format!(
            "\n\n{}",
            paint(
                FAINT,
                wrap("", &format!("To try another part of your code, start from {others}. {how}"))
            )
        );
    }
    text
}

fn one(cases: &Cases<'_>, case: &Case) -> String {
    let standing = match &case.unwritten {
        _ if case.is_wrong() => Status::Failed,
        Some(_) => Status::NotStarted,
        None => Status::Passed,
    };
    let findings = |step: &Step| {
        let more = (step.omitted > 0)
            .then(|| (false, String::new(), format!("and {} more values", step.omitted)));
        step.findings().map(finding).chain(more).collect()
    };
    let heading = heading(cases, (case.check, case.number), &status(standing));
    [heading, table(&lines_of(case, &findings))].join("\n").trim_end().to_owned()
}

fn finding(Output { label, is_right, found }: &Output) -> Line {
    let text = match found {
        Found::Compared { wanted, got } if wanted.len().max(got.len()) > 30 => {
            format!("wanted {wanted}\ngot    {got}")
        }
        Found::Compared { wanted, got } => format!("wanted {wanted}, got {got}"),
        Found::Said(text) | Found::Stopped(text) => text.clone(),
        Found::Result(got) => format!("got {got}"),
    };
    (!is_right, label.clone(), text)
}

fn stop(cases: &Cases<'_>, stopped: &Stopped) -> String {
    let heading = heading(cases, (stopped.check, stopped.number), &paint(BAD, "stopped"));
    format!("{heading}\n{}", table(&stop_lines(stopped)))
}

fn stop_lines(Stopped { given, why, .. }: &Stopped) -> Vec<Line> {
    let given = given_lines(given).map(|(label, text)| (false, label, text));
    given.chain([(true, "your code".to_owned(), why.clone())]).collect()
}

fn heading(cases: &Cases<'_>, (check, number): (usize, u32), state: &str) -> String {
    let name = &cases.names[check];
    let of_many = if name.is_generated() { format!("/{}", number + 1) } else { String::new() };
    wrap(&format!("  {}{of_many}. ", check + 1), &format!("{}: {state}", paint(STRONG, &name.name)))
}

fn lines_of(case: &Case, outputs: &dyn Fn(&Step) -> Vec<Line>) -> Vec<Line> {
    let mut lines = Vec::new();
    let aside = |label: &str, text: String| (false, label.to_owned(), text);
    for step @ Step { number, given, .. } in &case.steps {
        if case.steps_in_all > 1 {
            lines.push(aside("part", format!("{number} of {}", case.steps_in_all)));
        }
        lines.extend(given_lines(given).map(|(label, text)| (false, label, text)));
        lines.extend(outputs(step));
    }
    lines.extend(case.unwritten.iter().map(|what| aside("still to do", what.clone())));
    lines
}

/// A mark, and not only a colour, shows what is wrong.
fn table(lines: &[Line]) -> String {
    let widest = lines.iter().map(|(_, label, _)| label.chars().count()).max().unwrap_or(0);
    let line = |(is_wrong, label, text): &Line| {
        let mark = if *is_wrong { paint(BAD, "!") } else { " ".to_owned() };
        let mut lead = format!("  {mark} {label:widest$}   ");
        let rows = harmless(text);
        let rows = rows
            .lines()
            .map(|row| wrap(&std::mem::replace(&mut lead, " ".repeat(widest + 7)), row));
        rows.collect::<Vec<_>>().join("\n")
    };
    lines.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn printed(text: &str) -> String {
    let quoted: String = printable(text).lines().map(|line| format!("\n  | {line}")).collect();
    if quoted.is_empty() { quoted } else { format!("\n\n  Your code printed:{quoted}") }
}
