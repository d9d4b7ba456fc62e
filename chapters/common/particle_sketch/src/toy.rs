//! The smallest sketch, for the shell's own tests: one disc that moves right for three steps.

use std::rc::Rc;

use particle_draw::{Canvas, Color};
use particle_model::{Clock, ClockLimits, Vec2, vec2};

use crate::{Cast, InputError, Player, Settings, Sketch, TooSmall, View, clock_limits};

pub struct Toy {
    pub speed: f64,
    clock: Clock,
    tick: u64,
}

pub fn player(flags: &[&str]) -> Player<Toy> {
    crate::testing::start(Vec::new(), flags).unwrap().0
}

impl Sketch for Toy {
    const NAME: &'static str = "toy";
    const DEFAULT_SCENE: &'static str = "speed = 10\nsteps_per_second = 100";
    const COLUMNS: &'static [&'static str] = &["x", "y"];
    type Scene = (f64, ClockLimits);
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), _: &Cast) -> Result<Self::Scene, InputError> {
        Ok((keys.number("speed", 0.0..=99.0)?, clock_limits(keys)?))
    }
    fn new(_: Rc<Cast>, scene: Self::Scene, _: u64, size: Vec2) -> Result<Self, TooSmall> {
        let mut toy = Self { speed: scene.0, clock: Clock::new(scene.1), tick: 0 };
        toy.resize(size).map(|()| toy)
    }
    fn set_scene(&mut self, scene: Self::Scene) -> Result<(), TooSmall> {
        self.speed = scene.0;
        Ok(())
    }
    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        if size.min_element() < 8.0 { Err(TooSmall) } else { Ok(()) }
    }
    fn reset(&mut self) {
        self.tick = 0;
    }
    fn origin(&self) -> Vec2 {
        Vec2::ZERO
    }
    fn steer(&mut self, _: Vec2) {}
    fn step(&mut self) {
        self.tick += 1;
    }
    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }
    fn tick(&self) -> u64 {
        self.tick
    }
    fn counters(&self) -> Vec<(&'static str, u64)> {
        vec![("born", 1)]
    }
    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        if self.tick <= 3 {
            visitor(1, &[self.speed * self.tick as f64, 10.0]);
        }
    }
    fn draw(&self, _: View) -> Canvas {
        let mut canvas = Canvas::new(Color::hex(0x102030));
        self.visit(&mut |_, at| canvas.disc(vec2(at[0] as f32, at[1] as f32), 4.0, Color::WHITE));
        canvas
    }
}
