//! Five scenes, one for each section, each with a gauge of the law that it should keep.

mod birds;
mod break_shot;
mod cloth;
mod orbits;
mod scene;
mod smoke;

use std::rc::Rc;

use particle_check::unit;
use particle_draw::{Canvas, Color, text_width};
use particle_model::{Body, Clock, Vec2, vec2};
use particle_sketch::{
    Cast, Cells, Cue, Hash, INK, InputError, MUTED, NIGHT, Page, SKY, Script, Settings, Sketch,
    TooSmall, View, curtains, panel, set_limits,
};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use crate::sections::{attract::Attract, collide::Collide, flock::Flock, flow::Flow, rope::Rope};
use scene::{Flags, Mode, Scene};

const PAGE: Vec2 = vec2(960.0, 600.0);
const BACKDROP: Color = Color::hex(0x131A2A);
const GOLD: Color = Color::hex(0xF7D774);
const EMBER: Color = Color::hex(0xFF8A5B);

/// What a scene is given.
struct Stage {
    cast: Rc<Cast>,
    scene: Scene,
    /// On the page, once it has been there.
    pointer: Option<Vec2>,
    /// Since the scene began.
    seconds: f32,
}

trait Show {
    fn step(&mut self, stage: &Stage);

    fn bodies(&self) -> Vec<Body>;

    /// What its law keeps, and how far that is off, as a share.
    fn gauge(&self, stage: &Stage) -> Option<(&'static str, f32)>;

    fn draw(&self, canvas: &mut Canvas, stage: &Stage, view: View);

    /// Seconds to play before the first frame, so that it has something to show.
    fn head_start(&self) -> f32;
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn between(&mut self, least: f32, most: f32) -> f32 {
        least + unit(&mut self.0) * (most - least)
    }

    fn heading(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }
}

pub struct Gallery {
    stage: Stage,
    mode: Mode,
    show: Box<dyn Show>,
    seed: u64,
    page: Page,
    clock: Clock,
    tick: u64,
}

fn open(mode: Mode, stage: &mut Stage, seed: u64) -> Box<dyn Show> {
    let dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    stage.seconds = 0.0;
    let mut show: Box<dyn Show> = match mode {
        Mode::Attract => Box::new(orbits::Orbits::new(stage, dice)),
        Mode::Flow => Box::new(smoke::Smoke::new(stage, dice)),
        Mode::Rope => Box::new(cloth::Cloth::new(stage)),
        Mode::Flock => Box::new(birds::Birds::new(stage, dice)),
        Mode::Collide => Box::new(break_shot::BreakShot::new(stage, dice)),
    };
    // A very short step must not make the start slow.
    let steps = (show.head_start() / stage.scene.limits.dt()).min(360.0) as u32;
    if !stage.cast.is_scripted() {
        (0..steps).for_each(|_| advance(&mut *show, stage));
    }
    show
}

fn advance(show: &mut dyn Show, stage: &mut Stage) {
    stage.seconds += stage.scene.limits.dt();
    show.step(stage);
}

/// A comparison is built with the sections up to the one that it is about.
fn last_present(cast: &Cast) -> Mode {
    let present = [
        cast.answer::<Attract>().is_some(),
        cast.answer::<Flow>().is_some(),
        cast.answer::<Rope>().is_some(),
        cast.answer::<Flock>().is_some(),
        cast.answer::<Collide>().is_some(),
    ];
    Mode::ALL[present.iter().rposition(|&is_present| is_present).unwrap_or(0)].1
}

impl Gallery {
    fn switch_to(&mut self, mode: Mode) {
        (self.mode, self.show) = (mode, open(mode, &mut self.stage, self.seed));
    }

