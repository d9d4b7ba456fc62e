//! A [`Confinement`] at work.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use workbook::build::{Access, Guard, Guarded};

use super::confinement::{Confinement, Mechanisms};

impl Guard for Confinement {
    fn command(&self, program: &Path, access: &Access<'_>) -> Result<Guarded> {
        #[cfg(target_os = "linux")]
        return super::linux::wrap(self, program, access);
        #[cfg(not(target_os = "linux"))]
        workbook::build::Trusted.command(program, access)
    }

    #[cfg(target_os = "linux")]
    fn end(&self, status: std::process::ExitStatus) -> workbook::build::End {
        super::linux::end(self, status)
    }

    fn is_sandbox(&self) -> bool {
        matches!(self, Self::Bubblewrap { .. })
    }

    fn filters_calls(&self) -> bool {
        self.is_sandbox()
            || matches!(self, Self::Partial { mechanisms: Mechanisms { seccomp: true, .. }, .. })
    }

    fn to_json(&self) -> Result<Value> {
        Ok(serde_json::to_value(self)?)
    }
}

impl Mechanisms {
    /// Those that this system offers.
    pub fn offered() -> Self {
        #[cfg(target_os = "linux")]
        return Self {
            seccomp: super::filter::is_offered(),
            landlock: super::landlock::is_offered(),
            other_user: rustix::process::geteuid().is_root(),
        };
        #[cfg(not(target_os = "linux"))]
        Self::default()
    }
}

/// If this program was started to confine another, it becomes that one, or says why it cannot.
pub fn enter_landlock() -> Option<anyhow::Error> {
    #[cfg(target_os = "linux")]
    return super::landlock::enter();
    #[cfg(not(target_os = "linux"))]
    None
}
