//! The ways in which an answer can be confined.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub enum Confinement {
    /// With the user's own rights.
    Bare,
    /// For a system that allows no namespaces.
    Partial { mechanisms: Mechanisms, sysroot: PathBuf },
    Bubblewrap {
        /// The compiler's own folder.
        sysroot: PathBuf,
        /// Hidden even if they lie among the system's folders.
        private: Vec<PathBuf>,
    },
}

/// What can confine a program without namespaces.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mechanisms {
    pub seccomp: bool,
    pub landlock: bool,
    /// One who owns nothing. Only root can become that.
    pub other_user: bool,
}

impl Confinement {
    /// What confines an answer, for people.
    pub fn words(&self) -> String {
        match self {
            Self::Bare => "nothing".to_owned(),
            Self::Bubblewrap { .. } => "bubblewrap and seccomp".to_owned(),
            Self::Partial { mechanisms: Mechanisms { seccomp, landlock, other_user }, .. } => {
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
}