    fn tabs(&self, canvas: &mut Canvas) {
        let gauge =
            self.show.gauge(&self.stage).map(|(what, off)| format!("{what} {:.2}%", 100.0 * off));
        let (left, right) = (PAGE.x - 420.0, PAGE.x - 12.0);
        panel(canvas, vec2(left, 12.0), vec2(right, if gauge.is_some() { 76.0 } else { 50.0 }));
        let mut x = left + 14.0;
        for (name, mode) in Mode::ALL {
            let width = text_width(name, 17.0);
            canvas.text(vec2(x, 18.0), 17.0, name, if mode == self.mode { INK } else { MUTED });
            if mode == self.mode {
                canvas.line(vec2(x, 42.0), vec2(x + width, 42.0), 2.0, GOLD);
            }
            x += width + 26.0;
        }
        gauge.inspect(|gauge| canvas.text_ending(vec2(right - 14.0, 49.0), 15.0, gauge, GOLD));
    }
}

impl Sketch for Gallery {
    const NAME: &'static str = "forces";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] = &["x", "y", "vx", "vy"];
    const HAS_BATCHES: bool = true;
    const SPACE: Option<&'static str> = Some("next scene");

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(
        keys: &mut Settings<'_>,
        flags: &Flags,
        cast: &Cast,
    ) -> Result<Scene, InputError> {
        let scene = Scene::read(keys, flags)?;
        Ok(if cast.is_scripted() { Scene { mode: last_present(cast), ..scene } } else { scene })
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        let mut stage = Stage { cast, scene, pointer: None, seconds: 0.0 };
        let show = open(scene.mode, &mut stage, seed);
        Ok(Self {
            stage,
            mode: scene.mode,
            show,
            seed,
            page: Page::fit(PAGE, size),
            clock: Clock::new(scene.limits),
            tick: 0,
        })
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        let old = std::mem::replace(&mut self.stage.scene, scene);
        set_limits(&mut self.clock, scene.limits);
        // An edit of another key must not undo Space.
        if scene.mode != old.mode {
            self.switch_to(scene.mode);
        } else if scene.count(self.mode) != old.count(self.mode) {
            self.switch_to(self.mode);
        }
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.page = Page::fit(PAGE, size);
        Ok(())
    }

    fn reset(&mut self) {
        (self.tick, self.clock, self.stage.pointer) =
            (0, Clock::new(self.stage.scene.limits), None);
        self.switch_to(self.mode);
    }

    fn origin(&self) -> Vec2 {
        self.page.place(self.stage.pointer.unwrap_or(PAGE / 2.0))
    }

    fn steer(&mut self, target: Vec2) {
        self.stage.pointer = Some(self.page.under(target).clamp(Vec2::ZERO, PAGE));
    }

    fn heading(&self) -> Option<&'static str> {
        Some(self.mode.name())
    }

    fn press_space(&mut self) {
        self.stage.pointer = None;
        self.switch_to(self.mode.next());
    }

    fn step(&mut self) {
        self.tick += 1;
        advance(&mut *self.show, &mut self.stage);
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// A particle's number is its place in its scene's list.
    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (number, Body { position, velocity, .. }) in (1..).zip(self.show.bodies()) {
            visitor(number, &[position.x, position.y, velocity.x, velocity.y].map(f64::from));
        }
    }

    fn rows(&self) -> Vec<Cells> {
        let off = self
            .show
            .gauge(&self.stage)
            .map_or(String::new(), |(_, off)| format!("{:.3}", 100.0 * off));
        vec![vec![
            ("live", self.live().to_string()),
            ("mode", self.mode.name().to_owned()),
            ("percent_off", off),
            ("numbers", Hash::of(self).to_string()),
        ]]
    }

    fn draw(&self, view: View) -> Canvas {
        let mut canvas = Canvas::new(BACKDROP);
        canvas.rectangle(Vec2::ZERO, PAGE, NIGHT);
        self.show.draw(&mut canvas, &self.stage, view);
        curtains(&mut canvas, Vec2::ZERO, PAGE, BACKDROP);
        self.tabs(&mut canvas);
        self.page.show(canvas)
    }

    fn script() -> Script {
        let scene = "steps_per_second = 10\nattract.count = 3\nflow.count = 6\nrope.count = 3\nrope.passes = 3\n\
                     flock.count = 8\nflock.sight = 200\ncollide.count = 6\ncollide.mass = 4\ncollide.restitution = 0.8";
        Script { scene, flags: &[], size: PAGE, cues: vec![Cue::Step; 20] }
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Gallery>(answers)
}
