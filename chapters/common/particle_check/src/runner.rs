//! The checking side of a chapter's binary: takes the harness's request and writes the events.

use std::{
    env,
    error::Error,
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    process::ExitCode,
    thread,
    time::Duration,
};

use particle_formats::{
    Seal,
    report::{Event, Job, MEMORY_LIMIT, Overrun, REQUEST_VARIABLE, Request, Secrets},
};

use crate::{
    allocator, answer::Answers, cases, last_given, observing, printing, probes::Probes,
    watchdog::Watchdog,
};

/// The same on every system, which a main thread's is not.
const STACK_BYTES: usize = 8 << 20;

/// Does what the harness asked. The exit status says nothing of the answer: only events do.
pub fn serve(answers: &Answers) -> ExitCode {
    let work = || try_serve(answers).inspect_err(|error| eprintln!("error: {error}")).is_ok();
    let served = thread::scope(|scope| {
        let checker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        checker.expect("a thread can be started").join().unwrap_or(false)
    });
    if served { ExitCode::SUCCESS } else { ExitCode::from(2) }
}

fn try_serve(answers: &Answers) -> Result<(), Box<dyn Error>> {
    let request = env::var(REQUEST_VARIABLE).map_err(|_| "start this with `cargo xtask test`")?;
    let request: Request = serde_json::from_str(&request)?;
    let answer =
        answers.iter().filter(|answer| answer.section() == request.section).nth(request.version);
    let answer = answer.ok_or(format!("src/answers.rs has no line for `{}`", request.section))?;
    // They are off the disk before any of the answer runs.
    let Secrets { seal, job } = serde_json::from_str(&fs::read_to_string(&request.events)?)?;
    let (mut seal, mut events) = (Seal::with(seal), File::create(&request.events)?);
    let mut report =
        |event: Event| events.write_all(seal.close(&serde_json::to_string(&event)?).as_bytes());
    let (given, overrun) = (File::create(&request.given)?, File::create(&request.overrun)?);
    let (printed, limit) = (File::open(&request.printed)?, job.limit());
    request.harness.into_iter().for_each(leave_with);
    allocator::limit_to(MEMORY_LIMIT);
    #[cfg(target_os = "linux")]
    if request.is_confined {
        crate::confinement::enter()?;
    }
    let start_watchdog = || end_at_overrun(limit, overrun);

    let mut plan = |fixtures, seed| -> io::Result<_> {
        let suite = answer.suite(fixtures, seed);
        report(match &suite {
            Ok(suite) => Event::Planned(suite.checks.iter().map(|one| one.name.clone()).collect()),
            Err(error) => Event::Damaged(error.clone()),
        })?;
        Ok(suite.map_or(Vec::new(), |suite| suite.checks))
    };
    last_given::keep_in(given);

    match job {
        Job::Compile => {
            report(Event::Planned(Vec::new()))?;
            start_watchdog();
            if let Some((message, advice)) = answer.rejection() {
                report(Event::Rejected(message, advice))?;
            }
        }
        Job::Check { fixtures, seed } => {
            let checks = plan(fixtures, seed)?;
            start_watchdog();
            for check in &checks {
                report(Event::Checked(check.run(seed, || bytes_printed(&printed))))?;
            }
        }
        Job::Cases { fixtures, seed, which } => {
            let checks = plan(fixtures, seed)?;
            start_watchdog();
            let printed = || bytes_printed(&printed);
            cases::run(&checks, (seed, which), printed, |case| report(Event::Case(case)))?;
        }
        Job::Observe { fixtures, seed, shown, audit } => {
            let checks = answer.suite(fixtures, seed)?.checks;
            start_watchdog();
            for observation in observing::observe(&checks, &shown, seed, audit) {
                report(Event::Observed(observation))?;
            }
        }
        Job::Probe => {
            let mut probes = Probes::default();
            answer.probes(&mut probes);
            report(Event::Topics(probes.0.iter().map(|probe| probe.topic.to_owned()).collect()))?;
            start_watchdog();
            for probe in &probes.0 {
                printing::begin_case();
                report(Event::Probed(probe.output()))?;
            }
        }
    }
    Ok(report(Event::Finished)?)
}

fn end_at_overrun(limit: Duration, file: File) {
    thread::spawn(move || {
        let mut watchdog = Watchdog::start();
        let overrun = loop {
            match watchdog.tick(limit) {
                _ if printing::is_endless() => break Overrun::Printing,
                Some(overrun) => break overrun,
                None => {}
            }
        };
        // With no allocation, for the answer may hold all the memory that is allowed.
        let _ = serde_json::to_writer(file, &overrun);
        std::process::exit(1);
    });
}

fn bytes_printed(mut file: &File) -> u64 {
    // A failure here only costs the student the sight of their own output.
    let _ = io::stdout().flush();
    file.seek(SeekFrom::End(0)).unwrap_or(0)
}

/// Ends this process when `parent` does, so that a killed harness leaves no loop running.
pub fn leave_with(parent: u32) {
    #[cfg(unix)]
    thread::spawn(move || {
        while std::os::unix::process::parent_id() == parent {
            thread::sleep(Duration::from_millis(100));
        }
        std::process::exit(1);
    });
    // On Windows, Cargo holds all that it has started in a job, which ends with it.
    #[cfg(not(unix))]
    let _ = parent;
}
