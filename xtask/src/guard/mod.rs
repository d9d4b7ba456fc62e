//! What stands between somebody else's answer and this machine.
//!
//! On Linux a command is wrapped in up to three others: `bwrap` hides the machine, or else Landlock
//! closes it; `setpriv` gives up being root, for whom no limit on threads holds; and `prlimit` sets
//! the limits. The checks then filter their own system calls.

#[cfg(target_os = "linux")]
mod filter;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(target_os = "linux")]
mod linux;

use std::{
    fs::File,
    path::{Path, PathBuf},
    process::{Command, ExitStatus},
    time::Duration,
};

use anyhow::Result;
use serde::{Deserialize, Serialize};

/// Where the processor's time is limited, the clock's limit is this many times longer.
#[cfg(target_os = "linux")]
const PATIENCE: u32 = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Guard {
    /// The user's own code, or the workbook's.
    #[default]
    Trusted,
    /// Somebody else's, with the user's own rights.
    Bare,
    /// For a system that allows no namespaces.
    Partial { means: Means, sysroot: PathBuf },
    Bubblewrap {
        /// The compiler's own folder.
        sysroot: PathBuf,
        /// Hidden even if they lie among the system's folders.
        private: Vec<PathBuf>,
    },
}

/// What can confine a program without namespaces.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Means {
    pub seccomp: bool,
    pub landlock: bool,
    /// One who owns nothing. Only root can become that.
    pub other_user: bool,
}

impl Means {
    /// Those that this system offers.
    pub fn offered() -> Self {
        #[cfg(target_os = "linux")]
        return Self {
            seccomp: filter::is_offered(),
            landlock: landlock::is_offered(),
            other_user: rustix::process::geteuid().is_root(),
        };
        #[cfg(not(target_os = "linux"))]
        Self::default()
    }
}

/// If this program was started to confine another, it becomes that one, or says why it cannot.
pub fn enter_landlock() -> Option<anyhow::Error> {
    #[cfg(target_os = "linux")]
    return landlock::enter();
    #[cfg(not(target_os = "linux"))]
    None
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
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has a sandbox"))]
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
    /// The system call filter, which the command inherits.
    _filter: Option<File>,
}

/// How a guarded program ended.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux sets limits"))]
pub enum End {
    Status(ExitStatus),
    OutOfTime,
    TooMuchWritten,
}

impl Guard {
    pub fn is_trusting(&self) -> bool {
        matches!(self, Self::Trusted)
    }

    pub fn is_sandbox(&self) -> bool {
        matches!(self, Self::Bubblewrap { .. })
    }

    /// Whether a running answer is to be refused every file, socket and process.
    pub fn filters_calls(&self) -> bool {
        matches!(
            self,
            Self::Bubblewrap { .. } | Self::Partial { means: Means { seccomp: true, .. }, .. }
        )
    }

    /// What confines an answer, for people.
    pub fn words(&self) -> String {
        match self {
            Self::Trusted | Self::Bare => "nothing".to_owned(),
            Self::Bubblewrap { .. } => "bubblewrap and seccomp".to_owned(),
            Self::Partial { means: Means { seccomp, landlock, other_user }, .. } => {
                let all =
                    [(seccomp, "seccomp"), (landlock, "Landlock"), (other_user, "an unused user")];
                let used: Vec<_> =
                    all.iter().filter(|(is_used, _)| **is_used).map(|all| all.1).collect();
                match used[..] {
                    [first, second, third] => format!("{first}, {second} and {third}"),
                    _ => used.join(" and "),
                }
            }
        }
    }

    /// The id that a program can watch, so as to end with the harness. A sandbox sees to that itself.
    pub fn harness(&self) -> Option<u32> {
        (!self.is_sandbox()).then(std::process::id)
    }

    pub fn command(&self, program: &Path, access: &Access<'_>) -> Result<Guarded> {
        let mut guarded = match self {
            #[cfg(target_os = "linux")]
            Self::Partial { .. } | Self::Bubblewrap { .. } => {
                let (command, _filter) = linux::wrap(self, program, access)?;
                Guarded { command, deadline: access.time * PATIENCE, _filter }
            }
            _ => Guarded { command: Command::new(program), deadline: access.time, _filter: None },
        };
        guarded.command.current_dir(access.folder);
        Ok(guarded)
    }

    pub fn end(&self, status: ExitStatus) -> End {
        match self {
            #[cfg(target_os = "linux")]
            Self::Partial { .. } | Self::Bubblewrap { .. } => linux::end(status, self.is_sandbox()),
            _ => End::Status(status),
        }
    }
}
