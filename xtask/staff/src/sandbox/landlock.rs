//! Closes all files but a few to a program, with no namespace and no privilege. A process can do
//! that only to itself, so xtask is started again, does it, and becomes the program.

use std::{env, os::unix::process::CommandExt, path::PathBuf, process::Command, thread};

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope, path_beneath_rules,
};
use serde::{Deserialize, Serialize};

/// Holds the [`Rules`] as JSON.
pub const VARIABLE: &str = "WORKBOOK_LANDLOCK";
/// An older kernel enforces the part that it knows.
const VERSION: ABI = ABI::V6;

#[derive(Default, Serialize, Deserialize)]
pub struct Rules {
    pub reads: Vec<PathBuf>,
    pub writes: Vec<PathBuf>,
}

impl Rules {
    fn enforce(&self) -> Result<()> {
        let status = Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .handle_access(AccessNet::from_all(VERSION))?
            .scope(Scope::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules(&self.reads, AccessFs::from_read(VERSION)))?
            .add_rules(path_beneath_rules(&self.writes, AccessFs::from_all(VERSION)))?
            .restrict_self()?;
        ensure!(status.ruleset != RulesetStatus::NotEnforced, "this kernel has no Landlock");
        Ok(())
    }
}

/// Tries it on a thread of its own, which takes the rules with it when it ends.
pub fn is_offered() -> bool {
    thread::spawn(|| Rules::default().enforce().is_ok()).join().unwrap_or(false)
}

pub fn enter() -> Option<anyhow::Error> {
    let rules = env::var(VARIABLE).ok()?;
    let become_program = || -> Result<std::convert::Infallible> {
        serde_json::from_str::<Rules>(&rules)?.enforce()?;
        let mut words = env::args_os().skip(1);
        let mut command = Command::new(words.next().context("no program is named")?);
        Err(command.args(words).env_remove(VARIABLE).exec().into())
    };
    become_program().err()
}
