//! Five scenes, one for each section, each with a gauge of the law that it should keep.

mod birds;
mod break_shot;
mod cloth;
mod demo;
mod orbits;
mod scene;
mod smoke;

use particle_draw::{Canvas, Color, text_width};
use particle_model::{Body, Vec2, vec2};
use particle_sketch::{
    Action, Cast, Config, Context, Extras, INK, InputError, MUTED, Modes, NIGHT, Page, Random,
    Script, Settings, Sketch, View, cover_outside, panel, usual_row,
};

use crate::sections::{attract::Attract, collide::Collide, flock::Flock, flow::Flow, rope::Rope};
use demo::{Demo, GOLD, PAGE};
use scene::{Flags, Mode, Scene};

const BACKDROP: Color = Color::hex(0x131A2A);
const SCRIPT: Script = Script {
    scene: "steps_per_second = 10\nattract.count = 3\nflow.count = 6\nrope.count = 3\n\
            rope.passes = 3\nflock.count = 8\nflock.sight = 200\ncollide.count = 6\n\
            collide.mass = 4\ncollide.restitution = 0.8",
    flags: &[],
    size: PAGE,
    actions: &[Action::Steps(20)],
};

pub struct State {
    mode: Mode,
    demo: Box<dyn Demo>,
}

impl Sketch for State {
    const CONFIG: Config = Config {
        page: Some(Page { size: PAGE, smallest_text: 15.0, stage: (Vec2::ZERO, PAGE), lines: 2 }),
        script: SCRIPT,
        sliders: scene::SLIDERS,
        ..Config::new("forces", include_str!("../../scene.toml"), &["x", "y", "vx", "vy"])
    };
    const EXTRAS: Extras<Self> = Extras {
        on_scene: |state, context, old| {
            // An edit of another key must not undo Space.
            if context.scene.mode != old.mode {
                *state = Self::start(context);
            } else if context.scene.count(state.mode) != old.count(state.mode) {
                *state = Self::new(context, state.mode);
            }
        },
        on_reset: |state, context| *state = Self::new(context, state.mode),
        modes: Some(Modes {
            noun: "mode",
            offered: |_| Mode::names(),
            current: |state| state.mode.name(),
            choose: |state, context, name| {
                context.pointer = None;
                *state = Self::new(context, Mode::named(name));
            },
        }),
        lines: |state, context| {
            let gauge = state.gauge(context).map(|gauge| (gauge, GOLD));
            [(state.mode.name().to_owned(), INK)].into_iter().chain(gauge).collect()
        },
        rows: Some(|state, context| {
            let off = state.demo.gauge(context).map(|(_, off)| format!("{:.3}", 100.0 * off));
            let middle = [("mode", state.mode.name()), ("percent_off", &off.unwrap_or_default())];
            vec![usual_row(state, context, middle)]
        }),
        heading: |state| Some(state.mode.name()),
        ..Extras::NONE
    };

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

    fn start(context: &Context<Scene>) -> Self {
        Self::new(context, context.scene.mode)
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.demo.step(context);
    }

    /// A particle's number is its place in its scene's list.
    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (number, Body { position, velocity, .. }) in (1..).zip(self.demo.bodies()) {
            visitor(number, &[position.x, position.y, velocity.x, velocity.y].map(f64::from));
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        canvas.background = BACKDROP;
        canvas.rectangle(Vec2::ZERO, PAGE, NIGHT);
        self.demo.draw(canvas, context, view);
        cover_outside(canvas, Vec2::ZERO, PAGE, BACKDROP);
        if !view.is_compact {
            self.tabs(canvas, context);
        }
    }
}

impl State {
    fn new(context: &Context<Scene>, mode: Mode) -> Self {
        let random = Random::new(context.seed);
        let mut demo: Box<dyn Demo> = match mode {
            Mode::Attract => Box::new(orbits::Orbits::new(context, random)),
            Mode::Flow => Box::new(smoke::Smoke::new(context, random)),
            Mode::Rope => Box::new(cloth::Cloth::new(context)),
            Mode::Flock => Box::new(birds::Birds::new(context, random)),
            Mode::Collide => Box::new(break_shot::BreakShot::new(context, random)),
        };
        // A very short step must not make the start slow.
        let steps = (demo.head_start() / context.dt()).min(360.0) as u32;
        if !context.cast.is_scripted() {
            (0..steps).for_each(|_| demo.step(context));
        }
        Self { mode, demo }
    }

    fn gauge(&self, context: &Context<Scene>) -> Option<String> {
        self.demo.gauge(context).map(|(what, off)| format!("{what} {:.2}%", 100.0 * off))
    }

    fn tabs(&self, canvas: &mut Canvas, context: &Context<Scene>) {
        let gauge = self.gauge(context);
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

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
