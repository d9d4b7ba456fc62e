//! One bob on a spring, whose anchor follows the pointer.

use std::rc::Rc;

use particle_draw::Canvas;
use particle_model::{Body, Clock, ClockLimits, Forces, Vec2, vec2};
use particle_sketch::{
    Cast, INK, InputError, MUTED, NIGHT, SKY, Settings, Sketch, TooSmall, View, clock_limits, set_limits,
};

use crate::sections::SECTION::Hooke;

const GRAVITY: Vec2 = vec2(0.0, 600.0);

/// The keys of `scene.toml`, which describes them.
#[derive(Clone, Copy)]
pub struct Scene {
    limits: ClockLimits,
    rest: f32,
    stiffness: f32,
}

pub struct Bob {
    cast: Rc<Cast>,
    scene: Scene,
    size: Vec2,
    clock: Clock,
    tick: u64,
    anchor: Vec2,
    body: Body,
}

impl Bob {
    fn start(cast: Rc<Cast>, scene: Scene, size: Vec2) -> Self {
        let anchor = size * vec2(0.5, 0.3);
        let body = Body::new(anchor + vec2(scene.rest, 0.0), Vec2::ZERO);
        Self { cast, scene, size, clock: Clock::new(scene.limits), tick: 0, anchor, body }
    }
}

impl Sketch for Bob {
    const NAME: &'static str = "CHAPTER";
    const DEFAULT_SCENE: &'static str = include_str!("../scene.toml");
    const COLUMNS: &'static [&'static str] = &["x", "y"];

    type Scene = Scene;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), _: &Cast) -> Result<Scene, InputError> {
        Ok(Scene {
            limits: clock_limits(keys)?,
            rest: keys.number("rest", 0.0..=1000.0)? as f32,
            stiffness: keys.number("stiffness", 0.0..=100.0)? as f32,
        })
    }

    fn new(cast: Rc<Cast>, scene: Scene, _: u64, size: Vec2) -> Result<Self, TooSmall> {
        Ok(Self::start(cast, scene, size))
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        set_limits(&mut self.clock, scene.limits);
        self.scene = scene;
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.size = size;
        Ok(())
    }

    fn reset(&mut self) {
        *self = Self::start(Rc::clone(&self.cast), self.scene, self.size);
    }

    fn origin(&self) -> Vec2 {
        self.anchor
    }

    fn steer(&mut self, target: Vec2) {
        self.anchor = target;
    }

    fn step(&mut self) {
        self.tick += 1;
        let Scene { limits, rest, stiffness } = self.scene;
        let offset = self.body.position - self.anchor;
        if let Some(force) = self.cast.call(|Hooke(pull)| pull(offset, rest, stiffness)) {
            let forces = Forces { acceleration: GRAVITY + force, drag_rate: 0.2 };
            particle_model::step(&mut self.body, forces, limits.dt());
        }
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        visitor(1, &self.body.position.to_array().map(f64::from));
    }

    fn draw(&self, _: View) -> Canvas {
        let mut canvas = Canvas::new(NIGHT);
        canvas.ring(self.anchor, self.scene.rest, 1.0, MUTED);
        canvas.line(self.anchor, self.body.position, 3.0, INK);
        canvas.disc(self.body.position, 18.0, SKY);
        canvas
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Bob>(answers)
}
