//! `test --cases` and `test --case`.

use std::process::ExitCode;

use anyhow::Result;
use particle_formats::cases::Which;
use workbook::contents::Section;
use workbook::judge::{
    Verdict,
    cases::{Cases, Ran},
    words,
};
use workbook::system::console::{say, wrap};

use crate::{json, program::passed_if};

/// `all` is `None` if the answer cannot be run, as its verdict explains.
pub fn say_all(
    section: Section<'_>,
    verdict: &Verdict,
    all: Option<&(Cases<'_>, Ran)>,
) -> Result<()> {
    let Some((cases, ran)) = all else { return say(&words::in_full(section, verdict)) };
    let list = words::cases::by_check(cases, ran).join("\n\n");
    // If every case passes, only the verdict can say which rule is broken.
    let end = if ran.passes() { words::in_full } else { words::headline };
    say(&format!("{list}\n\n{}", end(section, verdict)))?;
    let command = format!("cargo xtask test {} --case", section.number());
    let first = ran.first_unpassed_check().unwrap_or(0) + 1;
    let mut ways = format!("Run one case, and see what it prints: {command} {first}");
    if let Some(many) = cases.names.iter().position(|name| name.is_generated()) {
        ways += &format!("\nList all the cases of one check: {command} {} --cases", many + 1);
    }
    say(&wrap("", &ways))
}

/// With `as_list`, all the cases of the check that `name` names.
pub fn run_named(cases: &Cases<'_>, name: &str, as_list: bool, as_json: bool) -> Result<ExitCode> {
    let ran = match cases.find(name)? {
        (check, None) if as_list => cases.run(Which::OfCheck(check))?,
        found => cases.run_one(found)?,
    };
    match as_json {
        true => json::say(&[json::ran(cases, &ran)])?,
        false => say(&words::cases::alone(cases, &ran))?,
    }
    Ok(passed_if(ran.passes()))
}
