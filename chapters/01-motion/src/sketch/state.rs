//! The balls, moved by the sections that are written. It does without the others.

use std::{collections::VecDeque, time::Duration};

use particle_model::{Body, Forces, Vec2, Walls, remember, vec2};
use particle_sketch::{Context, Random};

use super::scene::Scene;
use crate::sections::{drift::Drift, edges::Edges, finite::Finite, step::Step};

/// Where the thrower starts, as a share of the viewport.
const HOME: Vec2 = vec2(0.3, 0.78);
/// Radians from straight up.
const AIM: std::ops::Range<f32> = -0.55..0.85;
const MARKS_A_SECOND: f32 = 15.0;
pub const MARKS_A_BALL: usize = 24;
const NAN_AT_AGE: f32 = 0.5;

pub struct Ball {
    pub number: u64,
    pub body: Body,
    /// As it was before the last step.
    pub before: Body,
    /// Where it has been, at equal intervals of time.
    pub marks: VecDeque<Vec2>,
    pub met_nan_at: Option<Vec2>,
}

pub struct State {
    pub origin: Vec2,
    pub balls: VecDeque<Ball>,
    pub born: u64,
    /// The length of the last step. A slider may have changed the next one's.
    pub last_dt: f32,
    random: Random,
    since_throw: Duration,
}

impl State {
    pub fn new(context: &Context<Scene>) -> Self {
        let origin = legal(context, context.size * HOME);
        let random = Random::new(context.seed);
        let (balls, last_dt, since_throw) = (VecDeque::new(), context.dt(), Duration::ZERO);
        let mut state = Self { origin, balls, born: 0, last_dt, random, since_throw };
        state.throw(context);
        let head_start = (context.scene.head_start / context.dt()).round() as u64;
        (1..=head_start).for_each(|tick| state.advance(context, tick));
        state
    }

    pub fn advance(&mut self, context: &Context<Scene>, tick: u64) {
        let steps_a_mark = (1.0 / MARKS_A_SECOND / context.dt()).round().max(1.0) as u64;
        let walls = walls(context);
        self.last_dt = context.dt();
        for ball in &mut self.balls {
            if tick.is_multiple_of(steps_a_mark) {
                remember(&mut ball.marks, ball.body.position, MARKS_A_BALL);
            }
            step_ball(context, ball, walls);
        }
        self.since_throw += context.step_length();
        if self.since_throw >= context.scene.throw_interval {
            self.since_throw = Duration::ZERO;
            self.throw(context);
        }
    }

    fn throw(&mut self, context: &Context<Scene>) {
        // Golden-ratio turns keep neighbouring throws apart, on any seed.
        self.born += 1;
        let turn =
            ((self.born as f64 * 0.618_034).fract() as f32 + 0.15 * self.random.unit()).fract();
        let heading =
            Vec2::NEG_Y.rotate(Vec2::from_angle(AIM.start + turn * (AIM.end - AIM.start)));
        let speed = context.scene.throw_speed * (0.9 + 0.2 * self.random.unit());
        let muzzle = legal(context, self.origin + heading * 4.0 * context.scene.radius);
        let body = Body::new(muzzle, heading * speed);
        let ball = Ball {
            number: self.born,
            body,
            before: body,
            marks: VecDeque::new(),
            met_nan_at: None,
        };
        remember(&mut self.balls, ball, context.scene.balls);
    }
}

pub fn legal(context: &Context<Scene>, point: Vec2) -> Vec2 {
    point.max(Vec2::splat(context.scene.radius)).min(context.size - context.scene.radius)
}

/// The student's walls, once they are written.
pub fn walls(context: &Context<Scene>) -> Option<Walls> {
    context.cast.call(|edges: &Edges| (edges.walls)(context.size, context.scene.radius)).flatten()
}

pub fn drift(context: &Context<Scene>, body: Body, seconds: f32) -> Option<Vec2> {
    context.cast.call(|Drift(drift)| drift(body.position, body.velocity, seconds))
}

/// Moves a body with the best that has been written so far.
fn move_body(context: &Context<Scene>, body: &mut Body, forces: Forces) {
    let (dt, before) = (context.dt(), *body);
    if context.cast.call(|Step(step)| step(body, forces, dt)).is_none() {
        // It may have moved the body before it reached a `todo!` or panicked.
        *body = Body { position: drift(context, before, dt).unwrap_or(before.position), ..before };
    }
}

fn step_ball(context: &Context<Scene>, ball: &mut Ball, walls: Option<Walls>) {
    let Scene { forces, nan_every, restitution, .. } = context.scene;
    ball.before = ball.body;
    let meets_nan = ball.met_nan_at.is_none()
        && ball.number.is_multiple_of(nan_every)
        && ball.body.age >= NAN_AT_AGE;
    let risky = Forces { drag_rate: if meets_nan { f32::NAN } else { forces.drag_rate }, ..forces };
    // No NaN strikes until there is a guard for it to test.
    let update = |body: &mut Body| move_body(context, body, risky);
    match context.cast.call(|Finite(try_update)| try_update(&mut ball.body, &update)) {
        None => {
            ball.body = ball.before;
            move_body(context, &mut ball.body, forces);
        }
        Some(_) if meets_nan => ball.met_nan_at = Some(ball.before.position),
        Some(_) => {}
    }
    if let Some(walls) = walls {
        context.cast.call(|edges: &Edges| (edges.bounce)(&mut ball.body, walls, restitution));
    }
}
