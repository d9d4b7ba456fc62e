//! The window's side: starts and replaces the simulation, and never waits long for it.

use std::{
    mem,
    process::{self, Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use particle_formats::sketch::{FrameFiles, Launch, Order, SETUP_VARIABLE};

use super::{
    frame_file::{Files, Reply, Request},
    lines,
};
use crate::{
    frame::{Frame, Frames, Input},
    window,
};

/// After so long without a frame, the window goes on to its keys and its size.
const PATIENCE: Duration = Duration::from_millis(100);
/// For new code. After that the old code moves again.
const LONGEST_WAIT: Duration = Duration::from_millis(1500);
const POLL: Duration = Duration::from_micros(250);
/// The exit status of a sketch that has printed why it cannot run.
const REFUSED: i32 = 2;
const STOPPED: &str = "The sketch has stopped. The terminal shows why. Save to try again";

/// Runs the window, until it is closed or the harness ends.
pub fn show(files: &FrameFiles) -> Result<()> {
    let orders: Receiver<Order> = lines::listen(|| ());
    let first = orders.recv().context("no order has come")?;
    let mut stage = Stage {
        files: Files::open(files)?,
        orders,
        has_ended: false,
        waits_until: None,
        simulation: None,
        note: None,
        number: 0,
        asked: Input::default(),
        next_input: Input::default(),
        handover: None,
    };
    stage.obey(first)?;
    // Only the simulation knows the window's size, and whether the scene can be used.
    let opening = loop {
        match stage.exchange()? {
            Some(reply) => break reply.opening,
            None if stage.has_ended => return Ok(()),
            None if stage.simulation.is_none() => process::exit(REFUSED),
            None => {}
        }
    };
    window::open(stage, "your code", opening)
}

struct Simulation {
    child: Child,
    launch: Launch,
    has_replied: bool,
}

impl Drop for Simulation {
    fn drop(&mut self) {
        // These fail only if it has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

struct Stage {
    files: Files,
    orders: Receiver<Order>,
    has_ended: bool,
    waits_until: Option<Instant>,
    /// `None` once it has stopped for a reason that leaving out a section does not cure.
    simulation: Option<Simulation>,
    note: Option<String>,
    /// Of the frame that the simulation is working on.
    number: u64,
    /// That frame's input, which a new simulation gets again.
    asked: Input,
    /// For the frame after it.
    next_input: Input,
    handover: Option<Vec<u8>>,
}

impl Stage {
    fn obey(&mut self, order: Order) -> Result<()> {
        self.waits_until = matches!(order, Order::Wait).then(|| Instant::now() + LONGEST_WAIT);
        let Order::Play { simulation, note } = order else { return Ok(()) };
        self.note = note;
        simulation.map_or(Ok(()), |launch| self.start(*launch))
    }

    fn is_waiting(&self) -> bool {
        self.waits_until.is_some_and(|end| Instant::now() < end)
    }

    fn start(&mut self, launch: Launch) -> Result<()> {
        // The old one must be gone before the new one writes a frame.
        self.simulation = None;
        let mut command = Command::new(&launch.program);
        command.args(&launch.flags).env(SETUP_VARIABLE, serde_json::to_string(&launch.setup)?);
        let child = command.stdin(Stdio::piped()).spawn().context("cannot start the new code")?;
        self.simulation = Some(Simulation { child, launch, has_replied: false });
        let input = Input { seconds: 0.0, ..mem::take(&mut self.asked) };
        self.ask(input, self.handover.clone());
        Ok(())
    }

    fn ask(&mut self, input: Input, handover: Option<Vec<u8>>) {
        (self.number, self.asked) = (self.number + 1, input.clone());
        if let Some(pipe) = self.simulation.as_mut().and_then(|own| own.child.stdin.as_mut()) {
            // This fails if the simulation has ended, which its exit status then shows.
            let _ = lines::send(pipe, &Request { number: self.number, input, handover });
        }
    }

    /// Takes the frame that was asked for, and asks for the next.
    fn exchange(&mut self) -> Result<Option<Reply>> {
        loop {
            match self.orders.recv_timeout(if self.is_waiting() {
                PATIENCE
            } else {
                Duration::ZERO
            }) {
                Ok(order) => self.obey(order)?,
                Err(error) => break self.has_ended = error == RecvTimeoutError::Disconnected,
            }
        }
        if self.is_waiting() {
            self.next_input.seconds = 0.0;
            return Ok(None);
        }
        let (began, number) = (Instant::now(), self.number);
        while self.simulation.is_none() || !self.files.has(number) {
            if self.simulation.is_none() || began.elapsed() > PATIENCE {
                return self.recover().map(|()| None);
            }
            thread::sleep(POLL.max(began.elapsed() / 20));
        }
        let mut input = mem::take(&mut self.next_input);
        if self.simulation.as_mut().is_some_and(|own| !mem::replace(&mut own.has_replied, true)) {
            // The time that it took to start is not the sketch's.
            input.seconds = 0.0;
        }
        // First, so that the simulation works while this frame is read and painted.
        self.ask(input, None);
        let mut reply = self.files.read(number)?;
        self.handover = Some(mem::take(&mut reply.handover));
        Ok(Some(reply))
    }

    /// If an answer has ended the simulation, starts it again without that answer.
    fn recover(&mut self) -> Result<()> {
        let Some(simulation) = &mut self.simulation else {
            self.next_input.events.clear();
            return Ok(());
        };
        let Some(status) = simulation.child.try_wait()? else { return Ok(()) };
        let mut launch = simulation.launch.clone();
        self.simulation = None;
        if status.code() == Some(REFUSED) {
            return Ok(());
        }
        let Some(change) = launch.setup.recover() else { bail!("the sketch crashed ({status})") };
        eprintln!("note: {change}");
        self.start(launch)
    }
}

impl Frames for Stage {
    fn next(&mut self, input: Input) -> Option<Frame> {
        self.next_input.add(input);
        let reply = self.exchange().inspect_err(|error| {
            eprintln!("error: {error:#}");
            self.simulation = None;
        });
        Some(reply.ok()??.frame)
    }

    fn note(&self) -> Option<&str> {
        if self.simulation.is_some() { self.note.as_deref() } else { Some(STOPPED) }
    }

    fn has_ended(&self) -> bool {
        self.has_ended
    }
}
