//! What stands between an answer and this machine. A student's own answers have nothing there, and
//! grading brings a sandbox.

use std::{
    fs::File,
    path::Path,
    process::{Command, ExitStatus},
    time::Duration,
};

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

pub trait Guard: Sync {
    /// `program`, made ready to start within `access`.
    fn command(&self, program: &Path, access: &Access<'_>) -> Result<Guarded>;

    /// What the status of such a command means.
    fn end(&self, status: ExitStatus) -> End {
        End::Status(status)
    }

    /// Whether the code is the user's own, or the workbook's.
    fn is_trusting(&self) -> bool {
        false
    }

    /// Whether it hides the rest of the machine.
    fn is_sandbox(&self) -> bool {
        false
    }

    /// Whether a running answer is to be refused every file, socket and process.
    fn filters_calls(&self) -> bool {
        false
    }

    /// For [`wrap_rustc`](crate::build::wrap_rustc), which reads it back in another process.
    fn to_json(&self) -> Result<Value> {
        Ok(Value::Null)
    }
}

#[derive(Deserialize)]
pub struct Trusted;

impl Guard for Trusted {
    fn command(&self, program: &Path, access: &Access<'_>) -> Result<Guarded> {
        let mut command = Command::new(program);
        command.current_dir(access.folder);
        Ok(Guarded { command, deadline: access.time, inherited: None })
    }

    fn is_trusting(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task<'a> {
    Compile {
        /// The one that the user has chosen.
        linker: Option<&'a str>,
    },
    Run,
}

/// All that a command may use.
pub struct Access<'a> {
    pub task: Task<'a>,
    pub folder: &'a Path,
    pub reads: &'a [&'a Path],
    pub writes: &'a [&'a Path],
    pub time: Duration,
}

pub struct Guarded {
    pub command: Command,
    /// How long to wait for it.
    pub deadline: Duration,
    /// A file that must stay open until the command has inherited it.
    pub inherited: Option<File>,
}

/// How a guarded program ended.
pub enum End {
    Status(ExitStatus),
    OutOfTime,
    TooMuchWritten,
}

/// Why there is no sandbox, where the workbook itself is sound.
pub struct NoSandbox {
    pub why: String,
    pub cure: &'static str,
}

impl NoSandbox {
    pub fn off_linux() -> Self {
        let cure = "grade on Linux, such as WSL 2 or a virtual machine";
        Self { why: format!("this is {}", std::env::consts::OS), cure }
    }
}
