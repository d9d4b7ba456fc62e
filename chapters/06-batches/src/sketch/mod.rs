//! Rain, snow, confetti and fireworks on a square stage, beside what it takes to draw them.

mod crowd;
mod picture;
mod scene;

use std::{rc::Rc, sync::Arc};

use particle_draw::{Batch, Canvas, DrawCall, MAX_QUADS_A_CALL};
use particle_model::{Clock, Vec2, vec2};
use particle_sketch::{
    Cast, Cue, InputError, Page, Script, Settings, Sketch, TooSmall, View, set_limits,
};

use crate::{
    Particle, Quads,
    sections::{batch::Fill, quads::QuadRules},
};
use crowd::Crowd;
use scene::{Flags, Mode, Scene};

/// A comparison shows the stage this many times enlarged, with its tolerance as much finer.
const SCRIPT_SCALE: f32 = 100.0;
/// The top left of what it shows, which takes in the sky where particles are born.
const SCRIPT_CORNER: Vec2 = vec2(-1.2, -1.5);

pub struct Shower {
    cast: Rc<Cast>,
    scene: Scene,
    seed: u64,
    page: Page,
    clock: Clock,
    tick: u64,
    crowd: Crowd,
    /// The picture borrows it for a frame, and has let go before it is refilled.
    batch: Arc<Batch>,
    drawn: Drawn,
}

/// How far the sections that are written have got the drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Drawn {
    AsDots,
    OneByOne,
    InABatch,
}

impl Shower {
    fn restart(&mut self, mode: Mode) {
        self.crowd = Crowd::new(&self.cast, &self.scene, mode, self.seed);
        self.refill();
    }

    fn refill(&mut self) {
        let (cast, batch) = (&self.cast, Arc::make_mut(&mut self.batch));
        let (particles, stretch) = (&self.crowd.particles, self.crowd.mode.stretch());
        let indexed = |rules: &QuadRules| {
            // Tried here, so that a gap in them is not put down to `fill`.
            if let Some(first) = particles.first() {
                (rules.four_vertices)(first, stretch);
                (rules.indices)(0);
            }
            *rules
        };
        let filled = cast.call(indexed).and_then(|rules| {
            let quads = Quads {
                vertices: &|particle| (rules.four_vertices)(particle, stretch),
                indices: &rules.indices,
            };
            cast.call(|Fill(fill)| {
                // However wrong an answer is, the lists must not grow for ever.
                let lengths = [batch.vertices.len(), batch.indices.len(), batch.calls.len()];
                if lengths.iter().any(|&length| length > 12 * particles.len() + 1000) {
                    *batch = Batch::default();
                }
                fill(batch, particles, MAX_QUADS_A_CALL, &quads);
            })
        });
        let mut singly =
            || cast.call(|rules: &QuadRules| one_by_one(batch, particles, rules, stretch));
        self.drawn = match filled {
            Some(()) => Drawn::InABatch,
            None => singly().map_or(Drawn::AsDots, |()| Drawn::OneByOne),
        };
        if self.drawn == Drawn::AsDots {
            *batch = Batch::default();
        }
    }
}

/// A draw call for each particle, of six vertices that are used in their order.
fn one_by_one(batch: &mut Batch, particles: &[Particle], rules: &QuadRules, stretch: f32) {
    let vertices =
        particles.iter().flat_map(|particle| (rules.six_vertices)(particle, stretch)).collect();
    let calls = (0..particles.len())
        .map(|quad| DrawCall { vertices: 6 * quad..6 * quad + 6, indices: 0..6 });
    *batch = Batch { vertices, indices: (0..6).collect(), calls: calls.collect() };
}

impl Sketch for Shower {
    const NAME: &'static str = "batches";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] = &["x", "y", "vx", "vy", "size"];
    const NOTES_WIDTH: Option<f32> = Some(0.375);
    const HAS_BATCHES: bool = true;
    const SPACE: Option<&'static str> = Some("next mode");

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        let (crowd, page) =
            (Crowd::new(&cast, &scene, scene.mode, seed), Page::fit(picture::PAGE, size));
        let (clock, batch) = (Clock::new(scene.limits), Arc::default());
        let mut shower =
            Self { cast, scene, seed, page, clock, tick: 0, crowd, batch, drawn: Drawn::AsDots };
        shower.refill();
        Ok(shower)
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        let old = std::mem::replace(&mut self.scene, scene);
        set_limits(&mut self.clock, scene.limits);
        if (scene.mode, scene.count) != (old.mode, old.count) {
            // An edit of the count must not undo Space.
            self.restart(if scene.mode == old.mode { self.crowd.mode } else { scene.mode });
        }
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.page = Page::fit(picture::PAGE, size);
        Ok(())
    }

    fn reset(&mut self) {
        (self.tick, self.clock) = (0, Clock::new(self.scene.limits));
        self.restart(self.crowd.mode);
    }

    fn origin(&self) -> Vec2 {
        let point = self.crowd.steered.unwrap_or_default();
        match self.cast.is_scripted() {
            true => (point - SCRIPT_CORNER) * SCRIPT_SCALE,
            false => self.page.place(picture::CENTRE + point * picture::UNIT),
        }
    }

    /// Fireworks go off under the pointer, and the sky slides sideways after it.
    fn steer(&mut self, target: Vec2) {
        let point = (self.page.under(target) - picture::CENTRE) / picture::UNIT;
        self.crowd.steered = (point.abs().max_element() <= 1.0).then_some(point);
    }

    fn press_space(&mut self) {
        self.restart(self.crowd.mode.next());
    }

    fn step(&mut self) {
        self.tick += 1;
        self.crowd.step(&self.cast, &self.scene);
        self.refill();
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        let Batch { vertices, indices, calls } = &*self.batch;
        // Vertices that are used in their order need none.
        let indices = if self.drawn == Drawn::InABatch { indices.len() } else { 0 };
        let lengths =
            [("vertices", vertices.len()), ("indices", indices), ("draw_calls", calls.len())];
        [("born", self.crowd.born)]
            .into_iter()
            .chain(lengths.map(|(name, length)| (name, length as u64)))
            .collect()
    }

    /// A particle that is born again keeps its number, which is its place in the list.
    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        let (corner, scale) =
            if self.cast.is_scripted() { (SCRIPT_CORNER, SCRIPT_SCALE) } else { (Vec2::ZERO, 1.0) };
        for (number, Particle { position, velocity, size, .. }) in (1..).zip(&self.crowd.particles)
        {
            let at = position - corner;
            visitor(
                number,
                &[at.x, at.y, velocity.x, velocity.y, *size].map(|value| f64::from(value * scale)),
            );
        }
    }

    /// It has no fireworks, where right answers may turn one number into different angles.
    fn script() -> Script {
        let play = |mode| [vec![Cue::Scene(mode)], vec![Cue::Step; 16]].concat();
        let cues = [vec![Cue::Step; 20], play("mode = 'snow'"), play("mode = 'confetti'")].concat();
        Script {
            scene: "count = 6\nsteps_per_second = 8",
            flags: &[],
            size: vec2(2.4, 2.5) * SCRIPT_SCALE,
            cues,
        }
    }

    fn draw(&self, view: View) -> Canvas {
        self.page.show(picture::draw(self, self.page.under(Vec2::splat(view.notes_end)).y))
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Shower>(answers)
}
