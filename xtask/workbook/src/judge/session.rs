//! One run of an answer's program, within limits, and all that it left behind.

use std::{
    fmt,
    fs::{self, File},
    io::{Read, Seek, Write},
    path::PathBuf,
    process::ExitStatus,
    time::Duration,
};

use anyhow::{Context, Result};
use particle_formats::{
    Seal,
    mistakes::Behaviour,
    report::{Event, Job, MEMORY_LIMIT, Overrun, REQUEST_VARIABLE, Request, Secrets},
};

use crate::{
    build::{End, Program},
    contents::Section,
    system::{
        disk,
        process::{self, Running},
    },
};

/// The program keeps its own limit. This many times as long by the clock, it counts as stalled.
const PATIENCE: u32 = 6;
/// For what an answer writes to its streams by other means than the printing macros.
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
    /// It has used this much processor time.
    Deadline(Duration),
    /// It has got nowhere, and hardly used the processor.
    Stall,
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
                format!("was still running after {limit:?}. Look for a loop that never ends")
            }
            Self::Stall => "stopped making progress, in both of two runs. \
                Check whether it sleeps, or waits forever for a lock, a thread or a message"
                .to_owned(),
            Self::Flood => format!(
                "printed over {} MiB. Remove the printing, or check whether it is inside a loop that never ends",
                PRINT_LIMIT >> 20
            ),
            Self::Memory => format!(
                "asked for over {} MiB of memory. Look for a list that never stops growing",
                MEMORY_LIMIT >> 20
            ),
            Self::Stack => {
                "overflowed the stack. Look for a function that calls itself forever".to_owned()
            }
            Self::Forgery => {
                "wrote into the file of the checks' results, so no result is accepted".to_owned()
            }
            Self::Ended(status) => match process::exit_code(*status) {
                Some(code) => {
                    format!("ended the program, with exit({code}), before the checks were done")
                }
                None => format!("crashed the program ({})", process::describe(*status)),
            },
        })
    }
}

impl Session {
    pub fn run(
        program: &Program<'_>,
        section: Section<'_>,
        version: usize,
        job: Job,
    ) -> Result<Self> {
        let first = Self::run_once(program, section, version, job.clone())?;
        // The machine can cause both, as when it sleeps, or ends a process for want of memory.
        match first.stop {
            Some(Stop::Stall | Stop::Ended(_)) => Self::run_once(program, section, version, job),
            _ => Ok(first),
        }
    }

    /// Whether it went so badly that the machine or the workbook may be the cause.
    pub fn is_doubtful(&self) -> bool {
        self.stop == Some(Stop::Stall) || self.events.is_empty() && self.stop != Some(Stop::Forgery)
    }

    /// Of a run of the probes.
    pub fn behaviour(self) -> Behaviour {
        let mut events = self.events.into_iter();
        let Some(Event::Topics(topics)) = events.next() else { return Behaviour::of([]) };
        let outputs = events.map_while(|event| match event {
            Event::Probed(output) => Some(output),
            _ => None,
        });
        let last = self.stop.map(|stop| match stop {
            // With a `println!` in it, an endless loop floods before it times out.
            Stop::Deadline(_) | Stop::Stall | Stop::Flood => "hangs",
            Stop::Memory => "runs out of memory",
            Stop::Stack => "overflows the stack",
            Stop::Ended(_) | Stop::Forgery => "ends the program",
        });
        Behaviour::of(topics.into_iter().zip(outputs.chain(last.map(String::from))))
    }

    fn run_once(
        program: &Program<'_>,
        section: Section<'_>,
        version: usize,
        job: Job,
    ) -> Result<Self> {
        let limit = job.limit();
        let unwritten = || format!("cannot write in {}", program.folder().display());
        let folder = tempfile::tempdir_in(program.folder()).with_context(unwritten)?;
        let names @ [events, given, printed, overrun] = ["events", "given", "printed", "overrun"];
        let request = Request {
            section: section.name.clone(),
            version,
            events: events.into(),
            given: given.into(),
            printed: printed.into(),
            overrun: overrun.into(),
            harness: (!program.guard.is_sandbox()).then(std::process::id),
            is_confined: program.guard.filters_calls(),
        };
        let (seal, paths) = (Seal::random(), names.map(|name| folder.path().join(name)));
        let paths = paths.each_ref().map(PathBuf::as_path);
        let secrets = serde_json::to_vec(&Secrets { seal: seal.secret().to_owned(), job })?;
        fs::write(folder.path().join(events), secrets).with_context(unwritten)?;
        // Opened now, so that what is read back is these files, whatever becomes of their names.
        let [events, given, printed, overrun] = paths.map(|path| {
            File::options().read(true).append(true).create(true).open(path).with_context(unwritten)
        });
        let (events, given, printed, overrun) = (events?, given?, printed?, overrun?);
        // Reading this never blocks, and moves a position that both processes share.
        let mut input = tempfile::tempfile_in(folder.path()).with_context(unwritten)?;
        input.write_all(b"\n").and_then(|()| input.rewind()).with_context(unwritten)?;

        // A sandbox's own limit comes later, so that `test` and `grade` are held to the same one.
        let mut guarded = program.guarded(folder.path(), &paths, 2 * limit)?;
        let command = guarded.command.env(REQUEST_VARIABLE, serde_json::to_string(&request)?);
        command.stdin(input.try_clone()?).stdout(printed.try_clone()?).stderr(printed.try_clone()?);
        let is_flood = || printed.metadata().is_ok_and(|metadata| metadata.len() > PRINT_LIMIT);
        let end = Running::in_group(command)?
            .wait_unless(|elapsed| (is_flood() || elapsed > PATIENCE * limit).then_some(()))?;
        disk::ensure_room_after_run(program.folder())?;

        let is_flood = is_flood();
        let (events, mut printed) = (unseal(&read(&events)?, seal), read(&printed)?);
        let has_finished = matches!(events.as_deref(), Some([.., Event::Finished]));
        let overrun = serde_json::from_str(&String::from_utf8_lossy(&read(&overrun)?)).ok();
        let stop = match (end.map(|status| program.guard.end(status)), overrun) {
            _ if events.is_none() => Some(Stop::Forgery),
            _ if is_flood => Some(Stop::Flood),
            (Ok(End::Status(status)), _) if status.success() && has_finished => None,
            (Ok(End::TooMuchWritten), _) | (_, Some(Overrun::Printing)) => Some(Stop::Flood),
            (Ok(End::OutOfTime), _) | (_, Some(Overrun::Work)) => Some(Stop::Deadline(limit)),
            (Err(()), _) | (_, Some(Overrun::Wait)) => Some(Stop::Stall),
            (Ok(End::Status(status)), None) => Some(take_cause(&mut printed, status)),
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
