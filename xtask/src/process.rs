//! Child processes that cannot outlive the value that holds them.

use std::{
    fs::File,
    io::{Read, Seek},
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};

use crate::interrupt;

pub struct Running {
    child: Child,
    started: Instant,
}

impl Running {
    /// Starts a child that shares the terminal, and so its Ctrl-C and Ctrl-Z.
    pub fn in_foreground(command: &mut Command) -> Result<Self> {
        interrupt::check()?;
        let child = command.spawn();
        let child =
            child.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        Ok(Self { child, started: Instant::now() })
    }

    /// Starts a child in a process group of its own, so that its children end with it.
    pub fn in_group(command: &mut Command) -> Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Self::in_foreground(command)
    }

    pub fn has_ended(&mut self) -> Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        // Second, so that a child that Ctrl-C has ended is not taken for one that crashed.
        interrupt::check()?;
        Ok(status)
    }

    /// Waits for the end, unless `objection`, told the time so far, finds a reason not to.
    pub fn wait_unless<T>(
        mut self,
        mut objection: impl FnMut(Duration) -> Option<T>,
    ) -> Result<Result<ExitStatus, T>> {
        loop {
            if let Some(status) = self.has_ended()? {
                return Ok(Ok(status));
            }
            let elapsed = self.started.elapsed();
            if let Some(reason) = objection(elapsed) {
                return Ok(Err(reason));
            }
            thread::sleep(
                (elapsed / 100).clamp(Duration::from_micros(500), Duration::from_millis(20)),
            );
        }
    }

    pub fn wait(self) -> Result<ExitStatus> {
        let Ok(status) = self.wait_unless(|_| None::<std::convert::Infallible>)?;
        Ok(status)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if there is nothing left to stop.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Output {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a tool to its end, or for `limit` at most. Its output goes to files, which never block.
pub fn output(command: &mut Command, limit: Duration) -> Result<Output> {
    watched_output(command, limit, &mut || ())
}

/// The same, calling `meanwhile` now and then.
pub fn watched_output(
    command: &mut Command,
    limit: Duration,
    meanwhile: &mut dyn FnMut(),
) -> Result<Output> {
    let file = || tempfile::tempfile().context("cannot create a temporary file");
    let (stdout, stderr) = (file()?, file()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let end = Running::in_group(command)?.wait_unless(|elapsed| {
        meanwhile();
        (elapsed > limit).then_some(())
    })?;
    let program = command.get_program().display();
    let status = end.map_err(|()| anyhow!("{program} was stopped after {limit:?}"))?;
    Ok(Output {
        succeeded: status.success(),
        stdout: read_back(stdout)?,
        stderr: read_back(stderr)?,
    })
}

/// All that has been written to `file`.
pub fn read_back(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
