//! A rocket that uses every section, and a mode for each section, beside its naive version.

mod atlas;
mod demo;
mod demos;
mod methods;
mod naive;
mod painter;
mod picture;
mod scene;
mod script;
mod state;
mod style;
mod terrain;

use particle_draw::Canvas;
use particle_model::Vec2;
use particle_sketch::{
    Cast, Config, Context, Extras, InputError, Modes, Page, Settings, Sketch, View, usual_row,
};

use demo::{Numbers, PAGE, PANEL};
use scene::{Flags, Mode, Scene};
use state::Side;
pub use state::State;

impl Sketch for State {
    const CONFIG: Config = Config {
        page: Some(Page {
            size: PAGE,
            smallest_text: picture::SMALLEST_TEXT,
            stage: (Vec2::ZERO, PAGE),
            lines: 5,
        }),
        script: script::SCRIPT,
        sliders: scene::SLIDERS,
        notes_below: true,
        ..Config::new("effects", include_str!("../../scene.toml"), Numbers::COLUMNS)
    };
    const EXTRAS: Extras<Self> = Extras {
        on_scene: |state, context, old| {
            // An edit of another key must not undo Space.
            if context.scene.mode != old.mode {
                *state = Self::start(context);
            }
        },
        on_reset: |state, context| *state = Self::new(context, state.mode),
        origin: |state, context| match context.cast.is_scripted() {
            true => PANEL / 2.0,
            false => state.origin(context),
        },
        click: Some(("explode, burst or teleport", |state, context, point| {
            state.click(context, point)
        })),
        modes: Some(Modes {
            noun: "mode",
            offered: |_| Mode::names(),
            current: |state| state.mode.name(),
            choose: |state, context, name| {
                context.pointer = None;
                *state = Self::new(context, Mode::named(name));
            },
        }),
        counters: |state, context| {
            let gauge = state.gauge(&state.yours, context).filter(|_| state.mode == Mode::Chains);
            gauge.map(|dropped| ("dropped", dropped.value as u64)).into_iter().collect()
        },
        rows: Some(|state, context| {
            let gauge = |side: Option<&Side>| {
                let gauge = side.and_then(|side| state.gauge(side, context));
                gauge.map(|gauge| format!("{:.1}", gauge.value)).unwrap_or_default()
            };
            let (naive, yours) = (gauge(state.naive.as_ref()), gauge(Some(&state.yours)));
            let middle = [("mode", state.mode.name()), ("naive", &naive), ("yours", &yours)];
            vec![usual_row(state, context, middle)]
        }),
        heading: |state| Some(state.mode.name()),
        lines: picture::lines,
        notes: |state| state.yours.demo.note().into_iter().collect(),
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
        Ok(if cast.is_scripted() {
            Scene { mode: script::last_present(cast), ..scene }
        } else {
            scene
        })
    }

    fn start(context: &Context<Scene>) -> Self {
        Self::new(context, context.scene.mode)
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.step_sides(context);
    }

    /// Only the student's side, in its own coordinates.
    fn visit(&self, context: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (place, one) in (1..).zip(self.yours.demo.numbers(&self.world(&self.yours, context))) {
            visitor(one.birth.unwrap_or(place), &one.to_array());
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(self, context, view, canvas);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
