//! `--format json`. Scripts depend on these fields: add to them, but never rename or remove one.

use anstream::adapter::strip_str;
use anyhow::Result;
use particle_formats::{
    cases::{Found, Output, Step},
    report::Status,
};
use serde_json::{Value, json};
use workbook::contents::Section;
use workbook::judge::{
    Check, Finding, Verdict,
    cases::{Cases, Ran},
    own_tests::OwnTests,
};
use workbook::rust::diagnostics::Warning;
use workbook::system::console;

pub fn say(sections: &[Value]) -> Result<()> {
    console::say(&serde_json::to_string_pretty(sections)?)
}

pub fn listing(section: Section<'_>, status: Status) -> Result<Value> {
    let mistakes: Vec<_> = section.fingerprints()?.iter().map(|mistake| &mistake.name).collect();
    Ok(json!({
        "id": section.id(),
        "number": section.number(),
        "title": section.title,
        "lesson": section.lesson(),
        "exercise": section.exercise(),
        "solution": section.solution(),
        "studio": section.is_studio(),
        "mistakes": mistakes,
        "finished": section.finished,
        "status": status,
    }))
}

pub fn verdict(section: Section<'_>, verdict: &Verdict) -> Value {
    let compiling = verdict.errors.iter().map(|errors| {
        let message = strip_str(&errors.rendered.join("\n\n")).to_string();
        json!({ "name": "it compiles", "passed": false, "message": message, "origin": null })
    });
    let more = (verdict.mistakes.more.iter())
        .map(|mistake| json!({ "name": mistake.name, "explanation": mistake.explanation }));
    json!({
        "id": section.id(),
        "number": section.number(),
        "status": verdict.status,
        "mistake": verdict.mistakes.shown.as_ref().map(|mistake| &mistake.name),
        "explanation": verdict.mistakes.shown.as_ref().map(|mistake| &mistake.explanation),
        "more_mistakes": more.collect::<Value>(),
        "observations": verdict.observations,
        "checks": compiling.chain(verdict.checks.iter().map(check)).collect::<Value>(),
        "printed": verdict.printed,
        "warnings": verdict.warnings.iter().map(warning).collect::<Value>(),
        "own_tests": verdict.own_tests.as_ref().map_or(json!([]), own_tests),
    })
}

fn warning(Warning { place, message, .. }: &Warning) -> Value {
    json!({ "place": place, "message": message })
}

fn own_tests(own: &OwnTests) -> Value {
    let test = |name: &str, passed: bool, message: &str| json!({ "name": name, "passed": passed, "message": strip_str(message).to_string() });
    match own {
        OwnTests::Uncompiled(errors) => {
            json!([test("they compile", false, &errors.rendered.join("\n\n"))])
        }
        OwnTests::Ran { tests, .. } => {
            tests.iter().map(|one| test(&one.name, one.passes, &one.said)).collect()
        }
    }
}

/// For `--case`.
pub fn ran(all: &Cases<'_>, ran: &Ran) -> Value {
    let (id, number) = (all.section.id(), all.section.number());
    json!({ "id": id, "number": number, "cases": cases(all, ran), "printed": ran.printed })
}

pub fn cases(all: &Cases<'_>, ran: &Ran) -> Value {
    let output = |Output { label, is_right, found }: &Output| {
        let (wanted, got, message) = match found {
            Found::Compared { wanted, got } => (Some(wanted), Some(got), None),
            Found::Said(text) | Found::Stopped(text) => (None, None, Some(text)),
            Found::Result(got) => (None, Some(got), None),
        };
        json!({ "label": label, "passed": is_right, "wanted": wanted, "got": got, "message": message })
    };
    let part = |step: &Step| json!({ "given": step.given, "outputs": step.findings().map(output).collect::<Value>() });
    let case = |(check, number): (usize, u32),
                passed: bool,
                parts: Value,
                message: Option<&String>| {
        let (name, case) = (&all.names[check].name, format!("{}/{}", check + 1, number + 1));
        json!({ "name": name, "case": case, "passed": passed, "parts": parts, "message": message })
    };
    let ended = ran.cases.iter().map(|one| {
        case(
            (one.check, one.number),
            one.passes(),
            one.steps.iter().map(part).collect(),
            one.unwritten.as_ref(),
        )
    });
    let stopped = ran.stopped.iter().map(|one| {
        case(
            (one.check, one.number),
            false,
            json!([{ "given": one.given, "outputs": [] }]),
            Some(&one.why),
        )
    });
    ended.chain(stopped).collect()
}

fn check(Check { name, finding, .. }: &Check) -> Value {
    let message = match finding {
        Finding::Passed => String::new(),
        Finding::NotRun => "not run".to_owned(),
        Finding::Unwritten(what) => format!("still to do: {what}"),
        Finding::Failed(lines) | Finding::Stopped(lines) => {
            let line = |(label, text): &(String, String)| match label.is_empty() {
                true => text.clone(),
                false => format!("{label}: {text}"),
            };
            lines.iter().map(line).collect::<Vec<_>>().join("\n")
        }
    };
    let passed = matches!(finding, Finding::Passed);
    json!({ "name": name.name, "passed": passed, "message": message, "origin": name.origin })
}
