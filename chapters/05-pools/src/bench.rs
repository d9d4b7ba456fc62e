//! `cargo xtask bench stores`.

use clap::ValueEnum;
use particle_model::weather::{Emitter, Stream, Weather};
use particle_sketch::{Cast, Contender};

use crate::sketch::{
    storage::{emit_blindly, store},
    stores::{Kind, Store},
};

const BUDGET: usize = 4000;
/// Long enough for the population, and the lists that hold it, to stop growing.
const WARM_UP_TICKS: u32 = 200;

struct Rain {
    kind: Kind,
    emitter: Emitter,
    store: Box<dyn Store>,
    tick: u64,
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run_benchmarks(answers, |_, _, cast| stores(cast))
}

pub fn stores(cast: &Cast) -> Vec<Box<dyn Contender>> {
    let contender = |&kind: &Kind| {
        let stream = Stream::xoshiro(weather_sketch::SEED, Weather::RAIN.stream);
        let emitter = Emitter::new(Weather::RAIN, stream);
        let mut rain = Rain { kind, emitter, store: store(cast, kind, BUDGET, false)?, tick: 0 };
        (0..WARM_UP_TICKS).for_each(|_| _ = rain.round());
        Some(Box::new(rain) as _)
    };
    Kind::value_variants().iter().filter_map(contender).collect()
}

impl Contender for Rain {
    fn name(&self) -> &'static str {
        self.kind.name()
    }

    fn sections(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Slots => &["slots"],
            Kind::Swap => &["swap"],
            Kind::Boxed | Kind::Cloud => &[],
        }
    }

    fn round(&mut self) -> u64 {
        self.tick += 1;
        let (tick, due) = (self.tick, self.emitter.due());
        emit_blindly(&mut self.emitter, due, tick, &mut *self.store);
        let moved = self.store.advance(&self.emitter.weather);
        self.store.retire(&|particle| particle.dies <= tick);
        moved as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        vec![weather_sketch::numbers(&self.store.particles()).0]
    }
}
