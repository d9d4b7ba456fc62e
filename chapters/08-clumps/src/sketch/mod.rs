//! A world that is larger than its window, in which particles swallow one another and burst.

mod bench;
mod dashboard;
mod engine;
mod meshes;
mod picture;
mod scene;

use std::{collections::VecDeque, rc::Rc};

use particle_check::catch;
use particle_draw::Canvas;
use particle_model::{Clock, Vec2, vec2};
use particle_sketch::{
    Camera, Cast, Contender, Cue, InputError, Script, Settings, Sketch, TooSmall, View, set_limits,
    supervised,
};

use crate::{Particle, World};
use engine::{Burst, Engine, Kit};
use meshes::finder;
use scene::{Flags, Method, Scene};

/// The chart has a point for every half second, and this many.
const CHART_POINTS: usize = 121;

pub struct Pond {
    cast: Rc<Cast>,
    scene: Scene,
    method: Method,
    engine: Engine,
    camera: Camera,
    clock: Clock,
    past: Past,
}

/// What has happened since the start.
#[derive(Default)]
struct Past {
    /// Counted here, because a wrong step may not count.
    steps: u64,
    bursts_by_size: u64,
    bursts_by_time: u64,
    /// Those whose ripples are still spreading.
    recent_bursts: VecDeque<Burst>,
    live_counts: VecDeque<u64>,
    /// Why the world has stopped.
    trouble: Option<String>,
}

/// A particle's number is its id plus 1.
fn visit(world: &World, visitor: &mut dyn FnMut(u64, &[f64])) {
    for (number, particle) in (1..).zip(&world.particles).filter(|(_, particle)| particle.is_live) {
        let Particle { position, velocity, size, youth, strain, .. } = *particle;
        let counts = [particle.held.len() as f32, youth as f32, strain as f32];
        visitor(
            number,
            &[
                position.x, position.y, velocity.x, velocity.y, size, counts[0], counts[1],
                counts[2],
            ]
            .map(f64::from),
        );
    }
}

impl Pond {
    fn living(&self) -> impl Iterator<Item = &Particle> {
        self.engine.world.particles.iter().filter(|particle| particle.is_live)
    }

    /// Counted from the lists, so that `live + swallowed` shows whether any has been lost.
    fn swallowed(&self) -> u64 {
        self.living().map(|particle| particle.held.len() as u64).sum()
    }

    fn is_giant(&self, particle: &Particle) -> bool {
        self.engine.kit.burst.is_some_and(|answer| {
            supervised(&["burst"], &[], || (answer.is_giant)(particle, &self.scene.rules))
        })
    }

    fn restart(&mut self) {
        let Scene { count, colors, rules, .. } = self.scene;
        let world = World::new(count, colors, rules, self.engine.world.seed);
        self.engine = Engine::new(self.engine.kit, self.method, &self.scene, world);
        self.past = Past { live_counts: [count as u64].into(), ..Past::default() };
    }

    fn change_mesh(&mut self, method: Method) {
        (self.method, self.engine.mesh) = (method, finder(method, &self.scene, &self.engine.world));
    }

    fn remember(&mut self, bursts: Vec<Burst>) {
        let by_size = bursts.iter().filter(|burst| burst.was_too_large).count();
        self.past.bursts_by_size += by_size as u64;
        self.past.bursts_by_time += (bursts.len() - by_size) as u64;
        let (now, dt) = (self.past.steps, self.scene.rules.dt);
        self.past
            .recent_bursts
            .extend(bursts.into_iter().map(|burst| Burst { tick: now, ..burst }));
        let spent = self
            .past
            .recent_bursts
            .partition_point(|burst| (now - burst.tick) as f32 * dt > picture::RIPPLE_SECONDS);
        self.past.recent_bursts.drain(..spent);
        if now.is_multiple_of(((0.5 / dt).round() as u64).max(1)) {
            let live = self.live();
            particle_model::remember(&mut self.past.live_counts, live, CHART_POINTS);
            // Lists that are copied and never emptied would soon fill the memory.
            if self.swallowed() > 10 * self.scene.count as u64 {
                self.past.trouble = Some("its lists hold every particle ten times over".to_owned());
            }
        }
    }
}

