//! One run of an answer's program, within limits, and all that it left behind.

use std::{
    fmt,
    fs::{self, File},
    io::{Read, Seek, Write},
    process::ExitStatus,
    time::Duration,
};

use anyhow::{Context, Result};
use particle_formats::{
    Seal,
    report::{Event, Job, MEMORY_LIMIT, REQUEST_VARIABLE, Request},
};

use crate::{build::Program, guard::End, process::Running, workbook::Section};

const CHECK_LIMIT: Duration = Duration::from_secs(5);
const PROBE_LIMIT: Duration = Duration::from_secs(2);
const PRINT_LIMIT: u64 = 16 << 20;

pub struct Session {
    pub events: Vec<Event>,
    pub printed: Vec<u8>,
    /// The inputs of the last case that was begun.
    pub given: String,
    /// Why it did not get to its end.
    pub stop: Option<Stop>,
    pub read_input: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Deadline(Duration),
    Flood,
    Memory,
    Stack,
    Forgery,
    Ended(ExitStatus),
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Deadline(limit) => {
                format!("still running after {limit:?}. Is there a loop that never ends?")
            }
            Self::Flood => format!(
                "printed over {} MiB. Is there a loop that prints and never ends?",
                PRINT_LIMIT >> 20
            ),
            Self::Memory => format!(
                "asked for over {} MiB of memory. Is there a list that never stops growing?",
                MEMORY_LIMIT >> 20
            ),
            Self::Stack => {
                "overflowed the stack. Does a function call itself without end?".to_owned()
            }
            Self::Forgery => {
                "wrote results of its own among those of the checks, so none count".to_owned()
            }
            Self::Ended(status) => match status.code() {
                Some(code) => {
                    format!("ended the program, with exit({code}), before the checks were done")
                }
                None => format!("brought the program down ({status})"),
            },
        })
    }
}

impl Session {
    pub fn run(program: &Program, section: Section<'_>, job: Job) -> Result<Self> {
        let limit = if matches!(job, Job::Probe) { PROBE_LIMIT } else { CHECK_LIMIT };
        let folder =
            tempfile::tempdir_in(program.folder()).context("cannot make a scratch folder")?;
        let file = |name| folder.path().join(name);
        let request = Request {
            section: section.name.clone(),
            job,
            root: section.chapter.root.clone(),
            events: file("events"),
            given: file("given"),
            printed: file("printed"),
            harness: program.guard.harness(),
        };
        let seal = Seal::random();
        fs::write(&request.events, seal.secret()).context("cannot write a scratch file")?;
        // Opened now, so that what is read back is these files, whatever becomes of their names.
        let paths = [&*request.events, &request.given, &request.printed];
        let [events, given, printed] =
            paths.map(|path| File::options().read(true).append(true).create(true).open(path));
        let (events, given, printed) = (events?, given?, printed?);
        // Reading this never blocks, and moves a position that both processes share.
        let mut input = tempfile::tempfile_in(folder.path())?;
        input
            .write_all(b"\n")
            .and_then(|()| input.rewind())
            .context("cannot write a scratch file")?;

        let fixtures = request.root.join(section.chapter.fixtures());
        let fixtures = Some(&*fixtures).filter(|folder| folder.is_dir());
        let mut guarded = program.guarded(folder.path(), fixtures, &paths, limit)?;
        let command = guarded.command.env(REQUEST_VARIABLE, serde_json::to_string(&request)?);
        command.stdin(input.try_clone()?).stdout(printed.try_clone()?).stderr(printed.try_clone()?);
        let is_flood = || printed.metadata().is_ok_and(|metadata| metadata.len() > PRINT_LIMIT);
        let end = Running::in_group(command)?
            .wait_unless(|elapsed| (is_flood() || elapsed > guarded.deadline).then_some(()))?;

        let is_flood = is_flood();
        let (events, mut printed) = (unseal(&read(&events)?, seal), read(&printed)?);
        let has_finished = matches!(events.as_deref(), Some([.., Event::Finished]));
        let stop = match end.map_or(End::OutOfTime, |status| program.guard.end(status)) {
            _ if events.is_none() => Some(Stop::Forgery),
            _ if is_flood => Some(Stop::Flood),
            End::TooMuchWritten => Some(Stop::Flood),
            End::OutOfTime => Some(Stop::Deadline(limit)),
            End::Status(status) if status.success() && has_finished => None,
            End::Status(status) => Some(take_cause(&mut printed, status)),
        };
        let given = read(&given)?;
        let given =
            String::from_utf8_lossy(given.split(|&byte| byte == 0).next().unwrap_or_default());
        let (events, read_input) = (events.unwrap_or_default(), input.stream_position()? > 0);
        Ok(Self { events, printed, given: given.into_owned(), stop, read_input })
    }
}

fn read(mut file: &File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(2 * PRINT_LIMIT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `None` if a line is not the checks' own. A last one that a crash has cut short is left out.
fn unseal(lines: &[u8], mut seal: Seal) -> Option<Vec<Event>> {
    let lines = String::from_utf8_lossy(lines);
    let whole = lines.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    whole.map(|line| serde_json::from_str(seal.open(line)?).ok()).collect()
}

/// Finds the runtime's last words at the end of `printed`, and removes them from it.
fn take_cause(printed: &mut Vec<u8>, status: ExitStatus) -> Stop {
    let start = printed.len().saturating_sub(400);
    let find =
        |words: &str| printed[start..].windows(words.len()).position(|at| at == words.as_bytes());
    let stack =
        find("has overflowed its stack").and(find("\nthread '")).map(|at| (at, Stop::Stack));
    let memory = find("memory allocation of").map(|at| (at, Stop::Memory));
    let Some((at, stop)) = stack.or(memory) else { return Stop::Ended(status) };
    printed.truncate(start + at);
    stop
}
