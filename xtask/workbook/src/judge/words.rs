//! A verdict for a person: one case, the simplest, and what to do about it.

use particle_formats::report::Status;

use super::verdict::{Check, Finding, Verdict};
use crate::{
    contents::Section,
    rust::{COMPILER, diagnostics::CompileErrors},
    system::console::{BAD, CALM, FAINT, GOOD, STRONG, count, paint, printable, row, wrap},
};

/// Later errors often follow from the first, and would push it off the screen.
const ERRORS_SHOWN: usize = 3;
const OTHERS_SHOWN: usize = 4;
const WARNINGS_SHOWN: usize = 3;
const PRINTED_LINES: usize = 8;
const PRINTED_COLUMNS: usize = 160;

pub fn status(status: Status) -> String {
    let style = match status {
        Status::Passed => GOOD,
        Status::NotStarted => CALM,
        _ => BAD,
    };
    paint(style, status)
}

/// `1.2 motion/step: failed, 3 of 8 checks pass`.
pub fn headline(section: Section<'_>, verdict: &Verdict) -> String {
    let (passed, all) = (verdict.checks_passed(), count(verdict.checks.len(), "check"));
    let tally = match verdict.status {
        Status::Passed => format!(", all {all}"),
        Status::Failed if verdict.checks.len() > 1 => format!(", {passed} of {all} pass"),
        _ => String::new(),
    };
    wrap("", &format!("{}: {}{tally}", paint(STRONG, section.label()), status(verdict.status)))
}

/// The headline, and all that explains it.
pub fn in_full(section: Section<'_>, verdict: &Verdict) -> String {
    let mut parts = vec![headline(section, verdict)];
    if let Some(errors) = &verdict.errors {
        parts.extend(compile_errors(section, errors));
    }
    parts.extend(verdict.telling_check().map(|check| case(section, verdict.status, check)));
    parts.extend(printed(&verdict.printed));
    if let Some(mistake) = &verdict.mistake {
        let subject =
            if verdict.status == Status::Failed { "These numbers match" } else { "This matches" };
        let name =
            wrap("  ", &format!("{subject} a known mistake: {}.", paint(STRONG, &mistake.title)));
        // Without these words, an explanation can be read as the rule to follow.
        let effect = wrap("  ", &format!("What goes wrong: {}", mistake.explanation));
        parts.push(format!("{name}\n{effect}"));
    } else if verdict.is_wrong() && !verdict.warnings.is_empty() {
        let warnings = verdict.warnings.iter().take(WARNINGS_SHOWN);
        let lines = warnings.map(|warning| {
            wrap("  ", &format!("{COMPILER} warns: {} ({})", warning.message, warning.place))
        });
        parts.push(lines.collect::<Vec<_>>().join("\n"));
    }
    parts.extend(other_failures(verdict));
    if let Some(file) = verdict.edited_library.as_ref().filter(|_| verdict.passes()) {
        parts.push(wrap("  ", &format!(
            "You have changed {file}. Grading uses only your exercise files, so your answer must \
             work without that change."
        )));
    }
    if verdict.passes() && section.is_studio() {
        let questions: Vec<_> =
            section.by_eye.iter().map(|question| wrap("  - ", question)).collect();
        parts.push(format!(
            "  Now look at the sketch, and judge it yourself:\n{}",
            questions.join("\n")
        ));
    }
    parts.join("\n\n")
}

/// What the student can do next with this section.
pub fn ways_on(section: Section<'_>, verdict: &Verdict) -> String {
    if verdict.passes() {
        return wrap(
            "  ",
            &format!("See it in the sketch: cargo xtask run {}", section.chapter.name),
        );
    }
    let mut ways = places(section, verdict);
    ways.push(format!("cargo xtask hint {}", section.number()));
    row("  ", &ways)
}

/// The exercise and the lesson, the one that is needed sooner first.
pub fn places(section: Section<'_>, verdict: &Verdict) -> Vec<String> {
    let (edit, read) =
        (format!("edit {}", section.exercise()), format!("read {}", section.lesson()));
    if verdict.status == Status::NotStarted { vec![read, edit] } else { vec![edit, read] }
}

pub fn case(section: Section<'_>, status: Status, check: &Check) -> String {
    match &check.finding {
        Finding::Failed(lines) | Finding::Stopped(lines) => {
            let origin =
                check.name.origin.as_ref().map(|origin| paint(FAINT, format!(" ({origin})")));
            let name = wrap("  ", &(paint(STRONG, &check.name.name) + &origin.unwrap_or_default()));
            let widest = lines.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
            let lines = lines
                .iter()
                .map(|(label, text)| wrap(&format!("    {label:widest$}   "), &harmless(text)));
            [name].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
        }
        Finding::Unwritten(what) => {
            let lead = match status {
                Status::NotStarted => format!("{}.", section.title),
                _ => "What you have written so far is right.".to_owned(),
            };
            format!(
                "{}\n{}",
                wrap("  ", &lead),
                wrap("  ", &format!("Still to do: {}", harmless(what)))
            )
        }
        Finding::Passed | Finding::NotRun => String::new(),
    }
}

/// Names alone, and only if they are few and others pass: then the pattern is a clue.
fn other_failures(verdict: &Verdict) -> Option<String> {
    let shown = verdict.telling_check().filter(|_| verdict.checks_passed() > 0)?;
    let is_other =
        |check: &&Check| matches!(check.finding, Finding::Failed(_)) && check.name != shown.name;
    let names: Vec<_> =
        verdict.checks.iter().filter(is_other).map(|check| check.name.name.as_str()).collect();
    (1..=OTHERS_SHOWN)
        .contains(&names.len())
        .then(|| paint(FAINT, wrap("  Also failing: ", &names.join("; "))))
}

fn compile_errors(section: Section<'_>, errors: &CompileErrors) -> Vec<String> {
    let mut parts: Vec<_> = errors.rendered.iter().take(ERRORS_SHOWN).cloned().collect();
    if let more @ 1.. = errors.rendered.len().saturating_sub(ERRORS_SHOWN) {
        parts.push(format!("  {COMPILER} found {} more.", count(more, "error")));
    }
    let (chapter, starter) = (section.chapter, section.starter().unwrap_or_default());
    parts.extend(errors.advice(&chapter.name, chapter.crates.as_deref(), starter));
    parts
}

/// The last lines that the answer printed, set off so that they cannot pass for a verdict.
fn printed(text: &str) -> Option<String> {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let shown = &lines[lines.len().saturating_sub(PRINTED_LINES)..];
    let heading = if shown.len() < lines.len() {
        "The end of what your code printed:"
    } else {
        "Your code printed:"
    };
    let quote = |line: &&str| {
        format!("\n  | {}", harmless(&line.chars().take(PRINTED_COLUMNS).collect::<String>()))
    };
    (!shown.is_empty())
        .then(|| format!("  {heading}{}", shown.iter().map(quote).collect::<String>()))
}

/// Text that the answer chose: of bounded length, and unable to steer the terminal.
fn harmless(text: &str) -> String {
    printable(&text.chars().take(1000).collect::<String>())
}
