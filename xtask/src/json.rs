//! `--format json`. Scripts depend on these fields: add to them, but never rename or remove one.

use anstream::adapter::strip_str;
use anyhow::Result;
use particle_formats::report::Status;
use serde_json::{Value, json};
use workbook::contents::Section;
use workbook::judge::{Check, Finding, Verdict};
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
    })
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
