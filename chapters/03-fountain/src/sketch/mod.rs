//! A fountain that follows the pointer, under a chart of its population.

mod picture;
mod scene;
mod spray;

use std::{collections::VecDeque, f64::consts::TAU, rc::Rc, sync::Arc};

use particle_draw::Canvas;
use particle_model::{Clock, Vec2, remember, vec2};
use particle_sketch::{
    Cast, Cue, InputError, Script, Settings, Sketch, TooSmall, View, set_limits,
};

use crate::{Fountain, Particle, Pool, sections::sharing::Sharing};
use scene::Scene;
use spray::Spray;

/// The steps that the chart looks back over.
const CHART_STEPS: usize = 300;

/// For `--compare`.
const SCRIPT_SCENE: &str = "
    steps_per_second = 32
    position = [150, 250]
    position_jitter = [20, 6]
    spawn_rate = 12
    lifetime = 0.75
    initial_velocity = [330, -760]
    velocity_jitter = [120, 80]
    gravity = [0, 1500]
    drag = 0.5
";

pub struct Jet {
    cast: Rc<Cast>,
    scene: Scene,
    seed: u64,
    size: Vec2,
    clock: Clock,
    origin: Vec2,
    tick: u64,
    spray: Spray,
    pool: Pool,
    /// A reader's snapshot, and the step at which Space took it.
    held: Option<(Pool, u64)>,
    copies: u64,
    /// The particles alive and all births so far, after each of the last steps.
    census: VecDeque<(usize, u64)>,
}

impl Jet {
    fn start(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Self {
        let mut census = VecDeque::with_capacity(CHART_STEPS + 2);
        census.push_back((0, 0));
        let (clock, origin) = (Clock::new(scene.limits), scene.fountain.position);
        let (spray, pool) = (Spray::new(seed), Pool::default());
        Self {
            cast,
            scene,
            seed,
            size,
            clock,
            origin,
            tick: 0,
            spray,
            pool,
            held: None,
            copies: 0,
            census,
        }
    }

    /// The scene's fountain, where the pointer has put it and with its rate as the pulse has it now.
    fn fountain(&self) -> Fountain {
        let Scene { fountain, limits, pulse_depth, pulse_period } = self.scene;
        let turns = (self.tick as f64 * limits.step().as_secs_f64() / pulse_period).fract();
        let swell = 1.0 + pulse_depth * Vec2::from_angle((turns * TAU) as f32).y;
        Fountain { position: self.origin, spawn_rate: fountain.spawn_rate * swell, ..fountain }
    }

    /// Makes the pool the writer's alone.
    fn unshare(&mut self) {
        let before = Arc::as_ptr(&self.pool);
        self.cast.call(|sharing: &Sharing| _ = (sharing.edit)(&mut self.pool));
        if Arc::get_mut(&mut self.pool).is_none() {
            self.pool = Arc::new(self.pool.to_vec());
        }
        self.copies += u64::from(Arc::as_ptr(&self.pool) != before);
    }
}

impl Sketch for Jet {
    const NAME: &'static str = "fountain";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] =
        &["x", "y", "vx", "vy", "age", "lifetime", "size", "red", "green", "blue", "alpha"];
    const SIZE: &'static str = "512x512";
    const NOTES_WIDTH: Option<f32> = Some(1.0);
    const SPACE: Option<&'static str> = Some("hold a snapshot, or let go");

    type Scene = Scene;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys)
    }

    fn seed(scene: &Scene) -> u64 {
        scene.fountain.seed
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        Ok(Self::start(cast, scene, seed, size))
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        let old = std::mem::replace(&mut self.scene, scene).fountain;
        set_limits(&mut self.clock, scene.limits);
        // An edit of another key must not undo the pointer, or `--seed`.
        if scene.fountain.position != old.position {
            self.origin = scene.fountain.position;
        }
        if scene.fountain.seed != old.seed {
            self.seed = scene.fountain.seed;
            self.spray.rng = Spray::new(self.seed).rng;
        }
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.size = size;
        Ok(())
    }

    fn reset(&mut self) {
        *self = Self::start(Rc::clone(&self.cast), self.scene, self.seed, self.size);
    }

    fn origin(&self) -> Vec2 {
        self.origin
    }

    fn steer(&mut self, target: Vec2) {
        self.origin = target.clamp(Vec2::ZERO, self.size);
    }

    fn press_space(&mut self) {
        if self.held.take().is_none() {
            self.held =
                self.cast.call(|sharing: &Sharing| ((sharing.snapshot)(&self.pool), self.tick));
        }
    }

    fn step(&mut self) {
        let fountain = self.fountain();
        self.tick += 1;
        self.unshare();
        let particles = Arc::get_mut(&mut self.pool).expect("it has just been unshared");
        self.spray.frame(&self.cast, particles, &fountain, self.scene.limits.dt());
        remember(&mut self.census, (self.pool.len(), self.spray.born), CHART_STEPS + 1);
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        vec![("born", self.spray.born), ("dropped", self.spray.dropped), ("copies", self.copies)]
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (&number, particle) in self.spray.numbers.iter().zip(self.pool.iter()) {
            let Particle { position: at, velocity, age, lifetime, size, color } = *particle;
            let [r, g, b, a] = color;
            let values = [at.x, at.y, velocity.x, velocity.y, age, lifetime, size, r, g, b, a];
            visitor(number, &values.map(f64::from));
        }
    }

    fn script() -> Script {
        let steps = |count| vec![Cue::Step; count];
        let scene = |change| vec![Cue::Scene(change)];
        let cues = [
            steps(28),
            scene("spawn_rate = 72\nlifetime = 0.3"),
            steps(3),
            scene("max_particles = 7"),
            steps(26),
            scene("steps_per_second = 8\nspawn_rate = 0"),
            steps(2),
        ];
        Script { scene: SCRIPT_SCENE, flags: &[], size: vec2(640.0, 280.0), cues: cues.concat() }
    }

    fn draw(&self, view: View) -> Canvas {
        picture::draw(self, view)
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Jet>(answers)
}
