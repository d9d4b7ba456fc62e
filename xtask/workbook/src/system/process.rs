//! Child processes that cannot outlive the value that holds them.

use std::{
    env,
    error::Error,
    fmt,
    fs::File,
    io::{Read, Seek},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::interrupt;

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

    pub fn take_stdin(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
    }

    /// Gives a child that has been told to end the time to do so.
    pub fn await_end(&mut self, limit: Duration) {
        let began = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && began.elapsed() < limit {
            thread::sleep(Duration::from_millis(5));
        }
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
                (elapsed / 300).clamp(Duration::from_micros(200), Duration::from_millis(20)),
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
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn succeeded(&self) -> bool {
        self.status.success()
    }
}

#[derive(Debug)]
pub struct OutOfTime {
    program: String,
    limit: Duration,
}

impl fmt::Display for OutOfTime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} was stopped after {:?}", self.program, self.limit)
    }
}

impl Error for OutOfTime {}

/// The ways of crashing that Windows reports as exit codes, and other systems as signals.
const WINDOWS_CRASHES: [(u32, &str); 4] = [
    (0xC000_0409, "an abort"),
    (0xC000_00FD, "a stack overflow"),
    (0xC000_0005, "an invalid memory access"),
    (0xC000_001D, "an illegal instruction"),
];

fn windows_crash(code: i32) -> Option<&'static str> {
    WINDOWS_CRASHES.iter().find(|(crash, _)| *crash == code.cast_unsigned()).map(|(_, name)| *name)
}

/// The number that the program itself gave to `exit`, if it did.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code().filter(|&code| windows_crash(code).is_none())
}

/// Whether it ended by a fault of its own, and neither by choice nor by somebody's signal.
pub fn is_crash(status: ExitStatus) -> bool {
    #[cfg(unix)]
    {
        use rustix::process::Signal;
        let crashes = [Signal::ABORT, Signal::SEGV, Signal::BUS, Signal::ILL, Signal::TRAP];
        let signal = std::os::unix::process::ExitStatusExt::signal(&status);
        crashes.iter().any(|crash| Some(crash.as_raw()) == signal)
    }
    #[cfg(not(unix))]
    exit_code(status).is_none()
}

pub fn describe(status: ExitStatus) -> String {
    status.code().and_then(windows_crash).map_or_else(|| status.to_string(), String::from)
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
    let file = || {
        tempfile::tempfile()
            .with_context(|| format!("cannot write in {}", env::temp_dir().display()))
    };
    let (stdout, stderr) = (file()?, file()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let end = Running::in_group(command)?.wait_unless(|elapsed| {
        meanwhile();
        (elapsed > limit).then_some(())
    })?;
    let program = command.get_program().display().to_string();
    Ok(Output {
        status: end.map_err(|()| OutOfTime { program, limit })?,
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
