//! `cargo xtask`: checks a student's answers, opens their sketches and keeps their work safe.
//! It passes the staff's commands on to `xtask/staff`, which is built only then.

use std::{env, process::ExitCode};

use anyhow::{Result, anyhow};
use workbook::build::{NoSandbox, Trusted};
use workbook::contents::{Section, inventory};
use xtask::{cli, commands, program};
use xtask_start::STAFF;

fn main() -> ExitCode {
    program::main::<Trusted>(run)
}

fn run() -> Result<ExitCode> {
    let words: Vec<_> = env::args_os().collect();
    if cli::is_for_staff(&words) {
        return STAFF.run(&commands::find_root()?).map_err(|error| anyhow!(error));
    }
    let matches = cli::parse(cli::definition(), words).unwrap_or_else(|usage| usage.exit());
    // Only the staff's doctor can try the sandbox. If that does not build, this one looks for the cause.
    if matches.subcommand_name() == Some("doctor") && cfg!(target_os = "linux") {
        let root = commands::find_root()?;
        if root.join("solutions").is_dir()
            && !root.join(inventory::FILE).exists()
            && let Ok(code) = STAFF.run(&root)
        {
            return Ok(code);
        }
    }
    commands::run(&matches, no_sandbox)
}

fn no_sandbox(_: Section<'_>) -> Result<Option<NoSandbox>> {
    let why = "the tools for instructors do not build".to_owned();
    let unbuilt = NoSandbox { why, cure: "correct the problem in Cargo's message" };
    Ok(Some(if cfg!(target_os = "linux") { unbuilt } else { NoSandbox::off_linux() }))
}
