//! `cargo xtask bench stores`.

use clap::ValueEnum;
use particle_model::weather::{Emitter, Stream, Weather};
use particle_sketch::{Cast, Contender};

use crate::sketch::{
    storage::{emit_blindly, store},
    stores::{Kind, Retained, Store},
};

const BUDGET: usize = 4000;
/// Long enough for the population, and the lists that hold it, to stop growing.
const WARM_UP_TICKS: u32 = 200;

struct Rain {
    name: &'static str,
    emitter: Emitter,
    store: Box<dyn Store>,
    tick: u64,
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run_benchmarks(answers, |_, _, cast| stores(cast))
}

pub fn stores(cast: &Cast) -> Vec<Box<dyn Contender>> {
    let contender = |(name, store)| {
        let stream = Stream::xoshiro(weather_sketch::SEED, Weather::RAIN.stream);
        let mut rain = Rain { name, emitter: Emitter::new(Weather::RAIN, stream), store, tick: 0 };
        (0..WARM_UP_TICKS).for_each(|_| _ = rain.round());
        Box::new(rain) as _
    };
    let of_kind = |&kind: &Kind| Some((kind.name(), store(cast, kind, BUDGET, false)?));
    let plain = ("retain", Box::new(Retained::default()) as _);
    Kind::value_variants().iter().filter_map(of_kind).chain([plain]).map(contender).collect()
}

impl Contender for Rain {
    fn name(&self) -> &'static str {
        self.name
    }

    fn sections(&self) -> &'static [&'static str] {
        match self.name {
            "slots" => &["slots"],
            "swap" => &["swap"],
            _ => &[],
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
