//! The pool, the machine that it is on, and its last picture.

use std::{cell::RefCell, f64::consts::TAU, process};

use particle_draw::Color;
use particle_model::{Vec2, vec2};
use particle_sketch::{Context, IN_A_BROWSER};

use super::{
    kernels::Kernels,
    machine::{Device, Drawn, Interpreter, Machine},
    pool::Pool,
    scene::{Place, Scene},
};
use crate::types::View;

const USUAL_SIDE: f32 = 512.0;
/// As in chapter 3.
const LONGEST_STEP: f32 = 1.0 / 30.0;
/// A page's device may be slower than its clock. So many steps may wait for it.
const MOST_WAITING_STEPS: u64 = 8;

pub struct State {
    pub origin: Vec2,
    /// Only what overlaps a small rectangle is drawn.
    pub is_narrow: bool,
    /// Drawing changes its buffers too.
    pub pool: RefCell<Pool>,
    pub picture: RefCell<Picture>,
    /// Why the kernels are not on a device, if they were meant to be.
    notice: Option<String>,
    carried: f32,
}

#[derive(Default)]
pub struct Picture {
    pub drawn: Drawn,
    /// The step, the viewport and the choice of rectangle that were last asked for.
    pub of: Option<(u64, Vec2, bool)>,
}

/// How far the picture is moved, so that a viewport smaller than the usual one still shows the
/// bottom middle, where the fountain is.
pub fn shift(context: &Context<Scene>) -> Vec2 {
    let lack = (context.size - USUAL_SIDE).min(Vec2::ZERO);
    if context.cast.is_scripted() { Vec2::ZERO } else { (lack * vec2(0.5, 1.0)).round() }
}

/// `Ok(None)` if none is wanted.
fn device(context: &Context<Scene>, kernels: &Kernels) -> Result<Option<Device>, String> {
    let place = context.scene.place;
    let started = match context.cast.device() {
        _ if place == Some(Place::Interpreter) || context.cast.is_scripted() => return Ok(None),
        // The page has looked for WebGPU, and says what it found with this flag.
        _ if IN_A_BROWSER => return Ok(place.map(|_| Device::of_page())),
        None if place.is_none() => return Ok(None),
        None => Err("start the sketch with `cargo xtask run`".to_owned()),
        // A wrong kernel could hang the card, or corrupt its memory.
        Some(_) if kernels.failing.is_some() => {
            return Err(format!(
                "`{}` must pass its checks first",
                kernels.failing.unwrap_or_default()
            ));
        }
        Some(program) => program
            .clone()
            .and_then(|program| Device::start(&program).map_err(|error| error.to_string())),
    };
    if let (Err(why), Some(Place::Device)) = (&started, place) {
        eprintln!("error: --on device: {why}");
        process::exit(2);
    }
    started.map(Some)
}

impl State {
    pub fn new(context: &Context<Scene>) -> Self {
        let kernels = Kernels::of(&context.cast);
        let mut state = Self::on(device(context, &kernels), kernels, context);
        if context.cast.device().is_some() {
            // A driver may refuse a valid shader. That must be known before the first real step.
            let pool = state.pool.get_mut();
            let view = View { top_left: Vec2::ZERO, bottom_right: Vec2::ONE };
            pool.step(&context.scene, (Vec2::ZERO, 0), 1, 0.0);
            pool.draw(view, view, Color::BLACK);
            pool.empty(context.scene.cap);
            state.leave_a_failed_device(context);
        }
        state
    }

    fn leave_a_failed_device(&mut self, context: &Context<Scene>) {
        if let Some(why) = self.failure() {
            *self = Self::on(Err(why), Kernels::of(&context.cast), context);
        }
    }

    fn failure(&self) -> Option<String> {
        let pool = self.pool.borrow();
        let words: Vec<_> = pool.machine.failure()?.split_whitespace().collect();
        Some(format!("the device has failed: {:.200}", words.join(" ")))
    }

    pub fn notes(&self) -> Vec<String> {
        let stopped = self.pool.borrow().kernels.notes.clone();
        self.notice.clone().into_iter().chain(self.failure()).chain(stopped).collect()
    }

    fn on(
        device: Result<Option<Device>, String>,
        kernels: Kernels,
        context: &Context<Scene>,
    ) -> Self {
        let notice = device
            .as_ref()
            .err()
            .map(|why| format!("The kernels run on the interpreter: {why:.300}"));
        let machine: Box<dyn Machine> = match device {
            Ok(Some(device)) => Box::new(device),
            _ => Box::new(Interpreter::new(kernels.failing.is_some())),
        };
        let (origin, pool) =
            (context.scene.position, Pool::new(machine, kernels, context.scene.cap).into());
        Self { origin, is_narrow: false, pool, picture: RefCell::default(), notice, carried: 0.0 }
    }

    /// It keeps its machine, because starting a device takes a moment.
    pub fn restart(&mut self, scene: &Scene) {
        self.pool.get_mut().empty(scene.cap);
        (self.carried, self.picture.get_mut().of) = (0.0, None);
    }

    pub fn advance(&mut self, context: &Context<Scene>) {
        self.leave_a_failed_device(context);
        let (scene, pool) = (&context.scene, self.pool.get_mut());
        let asked_at = self.picture.get_mut().of.map_or(0, |(tick, ..)| tick);
        if context.is_real_time
            && pool.machine.is_busy()
            && context.tick > asked_at + MOST_WAITING_STEPS
        {
            return;
        }
        let (dt, seconds) = (
            context.dt().min(LONGEST_STEP),
            (context.elapsed - context.step_length()).as_secs_f64(),
        );
        let swell = scene.pulse_depth
            * Vec2::from_angle(((seconds / scene.pulse_period).fract() * TAU) as f32).y;
        self.carried += scene.spawn_rate * (1.0 + swell) * dt;
        let due = self.carried as u64;
        self.carried = self.carried.fract();
        pool.step(scene, (self.origin, (context.seed ^ context.seed >> 32) as u32), due, dt);
    }

    /// The live particles, and the dropped births.
    pub fn counts(&self) -> (u64, u64) {
        let [live, dropped] = self.picture.borrow().drawn.counts;
        self.pool.borrow_mut().counts().unwrap_or((live.into(), dropped.into()))
    }
}
