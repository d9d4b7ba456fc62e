//! The chosen weathers in one kind of store, run by the sections that are written.

use particle_model::{
    Vec2,
    weather::{Emitter, Field, HEIGHT, NIGHT, Particle, WIDTH},
};
use particle_sketch::{Cast, Context, supervised};

use super::{
    scene::Scene,
    stores::{Boxed, Cloud, Kind, SlotStore, Store, SwapStore},
};
use crate::sections::{budget::Budget, offscreen::Offscreen, slots::SlotRules, swap::SwapRules};

pub struct Run {
    pub name: &'static str,
    pub emitter: Emitter,
    pub store: Box<dyn Store>,
}

pub struct Storage {
    pub kind: Kind,
    pub runs: Vec<Run>,
}

/// An empty store. `None` for a pool that is not written yet.
pub fn store(cast: &Cast, kind: Kind, budget: usize, leaks: bool) -> Option<Box<dyn Store>> {
    let tried = |mut sample: Box<dyn Store>| {
        sample.add(Particle::default());
        sample.retire(&|_| true);
    };
    match kind {
        Kind::Boxed => Some(Box::new(Boxed::default())),
        Kind::Cloud => Some(Box::new(Cloud::default())),
        Kind::Slots => cast.call(|&rules: &SlotRules| {
            tried(Box::new(SlotStore::new(rules, 2, false)));
            Box::new(SlotStore::new(rules, budget, leaks)) as _
        }),
        Kind::Swap => cast.call(|&rules: &SwapRules| {
            tried(Box::new(SwapStore::new(rules, 2)));
            Box::new(SwapStore::new(rules, budget)) as _
        }),
    }
}

impl Storage {
    pub fn new(context: &Context<Scene>, kind: Kind) -> Option<Self> {
        let (cast, scene, seed) = (&context.cast, &context.scene, context.seed);
        let runs = scene.sky.weathers.iter().map(|&(name, weather)| {
            let emitter = Emitter::new(weather, scene.sky.generator.stream(seed, weather.stream));
            Some(Run { name, emitter, store: store(cast, kind, scene.sky.budget, scene.leaks)? })
        });
        Some(Self { kind, runs: runs.collect::<Option<_>>()? })
    }

    pub fn step(&mut self, context: &Context<Scene>, steered: Option<Vec2>) {
        let (cast, tick) = (&context.cast, context.tick);
        let is_written = |answer: &&Offscreen| {
            context.scene.retires_offscreen
                && cast.call(|_: &Offscreen| (answer.is_done)(&Particle::default(), 0)).is_some()
        };
        let offscreen = cast.answer().filter(is_written);
        let is_done = |particle: &Particle| match offscreen {
            Some(answer) => (answer.is_done)(particle, tick),
            None => particle.dies <= tick,
        };
        for Run { emitter, store, .. } in &mut self.runs {
            let (weather, due) = (emitter.weather, emitter.due());
            emitter.weather = weather_sketch::steered(weather, steered);
            let mut work = || {
                if cast.call(|Budget(emit)| emit(emitter, due, tick, &mut **store)).is_none() {
                    emit_blindly(emitter, due, tick, &mut **store);
                }
                store.advance(&weather);
                // The store's own code and the test that it is handed run in turns.
                let sections =
                    [self.kind.name(), if offscreen.is_some() { "offscreen" } else { "" }];
                supervised(&sections, &[], || store.retire(&is_done));
            };
            match self.kind {
                Kind::Slots => _ = cast.call(|_: &SlotRules| work()),
                Kind::Swap => _ = cast.call(|_: &SwapRules| work()),
                _ if offscreen.is_some() => _ = cast.call(|_: &Offscreen| work()),
                _ => work(),
            }
            emitter.weather = weather;
        }
    }

    pub fn particles(&self) -> Vec<Particle> {
        self.runs.iter().flat_map(|run| run.store.particles()).collect()
    }
}

/// The particles of `runs`, painted on one field.
pub fn field(runs: &[Run], tick: u64) -> Field {
    let mut field = Field::new(WIDTH, HEIGHT, NIGHT);
    for Run { emitter: Emitter { weather, .. }, store, .. } in runs {
        for particle in store.particles() {
            field.paint(particle.position, weather.pixels, weather.color(&particle, tick));
        }
    }
    field
}

/// Births with no thought of a budget: what finds no room is lost, and counted as born.
pub fn emit_blindly(emitter: &mut Emitter, due: u32, tick: u64, store: &mut dyn Store) {
    for _ in 0..due {
        emitter.born += 1;
        store.add(emitter.draw(tick, emitter.born));
    }
}
