//! Balls that take only a few steps per second. Small dots show where recent frames drew them.
//!
//! The balls have a slow clock of their own, and each step of the shell is one frame for that
//! clock. So a saved picture and a table show the same frames as a window does.

use std::{collections::VecDeque, time::Duration};

use particle_draw::{Canvas, Color};
use particle_model::{Body, Clock, ClockLimits, Vec2, vec2};
use particle_sketch::{Random, SKY, View, set_limits};

use crate::{
    sketch::{
        atlas::Picture,
        demo::{
            Births, Cadence, Demo, EMBER, GOLD, Gauge, Numbers, PANEL, World, forces, limit,
            particle, remove_dead,
        },
        naive::covering,
        painter::{Painter, light},
        scene::Scene,
    },
    types::Particle,
};

const COLORS: [Color; 4] = [GOLD, SKY, EMBER, Color::hex(0x9BE59B)];
const LAUNCHER: Vec2 = vec2(44.0, 424.0);
const GRAVITY: f32 = 400.0;
const LIFE: f32 = 2.6;
const FRAMES_KEPT: usize = 61;

pub struct Juggling {
    random: Random,
    clock: Clock,
    cadence: Cadence,
    births: Births,
    balls: Vec<Particle>,
    /// The point and the kind of each ball in recent frames, oldest first.
    frames: VecDeque<Vec<(Vec2, usize)>>,
}

fn limits(scene: &Scene) -> ClockLimits {
    let step = Duration::from_secs(1) / scene.between.steps_per_second as u32;
    ClockLimits::new(step, Duration::from_secs(1), 60).expect("none of them is zero")
}

impl Juggling {
    pub fn new(scene: &Scene, random: Random) -> Self {
        let (cadence, births, balls, frames) = Default::default();
        Self { random, clock: Clock::new(limits(scene)), cadence, births, balls, frames }
    }

    fn slow_step(&mut self, world: &World<'_>) {
        let (dt, count) = (self.clock.limits.dt(), world.scene.between.count);
        world.methods.advance(&mut self.balls, |_| forces(GRAVITY, 0.05), dt);
        remove_dead(&mut self.balls);
        let old = self.balls.len();
        let target = world.pointer.map_or(400.0, |pointer| pointer.x);
        for _ in 0..self.cadence.births(count as f32 / LIFE, dt) {
            let kind = self.births.count() as usize % COLORS.len();
            let across = (target - LAUNCHER.x) / LIFE * self.random.between(0.8, 1.15);
            let velocity = vec2(across, [-590.0, -490.0, -550.0, -440.0][kind]);
            self.balls.push(self.births.number(particle(
                kind,
                Body::new(LAUNCHER, velocity),
                LIFE,
                13.0,
            )));
        }
        world.methods.place(&mut self.balls[old..]);
        limit(&mut self.balls, 2 * count);
    }

    /// Where the balls are drawn, so much time after the latest frame.
    fn shown(&self, world: &World<'_>, later: Duration) -> Vec<(Vec2, usize)> {
        let mut clock = self.clock;
        clock.carried = (clock.carried + later).min(clock.limits.step() - Duration::from_nanos(1));
        let points = world.methods.shown(&self.balls, world.methods.fraction(&clock));
        points.into_iter().zip(self.balls.iter().map(|ball| ball.kind)).collect()
    }
}

impl Demo for Juggling {
    fn step(&mut self, world: &World<'_>) {
        set_limits(&mut self.clock, limits(world.scene));
        let advance = self.clock.advance(world.clock.limits.step().as_secs_f64());
        (0..advance.map_or(0, |advance| advance.steps)).for_each(|_| self.slow_step(world));
        self.frames.push_back(self.shown(world, Duration::ZERO));
        if self.frames.len() > FRAMES_KEPT {
            self.frames.pop_front();
        }
    }

    fn draw(&self, world: &World<'_>, _: View, canvas: &mut Canvas) {
        let color = |kind: usize| COLORS[kind % COLORS.len()];
        let mut painter = Painter::new(PANEL);
        for (index, frame) in self.frames.iter().enumerate() {
            let newness = (index + 1) as f32 / self.frames.len() as f32;
            for &(point, kind) in frame {
                painter.square(Picture::Dot, point, 3.0, covering(color(kind).with_alpha(newness)));
            }
        }
        // A fast display, and slow motion, have frames between the shell's steps too.
        for (point, kind) in self.shown(world, world.clock.carried) {
            painter.square(Picture::Soft, point, 36.0, light(color(kind).with_alpha(0.4)));
            painter.square(Picture::Dot, point, 14.0, color(kind));
        }
        painter.paint(canvas);
    }

    fn numbers(&self, world: &World<'_>) -> Vec<Numbers> {
        let shown = self.balls.iter().zip(self.shown(world, Duration::ZERO));
        let at =
            |ball: &Particle, position| Particle { body: Body { position, ..ball.body }, ..*ball };
        shown.map(|(ball, (point, _))| Numbers::of_numbered(&at(ball, point))).collect()
    }

    fn gauge(&self, _: &World<'_>) -> Option<Gauge> {
        let pairs = self.frames.iter().zip(self.frames.iter().skip(1));
        let same = pairs.clone().filter(|(earlier, later)| earlier == later).count();
        Some(Gauge::percent("frames with no motion", same, pairs.count()))
    }

    fn head_start(&self) -> f32 {
        3.7
    }
}
