//! The world, the camera over it, and what has happened in it.

use std::{collections::VecDeque, time::Duration};

use particle_sketch::{Camera, Context, Counters, supervised};

use super::{
    engine::{Burst, Engine, Usable},
    meshes::finder,
    scene::{Method, Scene},
};
use crate::types::{Particle, Rules, World};

/// The chart has a point for every half second, and this many.
pub const CHART_POINTS: usize = 121;
pub const RIPPLE_SECONDS: f32 = 0.9;

pub struct State {
    pub method: Method,
    pub engine: Engine,
    pub camera: Camera,
    pub history: History,
}

/// What has happened since the start.
#[derive(Default)]
pub struct History {
    pub bursts_by_size: u64,
    pub bursts_by_time: u64,
    /// Those whose ripples are still spreading, each with its time.
    pub recent_bursts: VecDeque<(Duration, Burst)>,
    pub live_counts: VecDeque<u64>,
    /// Why the world has stopped.
    pub trouble: Option<String>,
}

impl State {
    /// A new world, on this mesh and under this camera.
    pub fn new(context: &Context<Scene>, usable: Usable, method: Method, camera: Camera) -> Self {
        let Scene { count, colors, rules, .. } = context.scene;
        let world = World::new(count, colors, rules, context.seed);
        let history = History { live_counts: [count as u64].into(), ..History::default() };
        Self { method, engine: Engine::new(usable, method, &context.scene, world), camera, history }
    }

    pub fn restart(&mut self, context: &mut Context<Scene>) {
        context.restart_time();
        *self = Self::new(context, self.engine.usable, self.method, self.camera);
    }

    pub fn take_scene(&mut self, context: &mut Context<Scene>, old: &Scene) {
        let scene = &context.scene;
        // An edit of another key must undo neither Space nor the wheel.
        if scene.method != old.method {
            self.method = scene.method;
        }
        if (scene.zoom, scene.rules.world) != (old.zoom, old.rules.world) {
            self.camera = Camera::new(scene.rules.world, context.size, scene.zoom);
        }
        let layout = |scene: &Scene| (scene.count, scene.colors, scene.rules.world);
        if layout(scene) == layout(old) {
            rescale_timers(&mut self.engine.world, old.rules.dt / scene.rules.dt);
            self.engine.world.rules = scene.rules;
            self.engine.mesh = finder(self.method, scene, &self.engine.world);
        } else {
            self.restart(context);
        }
    }

    pub fn choose_mesh(&mut self, context: &mut Context<Scene>, name: &str) {
        self.method = Method::named(name);
        self.engine.mesh = finder(self.method, &context.scene, &self.engine.world);
    }

    pub fn live(&self) -> u64 {
        self.living().count() as u64
    }

    fn living(&self) -> impl Iterator<Item = &Particle> {
        self.engine.world.particles.iter().filter(|particle| particle.is_live)
    }

    /// Counted from the lists, so that `live + swallowed` shows whether any has been lost.
    pub fn swallowed(&self) -> u64 {
        self.living().map(|particle| particle.held.len() as u64).sum()
    }

    pub fn is_giant(&self, particle: &Particle, rules: &Rules) -> bool {
        self.engine.usable.burst.is_some_and(|answer| {
            supervised(&["burst"], &[], || (answer.is_giant)(particle, rules))
        })
    }

    pub fn counters(&self, context: &Context<Scene>) -> Counters {
        let giants = self.living().filter(|particle| self.is_giant(particle, &context.scene.rules));
        vec![
            ("swallowed", self.swallowed()),
            ("newborns", self.living().filter(|particle| !particle.is_adult()).count() as u64),
            ("giants", giants.count() as u64),
            ("size_bursts", self.history.bursts_by_size),
            ("time_bursts", self.history.bursts_by_time),
        ]
    }

    pub fn remember(&mut self, context: &Context<Scene>, bursts: Vec<Burst>) {
        let (history, now) = (&mut self.history, context.elapsed);
        let by_size = bursts.iter().filter(|burst| burst.was_too_large).count();
        history.bursts_by_size += by_size as u64;
        history.bursts_by_time += (bursts.len() - by_size) as u64;
        history.recent_bursts.extend(bursts.into_iter().map(|burst| (now, burst)));
        let is_spent = |(time, _): &(Duration, Burst)| (now - *time).as_secs_f32() > RIPPLE_SECONDS;
        history.recent_bursts.drain(..history.recent_bursts.partition_point(is_spent));
        // A step's length is rounded, so thirty of them may be a little under a second.
        let half_seconds = |time: Duration| (time.as_micros() + 100) / 500_000;
        for _ in half_seconds(now - context.step_length())..half_seconds(now) {
            let live = self.live();
            particle_model::remember(&mut self.history.live_counts, live, CHART_POINTS);
            // Lists that are copied and never emptied would soon fill the memory.
            if self.swallowed() > 10 * context.scene.count as u64 {
                self.history.trouble = Some("its lists contain ten times too many ids".to_owned());
            }
        }
    }
}

/// The particles count time in steps. When those change length, each timer keeps its seconds.
fn rescale_timers(world: &mut World, factor: f32) {
    for Particle { leg, youth, strain, .. } in &mut world.particles {
        let steps = |timer: u32| f64::from(timer) * f64::from(factor);
        // Rounded so that no timer ends early.
        (*leg, *youth) = (steps(*leg).ceil() as u32, steps(*youth).ceil() as u32);
        *strain = steps(*strain) as u32;
    }
}
