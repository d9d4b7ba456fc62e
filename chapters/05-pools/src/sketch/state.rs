//! The stores that are running, and their figures.

use particle_model::Vec2;
use particle_sketch::{Cells, Context, Counters, thousands};
use weather_sketch::overdue;

use super::{
    scene::Scene,
    storage::{Run, Storage, field},
    stores::Kind,
};

pub struct State {
    /// First the one on the field, and then any other pool that there is a map of.
    pub storages: Vec<Storage>,
    pub steered: Option<Vec2>,
}

impl State {
    pub fn storage(&self, kind: Kind) -> Option<&Storage> {
        self.storages.iter().find(|storage| storage.kind == kind)
    }

    pub fn take_scene(&mut self, context: &mut Context<Scene>, _: &Scene) {
        for storage in &mut self.storages {
            for (run, &(_, weather)) in storage.runs.iter_mut().zip(&context.scene.sky.weathers) {
                // An edit of another key must not undo the pointer.
                self.steered.take_if(|_| weather.at != run.emitter.weather.at);
                run.emitter.weather = weather;
            }
        }
    }

    pub fn counters(&self, context: &Context<Scene>) -> Counters {
        let Run { emitter, store, .. } = &self.storages[0].runs[0];
        let packed = self.storage(Kind::Swap).map(Storage::particles).unwrap_or_default();
        vec![
            ("born", emitter.born),
            ("refused", emitter.refused),
            ("free list", store.free_list().unwrap_or(0) as u64),
            ("live in swap", packed.len() as u64),
            ("overdue in swap", overdue(&packed, context.tick)),
        ]
    }

    pub fn rows(&self, context: &Context<Scene>) -> Vec<Cells> {
        let row = |run: &Run| {
            let field = field(std::slice::from_ref(run), context.tick);
            let particles = run.store.particles();
            weather_sketch::row(run.name, &run.emitter, context.tick, &particles, &field)
        };
        self.storages[0].runs.iter().map(row).collect()
    }

    /// The table has no column for a free list.
    pub fn summary(&self, context: &Context<Scene>) -> Option<String> {
        let (storage, tick) = (&self.storages[0], context.tick);
        if storage.kind != context.scene.store {
            return Some(format!(
                "`{}` is not written yet, so these are the figures of `cloud`",
                context.scene.store.name()
            ));
        }
        let lines = storage.runs.iter().map(|Run { name, store, .. }| {
            let particles = store.particles();
            let (late, free) = (overdue(&particles, tick), store.free_list()? as u64);
            let counts = [particles.len() as u64, late, free, context.scene.sky.budget as u64];
            let [alive, overdue, free, budget] = counts.map(thousands);
            let pool = format!("a free list of {free} in a pool of {budget}");
            Some(format!("{name} at tick {tick}: {alive} alive, {overdue} overdue, {pool}"))
        });
        Some(lines.collect::<Option<Vec<_>>>()?.join("\n      "))
    }
}
