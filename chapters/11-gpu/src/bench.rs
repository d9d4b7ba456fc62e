//! The kernel of 11.1 against chapter 10's `cores`, on the same particles.

use std::{cell::RefCell, rc::Rc};

use anyhow::{Context, Result, anyhow, ensure};
use particle_model::vec2;
use particle_sketch::{Cast, Contender, Guest, abandon_benchmark};

use crate::{
    sections::invocation::Invocation,
    sketch::machine::{Buffer, Device, Function, Machine},
    types::{Motion, Particle},
};

/// In one round. Otherwise the wait for the device would be much of a small count's time.
const STEPS: u32 = 4;
/// The most particles in one buffer, and so in one dispatch, that every device allows.
const PORTION: usize = 2_000_000;
const MOTION: Buffer = 0;
/// Of each particle of the guest: x, y, vx, vy and age.
const NUMBERS: usize = 5;
/// A device may round differently, and fuse a multiplication with an addition.
const TOLERANCE: f32 = 1e-3;

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run_benchmarks(answers, |_, count, cast| {
        contenders(count, cast).unwrap_or_else(|error| abandon_benchmark(error))
    })
}

fn contenders(count: usize, cast: &Cast) -> Result<Vec<Box<dyn Contender>>> {
    let Some(Invocation(shader)) = cast.answer() else { return Ok(Vec::new()) };
    let program =
        cast.device().context("it needs a device")?.as_ref().map_err(|why| anyhow!("{why}"))?;
    let (device, kernel) =
        (Device::start(program)?, Function { shader: shader.clone(), name: "advance" });
    let mut guest = Guest::start(cast, count)?;
    let mut cores = Cores { threads: guest.threads(), guest, count };
    let mut card = Card { device, kernel, portions: Vec::new() };
    card.load(&cores.guest.numbers());
    cores.round();
    card.step();
    card.compare(&cores.guest.numbers()[4..])?;
    let card = Rc::new(RefCell::new(card));
    let on_card = |name, work| Box::new(OnCard { card: card.clone(), name, work, count }) as _;
    Ok(vec![Box::new(cores), on_card("gpu", Card::step), on_card("copy", Card::copy)])
}

struct Card {
    device: Device,
    kernel: Function,
    portions: Vec<Portion>,
}

struct Portion {
    count: usize,
    live: Buffer,
    pool: Buffer,
    spare: Buffer,
}

impl Card {
    /// From the guest's numbers.
    fn load(&mut self, numbers: &[f32]) {
        let (&[kick_x, kick_y, damping, dt], particles) =
            numbers.split_first_chunk().expect("it has a motion");
        self.device.make(MOTION, 4);
        self.device
            .write(MOTION, &Motion { gravity: vec2(kick_x, kick_y) / dt, damping, dt }.words());
        for (live, part) in
            (MOTION + 1..).step_by(3).zip(particles.as_chunks::<NUMBERS>().0.chunks(PORTION))
        {
            let portion = Portion { count: part.len(), live, pool: live + 1, spare: live + 2 };
            let particle = |&[x, y, vx, vy, age]: &[f32; NUMBERS]| Particle {
                position: vec2(x, y),
                velocity: vec2(vx, vy),
                age,
                ..Particle::default()
            };
            let words = Particle::words(&part.iter().map(particle).collect::<Vec<_>>());
            for (buffer, size) in
                [(live, 4), (portion.pool, words.len()), (portion.spare, words.len())]
            {
                self.device.make(buffer, size);
            }
            self.device.write(live, &[portion.count as u32]);
            self.device.write(portion.pool, &words);
            self.portions.push(portion);
        }
        self.wait();
    }

    /// Like the guest, it finishes one step for all the particles before it begins the next.
    fn step(&mut self) {
        for portion in (0..STEPS).flat_map(|_| &self.portions) {
            let buffers = [(0, MOTION), (1, portion.live), (2, portion.pool)];
            let started = self.device.dispatch(&self.kernel, portion.count, &buffers);
            started.expect("it has passed its checks");
        }
        self.wait();
    }

    fn copy(&mut self) {
        (0..STEPS)
            .flat_map(|_| &self.portions)
            .for_each(|one| self.device.copy(one.pool, one.spare));
        self.wait();
    }

    fn wait(&mut self) {
        self.device.finish();
        self.device
            .failure()
            .inspect(|why| abandon_benchmark(format!("the device has failed: {why}")));
    }

    fn compare(&mut self, wanted: &[f32]) -> Result<()> {
        for (portion, wanted) in self.portions.iter().zip(wanted.chunks(NUMBERS * PORTION)) {
            let words = self.device.read(portion.pool, Particle::WORDS * portion.count);
            let words = words.context("the device has failed")?;
            let got = words.chunks(Particle::WORDS).flat_map(|particle| &particle[..NUMBERS]);
            let is_near =
                |(got, wanted): (&u32, &f32)| (f32::from_bits(*got) - wanted).abs() <= TOLERANCE;
            ensure!(
                got.zip(wanted).all(is_near),
                "`gpu` does not give the results of `cores`, so their times cannot be compared"
            );
        }
        Ok(())
    }
}

struct OnCard {
    card: Rc<RefCell<Card>>,
    name: &'static str,
    work: fn(&mut Card),
    count: usize,
}

struct Cores {
    guest: Guest,
    threads: Option<usize>,
    count: usize,
}

impl Contender for OnCard {
    fn name(&self) -> &'static str {
        self.name
    }

    fn sections(&self) -> &'static [&'static str] {
        if self.name == "gpu" { &["invocation"] } else { &[] }
    }

    fn threads(&self) -> Option<usize> {
        None
    }

    fn round(&mut self) -> u64 {
        (self.work)(&mut self.card.borrow_mut());
        self.count as u64 * u64::from(STEPS)
    }

    /// The results were compared at the start, with room for rounding.
    fn fingerprints(&self) -> Vec<u64> {
        Vec::new()
    }
}

impl Contender for Cores {
    fn name(&self) -> &'static str {
        "cores"
    }

    fn sections(&self) -> &'static [&'static str] {
        &["columns", "lanes", "cores"]
    }

    fn threads(&self) -> Option<usize> {
        self.threads
    }

    fn round(&mut self) -> u64 {
        self.guest.rounds(STEPS);
        self.count as u64 * u64::from(STEPS)
    }

    fn fingerprints(&self) -> Vec<u64> {
        Vec::new()
    }
}
