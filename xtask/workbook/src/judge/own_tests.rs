//! The `#[test]` functions in a student's file. They are the student's own, and change no verdict.

use std::{process::Stdio, time::Duration};

use anyhow::Result;
use particle_formats::Source;

use crate::{
    build::{FIRST_TEST, Program},
    contents::Section,
    rust::diagnostics::CompileErrors,
    system::process::{self, Running},
};

/// By the clock. The program keeps a shorter limit on its own work.
const TIME_LIMIT: Duration = Duration::from_secs(30);
const PRINT_LIMIT: u64 = 1 << 20;
/// With which Rust's test runner ends if a test has failed, and has not ended the program.
const FAILED: i32 = 101;

pub enum OwnTests {
    Uncompiled(CompileErrors),
    /// A test that hangs or crashes is the last to run. So many come after it.
    Ran {
        tests: Vec<OwnTest>,
        not_run: usize,
    },
}

pub struct OwnTest {
    pub name: String,
    pub passes: bool,
    /// What it printed, and then why it failed.
    pub said: String,
}

pub fn run(section: Section<'_>, source: &Source) -> Result<OwnTests> {
    let program = match Program::for_own_tests(section, source)? {
        Ok(program) => program,
        Err(rejected) => return Ok(OwnTests::Uncompiled(rejected.errors)),
    };
    let list = |flags: &[&str]| -> Result<Vec<String>> {
        let listed = process::output(program.command().arg("--list").args(flags), TIME_LIMIT)?;
        let names = listed.stdout.lines().filter_map(|line| line.strip_suffix(": test"));
        Ok(names.filter(|&name| name != FIRST_TEST).map(String::from).collect())
    };
    let (mut names, ignored, mut tests) = (list(&[])?, list(&["--ignored"])?, Vec::new());
    names.retain(|name| !ignored.contains(name));
    for name in &names {
        let (status, mut said) = run_one(&program, name)?;
        if status != Some(0) && said.is_empty() {
            let why = if status == Some(FAILED) { "It did not panic." } else { "It was stopped." };
            said = why.to_owned();
        }
        let name = name.split_once("::").map_or(&**name, |(_, own)| own).to_owned();
        tests.push(OwnTest { name, passes: status == Some(0), said });
        if !matches!(status, Some(0 | FAILED)) {
            break;
        }
    }
    Ok(OwnTests::Ran { not_run: names.len() - tests.len(), tests })
}

/// Each has a process of its own, so that a crash has a name.
fn run_one(program: &Program<'_>, name: &str) -> Result<(Option<i32>, String)> {
    let (mut command, said) = (program.command(), tempfile::tempfile_in(program.folder())?);
    command.args(["--exact", FIRST_TEST, name, "--no-capture", "--test-threads=1"]);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(said.try_clone()?);
    let is_flood = || said.metadata().is_ok_and(|metadata| metadata.len() > PRINT_LIMIT);
    let end = Running::in_group(&mut command)?
        .wait_unless(|elapsed| (elapsed > TIME_LIMIT || is_flood()).then_some(()))?;
    Ok((end.ok().and_then(process::exit_code), process::read_back(said)?))
}
