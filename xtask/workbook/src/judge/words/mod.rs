//! A verdict for a person: one case, the simplest, and what to do about it.

mod asides;
mod blocks;
pub mod cases;
mod causes;
mod evidence;

use particle_formats::report::Status;

use super::verdict::{Check, Finding, Verdict};
use crate::{
    contents::Section,
    system::console::{CALM, FAINT, STRONG, count, paint, row, wrap},
};
use blocks::{Block, Importance};
pub use evidence::{last_lines, status};

const OTHERS_SHOWN: usize = 4;

/// `1.2 motion/step: failed, 3 of 8 checks pass`.
pub fn headline(section: Section<'_>, verdict: &Verdict) -> String {
    let (passed, all) = (verdict.checks_passed(), count(verdict.checks.len(), "check"));
    let state = match verdict.status {
        Status::NotStarted if verdict.has_leftover_todo => {
            paint(CALM, format!("stops at a {}", section.language().todo()))
        }
        Status::Passed => format!("{}, all {all}", status(verdict.status)),
        Status::Failed if verdict.checks.len() > 1 => {
            format!("{}, {passed} of {all} pass", status(verdict.status))
        }
        other => status(other),
    };
    wrap("", &format!("{}: {state}", paint(STRONG, section.label())))
}

/// The headline, and all that explains it.
pub fn in_full(section: Section<'_>, verdict: &Verdict) -> String {
    blocks::join(&all_blocks(section, verdict))
}

/// The same, shortened to so many rows of the terminal. The headline and the cause always remain.
pub fn in_rows(section: Section<'_>, verdict: &Verdict, rows: usize) -> String {
    let notice = format!("To see the hidden lines: cargo xtask test {}", section.number());
    blocks::fit(all_blocks(section, verdict), rows, &paint(FAINT, wrap("  ", &notice)))
}

pub fn case(section: Section<'_>, status: Status, check: &Check) -> String {
    blocks::join(&evidence::case(section, status, check, false))
}

fn all_blocks(section: Section<'_>, verdict: &Verdict) -> Vec<Block> {
    let mut blocks = vec![Block::new(Importance::Heading, &headline(section, verdict))];
    if let Some(errors) = &verdict.errors {
        blocks.extend(evidence::compile_errors(section, errors));
    }
    if let Some(check) = verdict.telling_check() {
        blocks.extend(evidence::case(section, verdict.status, check, verdict.has_leftover_todo));
    }
    blocks.extend(evidence::printed(&verdict.printed));
    blocks.extend(causes::of(verdict));
    // A known mistake explains more than a warning does.
    if verdict.passes() || verdict.is_wrong() && verdict.mistakes.shown.is_none() {
        blocks.push(asides::warnings(verdict));
    }
    blocks.extend(other_failures(verdict).map(|text| Block::new(Importance::Aside, &text)));
    if let Some(file) = verdict.edited_library.as_ref().filter(|_| verdict.passes()) {
        let text = format!(
            "You have changed {file}. Grading uses only your exercise files, so your answer must \
             work without that change."
        );
        blocks.push(Block::new(Importance::Cause, &wrap("  ", &text)));
    }
    if verdict.passes() && section.is_studio() {
        let questions =
            section.by_eye.iter().map(|question| format!("\n{}", wrap("  - ", question)));
        let text = format!(
            "  Now look at the sketch, and judge it yourself:{}",
            String::from_iter(questions)
        );
        blocks.push(Block::new(Importance::Evidence, &text));
    }
    blocks.extend(verdict.own_tests.as_ref().map(asides::own_tests));
    blocks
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
