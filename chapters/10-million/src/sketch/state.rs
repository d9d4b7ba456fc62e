//! The sparks, and the method that steps them.

use std::{cell::RefCell, sync::Arc};

use particle_check::catch;
use particle_draw::Instance;
use particle_sketch::{Context, seconds_now};

use super::{
    nozzles::Nozzles,
    scene::{Method, Scene},
    store::{Store, Usable},
};

pub struct State {
    pub usable: Usable,
    pub method: Method,
    pub nozzles: Nozzles,
    pub store: Store,
    /// The picture borrows it for a frame, and has let go before it is refilled.
    pub instances: RefCell<Arc<Vec<Instance>>>,
    /// Smoothed.
    pub step_ms: Option<f32>,
    /// Why the particles have stopped.
    pub trouble: Option<String>,
}

impl State {
    pub fn restart(&mut self, context: &Context<Scene>) {
        let scene = &context.scene;
        (self.nozzles, self.store, self.trouble) =
            (Nozzles::new(context.seed), Store::default(), None);
        self.store.fill_up(self.method, scene.count, || self.nozzles.at_any_age(scene));
    }

    pub fn take_scene(&mut self, context: &mut Context<Scene>, old: &Scene) {
        // An edit of another key must not undo Space.
        if context.scene.method != old.method {
            self.switch_to(self.usable.at_most(context.scene.method));
        }
        if context.scene.count != old.count {
            context.restart_time();
            self.restart(context);
        }
    }

    pub fn switch_to(&mut self, method: Method) {
        if (method == Method::Retain) != (self.method == Method::Retain) {
            self.store = self.store.converted(method);
        }
        (self.method, self.step_ms) = (method, None);
    }

    /// Gives the milliseconds that stepping and expiring took.
    pub fn timed_step(&mut self, context: &Context<Scene>) -> f32 {
        if self.trouble.is_some() {
            return 0.0;
        }
        let start = seconds_now();
        let stepped = catch(|| self.store.step(&self.usable, self.method, context.scene.motion()));
        let ms = (seconds_now() - start).max(0.0) as f32 * 1000.0;
        let lengths = self.store.columns.lengths();
        self.trouble = match stepped {
            Err(panic) => Some(format!("step {} panicked: {panic}", context.tick)),
            Ok(()) => (lengths != [lengths[0]; 7])
                .then(|| format!("their columns have the lengths {lengths:?}")),
        };
        self.nozzles.turn(&context.scene);
        self.store
            .fill_up(self.method, context.scene.count, || self.nozzles.newborn(&context.scene));
        ms
    }
}
