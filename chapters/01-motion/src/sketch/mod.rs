//! Thrown balls. Each section that is written adds to what they do.

mod picture;
mod scene;
mod script;

use std::{collections::VecDeque, rc::Rc, time::Duration};

use particle_draw::Canvas;
use particle_model::{Body, Clock, Forces, Vec2, Walls, remember, vec2};
use particle_sketch::{
    Cast, InputError, Script, Settings, Sketch, TooSmall, View, set_limits, unit,
};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use crate::sections::{drift::Drift, edges::Edges, finite::Finite, step::Step};
use scene::Scene;

/// Where the thrower starts, as a share of the viewport.
const HOME: Vec2 = vec2(0.3, 0.78);
/// Radians from straight up.
const AIM: std::ops::Range<f32> = -0.55..0.85;
const MARKS_A_SECOND: f32 = 15.0;
const MARKS_A_BALL: usize = 24;
const NAN_AT_AGE: f32 = 0.5;

struct Ball {
    number: u64,
    body: Body,
    /// As it was before the last step.
    before: Body,
    /// Where it has been, at equal intervals of time.
    marks: VecDeque<Vec2>,
    met_nan_at: Option<Vec2>,
}

pub struct Throws {
    cast: Rc<Cast>,
    scene: Scene,
    seed: u64,
    size: Vec2,
    clock: Clock,
    rng: Xoshiro256PlusPlus,
    origin: Vec2,
    balls: VecDeque<Ball>,
    born: u64,
    since_throw: Duration,
    tick: u64,
}

impl Throws {
    fn start(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Self {
        let mut throws = Self {
            cast,
            scene,
            seed,
            size,
            clock: Clock::new(scene.limits),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            origin: Vec2::ZERO,
            balls: VecDeque::new(),
            born: 0,
            since_throw: Duration::ZERO,
            tick: 0,
        };
        throws.steer(size * HOME);
        throws.throw();
        (0..(scene.head_start / scene.limits.dt()).round() as u32).for_each(|_| throws.step());
        Self { tick: 0, ..throws }
    }

    fn throw(&mut self) {
        // Golden-ratio turns keep neighbouring throws apart, on any seed.
        self.born += 1;
        let turn =
            ((self.born as f64 * 0.618_034).fract() as f32 + 0.15 * unit(&mut self.rng)).fract();
        let heading =
            Vec2::NEG_Y.rotate(Vec2::from_angle(AIM.start + turn * (AIM.end - AIM.start)));
        let speed = self.scene.throw_speed * (0.9 + 0.2 * unit(&mut self.rng));
        let muzzle = self.legal(self.origin + heading * 4.0 * self.scene.radius);
        let body = Body::new(muzzle, heading * speed);
        let ball = Ball {
            number: self.born,
            body,
            before: body,
            marks: VecDeque::new(),
            met_nan_at: None,
        };
        remember(&mut self.balls, ball, self.scene.balls);
    }

    fn legal(&self, point: Vec2) -> Vec2 {
        point.max(Vec2::splat(self.scene.radius)).min(self.size - self.scene.radius)
    }

    /// The student's walls, once they are written.
    fn walls(&self) -> Option<Walls> {
        self.cast.call(|edges: &Edges| (edges.walls)(self.size, self.scene.radius)).flatten()
    }

    fn drift(&self, body: Body, seconds: f32) -> Option<Vec2> {
        self.cast.call(|Drift(drift)| drift(body.position, body.velocity, seconds))
    }

    /// Moves a body with the best that has been written so far.
    fn advance(&self, body: &mut Body, forces: Forces) {
        let dt = self.scene.limits.dt();
        if self.cast.call(|Step(step)| step(body, forces, dt)).is_none() {
            body.position = self.drift(*body, dt).unwrap_or(body.position);
        }
    }

    fn step_ball(&self, ball: &mut Ball, walls: Option<Walls>) {
        let Scene { forces, nan_every, restitution, .. } = self.scene;
        ball.before = ball.body;
        let meets_nan = ball.met_nan_at.is_none()
            && ball.number.is_multiple_of(nan_every)
            && ball.body.age >= NAN_AT_AGE;
        let risky =
            Forces { drag_rate: if meets_nan { f32::NAN } else { forces.drag_rate }, ..forces };
        // No NaN strikes until there is a guard for it to test.
        let update = |body: &mut Body| self.advance(body, risky);
        match self.cast.call(|Finite(try_update)| try_update(&mut ball.body, &update)) {
            None => self.advance(&mut ball.body, forces),
            Some(_) if meets_nan => ball.met_nan_at = Some(ball.before.position),
            Some(_) => {}
        }
        if let Some(walls) = walls {
            self.cast.call(|edges: &Edges| (edges.bounce)(&mut ball.body, walls, restitution));
        }
    }
}

impl Sketch for Throws {
    const NAME: &'static str = "motion";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] = &["x", "y", "vx", "vy", "age"];
    const HAS_TRAILS: bool = true;

    type Scene = Scene;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys)
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        Walls::inside(size, scene.radius).ok_or(TooSmall)?;
        Ok(Self::start(cast, scene, seed, size))
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        Walls::inside(self.size, scene.radius).ok_or(TooSmall)?;
        set_limits(&mut self.clock, scene.limits);
        self.scene = scene;
        self.steer(self.origin);
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        Walls::inside(size, self.scene.radius).ok_or(TooSmall)?;
        self.size = size;
        self.steer(self.origin);
        Ok(())
    }

    fn reset(&mut self) {
        *self = Self::start(Rc::clone(&self.cast), self.scene, self.seed, self.size);
    }

    fn origin(&self) -> Vec2 {
        self.origin
    }

    fn steer(&mut self, target: Vec2) {
        self.origin = self.legal(target);
    }

    fn step(&mut self) {
        self.tick += 1;
        let steps_a_mark = (1.0 / MARKS_A_SECOND / self.scene.limits.dt()).round().max(1.0) as u64;
        let (mut balls, walls) = (std::mem::take(&mut self.balls), self.walls());
        for ball in &mut balls {
            if self.tick.is_multiple_of(steps_a_mark) {
                remember(&mut ball.marks, ball.body.position, MARKS_A_BALL);
            }
            self.step_ball(ball, walls);
        }
        self.balls = balls;
        self.since_throw += self.scene.limits.step();
        if self.since_throw >= self.scene.throw_interval {
            self.since_throw = Duration::ZERO;
            self.throw();
        }
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        vec![("born", self.born)]
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        for Ball { number, body: Body { position, velocity, age }, .. } in &self.balls {
            visitor(
                *number,
                &[position.x, position.y, velocity.x, velocity.y, *age].map(f64::from),
            );
        }
    }

    fn script() -> Script {
        script::script()
    }

    fn draw(&self, view: View) -> Canvas {
        picture::draw(self, view)
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Throws>(answers)
}
