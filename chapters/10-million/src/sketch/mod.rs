//! A firework of a million sparks, beside what it takes to step and draw them.

mod magnifier;
pub(crate) mod nozzles;
pub(crate) mod picture;
pub(crate) mod scene;
mod state;
pub(crate) mod store;

use particle_draw::Canvas;
use particle_model::Vec2;
use particle_sketch::{
    Action, Cast, Config, Context, Extras, InputError, Modes, Page, Script, Settings, Sketch, View,
};

use nozzles::Nozzles;
use picture::PAGE;
use scene::{DEFAULT_SCENE, Flags, Method, Scene};
use store::Usable;

pub use state::State;

/// Eleven are one group of lanes and a tail.
const SCRIPT: Script = Script {
    scene: "count = 11\nsteps_per_second = 4\ngravity = [-30, 40]",
    flags: &[],
    size: PAGE,
    actions: &[Action::Steps(30)],
};

impl Sketch for State {
    const CONFIG: Config = Config {
        page: Some(Page { size: PAGE, smallest_text: 15.0, stage: (Vec2::ZERO, PAGE), lines: 2 }),
        notes_width: Some(0.375),
        script: SCRIPT,
        sliders: scene::SLIDERS,
        ..Config::new("million", DEFAULT_SCENE, &["x", "y", "vx", "vy", "age", "lifetime"])
    };
    const EXTRAS: Extras<Self> = Extras {
        on_scene: Self::take_scene,
        on_reset: |state, context| state.restart(context),
        on_steer: |state, context, _| state.nozzles.hub = context.origin(),
        origin: |state, _| state.nozzles.hub,
        modes: Some(Modes {
            noun: "method",
            offered: |state| {
                let is_usable = |name: &&str| state.usable.has(Method::named(name));
                Method::names().into_iter().filter(is_usable).collect()
            },
            current: |state| state.method.name(),
            choose: |state, _, name| state.switch_to(Method::named(name)),
        }),
        lines: |state, _| picture::lines(state),
        counters: |state, _| vec![("born", state.nozzles.born)],
        live: Some(|state| state.store.len() as u64),
        notes: |state| {
            let note = |trouble| format!("The particles have stopped: {trouble}. Press R to reset");
            state.trouble.iter().map(note).collect()
        },
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn start(context: &Context<Scene>) -> Self {
        let (usable, nozzles) = (Usable::of(&context.cast), Nozzles::new(context.seed));
        let method = usable.at_most(context.scene.method);
        let (store, instances, step_ms, trouble) = Default::default();
        let mut state = Self { usable, method, nozzles, store, instances, step_ms, trouble };
        state.restart(context);
        state
    }

    fn step(&mut self, context: &Context<Scene>) {
        let ms = self.timed_step(context);
        if context.is_real_time {
            self.step_ms = Some(self.step_ms.map_or(ms, |old| old + (ms - old) / 20.0));
        }
    }

    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        let mut rows: Vec<_> = self.store.rows().collect();
        rows.sort_unstable_by_key(|(serial, _)| *serial);
        rows.into_iter()
            .for_each(|(serial, fields)| visitor(serial.into(), &fields.map(f64::from)));
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        let bottom = picture::draw(canvas, self, context, view);
        magnifier::draw(canvas, self, context, view, bottom);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    store::join_the_pool();
    particle_sketch::run::<State>(answers)
}
