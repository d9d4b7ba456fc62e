//! What happened: the case on show, the compiler's first error, and what the answer printed.

use particle_formats::report::Status;

use super::blocks::{Block, Importance};
use crate::{
    contents::Section,
    judge::verdict::{Check, Finding},
    rust::{COMPILER, diagnostics::CompileErrors},
    system::console::{BAD, CALM, FAINT, GOOD, STRONG, count, paint, printable, wrap},
};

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

pub fn case(section: Section<'_>, status: Status, check: &Check, is_leftover: bool) -> Vec<Block> {
    match &check.finding {
        Finding::Failed(lines) | Finding::Stopped(lines) => {
            let origin =
                check.name.origin.as_ref().map(|origin| paint(FAINT, format!(" ({origin})")));
            let name = wrap("  ", &(paint(STRONG, &check.name.name) + &origin.unwrap_or_default()));
            let widest = lines.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
            let block = |importance, lines: &[(String, String)]| {
                let line = |(label, text): &(_, String)| {
                    wrap(&format!("    {label:widest$}   "), &harmless(text))
                };
                Block::new(importance, &lines.iter().map(line).collect::<Vec<_>>().join("\n"))
                    .joined()
            };
            let inputs =
                lines.iter().take_while(|(label, _)| ["given", ""].contains(&label.as_str()));
            let (inputs, faults) = lines.split_at(inputs.count());
            vec![
                Block::new(Importance::Heading, &name),
                block(Importance::Inputs, inputs),
                block(Importance::Evidence, faults),
            ]
        }
        Finding::Unwritten(what) => {
            let (what, title, todo) = (harmless(what), &section.title, section.language().todo());
            let lines = match status {
                _ if is_leftover => [
                    format!("You have written code, but the function still reaches {what}."),
                    format!(
                        "A `{todo}` stops the function, so your code cannot be checked. Delete the `{todo}`."
                    ),
                ],
                Status::NotStarted => [format!("{title}."), format!("Still to do: {what}")],
                _ => [
                    "What you have written so far is right.".to_owned(),
                    format!("Still to do: {what}"),
                ],
            };
            vec![Block::new(Importance::Cause, &lines.map(|line| wrap("  ", &line)).join("\n"))]
        }
        Finding::Passed | Finding::NotRun => Vec::new(),
    }
}

/// Only the first error, because later ones often follow from it.
pub fn compile_errors(section: Section<'_>, errors: &CompileErrors) -> Vec<Block> {
    let first = errors.rendered.first().map(|first| Block::new(Importance::Evidence, first));
    let (chapter, starter) = (section.chapter, section.starter().unwrap_or_default());
    let advice = errors.advice(&chapter.name, chapter.crates.as_deref(), starter);
    let mut blocks = Vec::from_iter(first);
    blocks.extend(advice.iter().map(|advice| Block::new(Importance::Cause, advice)));
    if let more @ 1.. = errors.rendered.len().saturating_sub(1) {
        let text = format!("{COMPILER} found {}. Fix this one first.", count(more, "more error"));
        blocks.push(Block::new(Importance::Heading, &wrap("  ", &text)));
    }
    blocks
}

/// The last lines that the answer printed, set off so that they cannot pass for a verdict.
pub fn printed(text: &str) -> Option<Block> {
    let heading = match text.trim_end().lines().count() {
        0 => return None,
        1..=PRINTED_LINES => "Your code printed:",
        _ => "The end of what your code printed:",
    };
    Some(Block::new(Importance::Printed, &format!("  {heading}{}", last_lines(text))))
}

/// Each begins with a line break.
pub fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let quote = |line: &&str| {
        format!("\n  | {}", harmless(&line.chars().take(PRINTED_COLUMNS).collect::<String>()))
    };
    lines[lines.len().saturating_sub(PRINTED_LINES)..].iter().map(quote).collect()
}

/// Text that the answer chose: of bounded length, and unable to steer the terminal.
pub fn harmless(text: &str) -> String {
    printable(&text.chars().take(1000).collect::<String>())
}