impl Sketch for Pond {
    const NAME: &'static str = "clumps";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] =
        &["x", "y", "vx", "vy", "size", "held", "youth", "strain"];
    const HAS_BATCHES: bool = true;
    const SPACE: Option<&'static str> = Some("next mesh");

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        let engine =
            Engine::new(Kit::of(&cast), scene.method, &scene, World::new(0, 1, scene.rules, seed));
        let (camera, clock) =
            (Camera::new(scene.rules.world, size, scene.zoom), Clock::new(scene.limits));
        let mut pond = Self {
            cast,
            scene,
            method: scene.method,
            engine,
            camera,
            clock,
            past: Past::default(),
        };
        pond.restart();
        Ok(pond)
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        let old = std::mem::replace(&mut self.scene, scene);
        set_limits(&mut self.clock, scene.limits);
        // An edit of another key must undo neither Space nor the wheel.
        if scene.method != old.method {
            self.method = scene.method;
        }
        if (scene.zoom, scene.rules.world) != (old.zoom, old.rules.world) {
            self.camera = Camera::new(scene.rules.world, self.camera.viewport(), scene.zoom);
        }
        if (scene.count, scene.colors, scene.rules.world)
            == (old.count, old.colors, old.rules.world)
        {
            self.engine.world.rules = scene.rules;
            self.change_mesh(self.method);
        } else {
            self.restart();
        }
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.camera.resize(size);
        Ok(())
    }

    fn reset(&mut self) {
        self.clock = Clock::new(self.scene.limits);
        self.restart();
    }

    /// The point of the world in the middle of the viewport.
    fn origin(&self) -> Vec2 {
        self.camera.centre()
    }

    fn steer(&mut self, _: Vec2) {}

    fn press_space(&mut self) {
        self.change_mesh(match self.method.next() {
            // It would all but freeze the window.
            Method::Brute => Method::Cells,
            Method::Thread if particle_sketch::IN_A_BROWSER => Method::Sorted,
            next => next,
        });
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(&mut self.camera)
    }

    fn step(&mut self) {
        self.past.steps += 1;
        if self.past.trouble.is_none() {
            let step = || catch(|| self.engine.step(&self.scene));
            match supervised(&["wander", "burst", "world"], &[], step) {
                Ok(bursts) => self.remember(bursts),
                Err(panic) => {
                    self.past.trouble = Some(format!("step {} panicked: {panic}", self.past.steps))
                }
            }
        }
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.past.steps
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        vec![
            ("swallowed", self.swallowed()),
            ("newborns", self.living().filter(|particle| !particle.is_adult()).count() as u64),
            ("giants", self.living().filter(|particle| self.is_giant(particle)).count() as u64),
            ("size_bursts", self.past.bursts_by_size),
            ("time_bursts", self.past.bursts_by_time),
        ]
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        visit(&self.engine.world, visitor);
    }

    fn live(&self) -> u64 {
        self.living().count() as u64
    }

    fn notes(&self) -> Vec<String> {
        self.past
            .trouble
            .iter()
            .map(|trouble| format!("The world has stopped until R: {trouble}"))
            .collect()
    }

    fn draw(&self, view: View) -> Canvas {
        let mut canvas = picture::draw(self, view);
        dashboard::draw(&mut canvas, self, view.size);
        canvas
    }

    /// A crowded little world with low limits, in which everything happens within a few steps.
    fn script() -> Script {
        let scene = "count = 24\nworld = [8500, 5300]\ncolors = 2\nyouth = 0.6\nleg = [0.4, 1]\nnewborn_size = 9\ngiant_size = 14\n\
                     burst_size = 19\npatience = 1.2\nburst_speed = [60, 90]\nsteps_per_second = 5";
        Script { scene, flags: &[], size: vec2(241.0, 150.0), cues: vec![Cue::Step; 70] }
    }

    fn contenders(_: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
        bench::contenders(count, cast)
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Pond>(answers)
}
