//! The pool, who shares it, and how full it has been.

use std::{collections::VecDeque, f64::consts::TAU, sync::Arc, time::Duration};

use particle_model::{Vec2, vec2};
use particle_sketch::{Cast, Context, Random};

use super::{emitter::Emitter, scene::Scene};
use crate::{
    sections::sharing::Sharing,
    types::{Fountain, Pool},
};

/// The steps that the chart looks back over.
pub const CHART_STEPS: usize = 300;
const USUAL_SIDE: f32 = 512.0;

pub struct State {
    pub origin: Vec2,
    pub emitter: Emitter,
    pub pool: Pool,
    /// A reader's snapshot, and the step at which Space took it.
    pub held: Option<(Pool, u64)>,
    pub copies: u64,
    /// After each of the last steps.
    pub population: VecDeque<Census>,
}

#[derive(Clone, Copy, Default)]
pub struct Census {
    pub time: Duration,
    pub live: usize,
    /// All births so far.
    pub born: u64,
}

/// How far the picture is moved, so that a viewport smaller than the usual one still shows the
/// bottom middle, where the fountain is.
pub fn shift(context: &Context<Scene>) -> Vec2 {
    let lack = (context.size - USUAL_SIDE).min(Vec2::ZERO);
    if context.cast.is_scripted() { Vec2::ZERO } else { (lack * vec2(0.5, 1.0)).round() }
}

impl State {
    /// The scene's fountain, where the pointer has put it and with its rate as the pulse has it
    /// when this step begins.
    pub fn fountain(&self, context: &Context<Scene>) -> Fountain {
        let Scene { fountain, pulse_depth, pulse_period } = context.scene;
        let seconds = (context.elapsed - context.step_length()).as_secs_f64();
        let turns = (seconds / pulse_period).fract();
        let swell = 1.0 + pulse_depth * Vec2::from_angle((turns * TAU) as f32).y;
        Fountain { position: self.origin, spawn_rate: fountain.spawn_rate * swell, ..fountain }
    }

    /// Makes the pool the writer's alone.
    pub fn unshare(&mut self, cast: &Cast) {
        let before = Arc::as_ptr(&self.pool);
        cast.call(|sharing: &Sharing| _ = (sharing.edit)(&mut self.pool));
        if Arc::get_mut(&mut self.pool).is_none() {
            self.pool = Arc::new(self.pool.to_vec());
        }
        self.copies += u64::from(Arc::as_ptr(&self.pool) != before);
    }

    pub fn take_scene(&mut self, context: &mut Context<Scene>, old: &Scene) {
        let (new, old) = (&context.scene.fountain, &old.fountain);
        // An edit of another key must not undo the pointer, or `--seed`.
        if new.position != old.position {
            self.origin = new.position;
        }
        if new.seed != old.seed {
            self.emitter.random = Random::new(new.seed);
        }
    }

    pub fn hold_or_let_go(&mut self, context: &mut Context<Scene>) {
        if self.held.take().is_none() {
            let hold = |sharing: &Sharing| ((sharing.snapshot)(&self.pool), context.tick);
            self.held = context.cast.call(hold);
        }
    }
}
