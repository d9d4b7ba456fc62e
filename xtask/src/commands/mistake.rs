//! `mistake`.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ArgMatches;
use workbook::contents::Workbook;
use workbook::judge::{judge, words};
use workbook::rust;
use workbook::system::console::{STRONG, paint, say, wrap};

use crate::{cli::arguments::Given, json, program::passed_if};

pub fn run(workbook: &Workbook, given: &ArgMatches) -> Result<ExitCode> {
    let section = workbook.select_section(&given.value::<String>("SECTION"))?;
    let name = given.text("NAME");
    let all = section.mistakes()?;
    let mistake = match name {
        Some(name) => section.mistake_named(name)?,
        None => all
            .first()
            .cloned()
            .with_context(|| format!("{} has no known mistakes", section.id()))?,
    };
    let source = mistake.source(section)?;
    let verdict = judge(section, &source, given.value("seed"))?;
    if given.wants_json() {
        let mut report = json::verdict(section, &verdict);
        report["source"] = source.text.into();
        json::say(&[report])?;
        return Ok(passed_if(verdict.passes()));
    }

    let code = changed_items(&source.text, &section.read_solution()?.text);
    say(&format!("{} in {}\n\n{code}", paint(STRONG, &mistake.name), section.label()))?;
    say(&words::in_full(section, &verdict))?;
    let command = format!(
        "cargo xtask run {} --mistake {}/{}",
        section.chapter.name, section.name, mistake.name
    );
    say(&format!("\n{}", wrap("  ", &format!("See it in the sketch: {command}"))))?;
    if name.is_none() {
        say(&format!(
            "\nThe known mistakes, for `cargo xtask mistake {} NAME`:",
            section.number()
        ))?;
        let widest = all.iter().map(|mistake| mistake.name.len()).max().unwrap_or(0);
        for mistake in &all {
            say(&wrap(&format!("  {:widest$}  ", mistake.name), &mistake.title))?;
        }
    }
    Ok(passed_if(verdict.passes()))
}

/// The functions that the mistake is in, without the comments that would give it away.
fn changed_items(mistaken: &str, solution: &str) -> String {
    let changed = rust::items(mistaken).filter(|item| !solution.contains(item));
    let listing = |item: &str| {
        let lines = rust::code_lines(item).skip_while(|line| line.is_empty());
        lines.map(|line| format!("{}\n", format!("    {line}").trim_end())).collect::<String>()
    };
    changed.map(listing).collect::<Vec<_>>().join("\n")
}
