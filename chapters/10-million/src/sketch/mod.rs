//! A firework of a million sparks, beside what it takes to step and draw them.

mod bench;
mod loupe;
mod nozzles;
mod picture;
mod scene;
mod store;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use particle_check::catch;
use particle_draw::{Canvas, Instance};
use particle_model::{Clock, Vec2};
use particle_sketch::{
    Cast, Contender, Cue, InputError, Page, Script, Settings, Sketch, TooSmall, View, seconds_now,
    set_limits,
};

use nozzles::Nozzles;
use scene::{Flags, Method, Scene};
use store::{Kit, Store};

pub struct Wheel {
    cast: Rc<Cast>,
    kit: Kit,
    scene: Scene,
    seed: u64,
    method: Method,
    nozzles: Nozzles,
    store: Store,
    /// The picture borrows it for a frame, and has let go before it is refilled.
    instances: RefCell<Arc<Vec<Instance>>>,
    page: Page,
    clock: Clock,
    tick: u64,
    /// Smoothed. Only a window's steps are timed, so that every other picture can be repeated.
    step_ms: Option<f32>,
    /// Why the particles have stopped.
    trouble: Option<String>,
}

impl Wheel {
    fn restart(&mut self) {
        (self.nozzles, self.store, self.tick, self.trouble) =
            (Nozzles::new(self.seed), Store::default(), 0, None);
        self.store.fill_up(self.method, self.scene.count, || self.nozzles.veteran(&self.scene));
    }

    fn switch_to(&mut self, method: Method) {
        if (method == Method::Retain) != (self.method == Method::Retain) {
            self.store = self.store.converted(method);
        }
        (self.method, self.step_ms) = (method, None);
    }

    /// Gives the milliseconds that stepping and expiring took.
    fn timed_step(&mut self) -> f32 {
        self.tick += 1;
        if self.trouble.is_some() {
            return 0.0;
        }
        let start = seconds_now();
        let stepped = catch(|| self.store.step(&self.kit, self.method, self.scene.motion()));
        let ms = (seconds_now() - start).max(0.0) as f32 * 1000.0;
        let lengths = self.store.columns.lengths();
        self.trouble = match stepped {
            Err(panic) => Some(format!("step {} panicked: {panic}", self.tick)),
            Ok(()) => (lengths != [lengths[0]; 7])
                .then(|| format!("their columns have the lengths {lengths:?}")),
        };
        self.nozzles.turn(&self.scene);
        self.store.fill_up(self.method, self.scene.count, || self.nozzles.newborn(&self.scene));
        ms
    }
}

impl Sketch for Wheel {
    const NAME: &'static str = "million";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] = &["x", "y", "vx", "vy", "age", "lifetime"];
    const NOTES_WIDTH: Option<f32> = Some(0.375);
    const HAS_BATCHES: bool = true;
    const SPACE: Option<&'static str> = Some("next method");

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        let kit = Kit::of(&cast);
        let mut wheel = Self {
            cast,
            kit,
            scene,
            seed,
            method: kit.at_most(scene.method),
            nozzles: Nozzles::new(seed),
            store: Store::default(),
            instances: RefCell::default(),
            page: Page::fit(picture::PAGE, size),
            clock: Clock::new(scene.limits),
            tick: 0,
            step_ms: None,
            trouble: None,
        };
        wheel.restart();
        Ok(wheel)
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        let old = std::mem::replace(&mut self.scene, scene);
        set_limits(&mut self.clock, scene.limits);
        // An edit of another key must not undo Space.
        if scene.method != old.method {
            self.switch_to(self.kit.at_most(scene.method));
        }
        if scene.count != old.count {
            self.restart();
        }
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.page = Page::fit(picture::PAGE, size);
        Ok(())
    }

    fn reset(&mut self) {
        self.clock = Clock::new(self.scene.limits);
        self.restart();
    }

    fn origin(&self) -> Vec2 {
        self.page.place(self.nozzles.hub)
    }

    fn steer(&mut self, target: Vec2) {
        self.nozzles.hub = self.page.under(target).clamp(Vec2::ZERO, picture::PAGE);
    }

    fn press_space(&mut self) {
        let mut later = Method::ALL[self.method as usize + 1..].iter().map(|(_, method)| *method);
        self.switch_to(later.find(|&method| self.kit.has(method)).unwrap_or(Method::Retain));
    }

    fn step(&mut self) {
        self.timed_step();
    }

    fn frame(&mut self, seconds: f64, paused: bool) {
        if !paused && let Ok(advance) = self.clock.advance(seconds) {
            for _ in 0..advance.steps {
                let ms = self.timed_step();
                self.step_ms = Some(self.step_ms.map_or(ms, |old| old + (ms - old) / 20.0));
            }
        }
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        vec![("born", self.nozzles.born)]
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        let mut rows: Vec<_> = self.store.rows().collect();
        rows.sort_unstable_by_key(|(serial, _)| *serial);
        rows.into_iter()
            .for_each(|(serial, fields)| visitor(serial.into(), &fields.map(f64::from)));
    }

    fn live(&self) -> u64 {
        self.store.len() as u64
    }

    fn notes(&self) -> Vec<String> {
        self.trouble
            .iter()
            .map(|trouble| format!("The particles have stopped until R: {trouble}"))
            .collect()
    }

    fn draw(&self, view: View) -> Canvas {
        self.page.show(picture::draw(
            self,
            view.still,
            self.page.under(Vec2::splat(view.notes_end)).y.max(0.0),
        ))
    }

    /// Eleven are one group of lanes and a tail.
    fn script() -> Script {
        Script {
            scene: "count = 11\nsteps_per_second = 4\ngravity = [-30, 40]",
            flags: &[],
            size: picture::PAGE,
            cues: vec![Cue::Step; 30],
        }
    }

    fn contenders(benchmark: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
        bench::contenders(benchmark, count, Kit::of(cast))
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Wheel>(answers)
}
