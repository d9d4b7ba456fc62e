//! The weather, beside maps of the two pools that hold it.

mod map;
mod picture;
mod scene;
mod state;
pub(crate) mod storage;
pub(crate) mod stores;

use particle_draw::Canvas;
use particle_model::Vec2;
use particle_sketch::{
    Action, Cast, Config, Context, Extras, InputError, Script, Settings, Sketch, View,
};
use weather_sketch::FIELD;

use scene::{Flags, Scene};
use storage::Storage;
use stores::Kind;

pub use state::State;

/// For `--compare`: a pool that is too small, in a wind that blows some of the drops away.
const SCRIPT_SCENE: &str = "
    offscreen = true
    [rain]
    rate = 1.5
    at = [80, 24]
    at_width = [70, 10]
    velocity = [6, 7]
    life = 9
    life_width = 6
    push = [0.7, 0]
";

/// Short lives make neighbours die in the same tick.
const BRIEF: Action = Action::Scene("rain = { life = 2, life_width = 1, rate = 3 }");

impl Sketch for State {
    const CONFIG: Config = Config {
        size: "1200x600",
        page: Some(picture::PAGE),
        notes_width: Some(0.73),
        script: Script {
            scene: SCRIPT_SCENE,
            flags: &["--budget", "10"],
            size: FIELD,
            actions: &[Action::Steps(50), BRIEF, Action::Steps(20)],
        },
        sliders: weather_sketch::SLIDERS,
        ..Config::new("pools", include_str!("../../scene.toml"), weather_sketch::COLUMNS)
    };
    const EXTRAS: Extras<Self> = Extras {
        check_flags: Flags::conflict,
        seed: |_| weather_sketch::SEED,
        on_scene: Self::take_scene,
        // A pointer that is reading the maps or the figures leaves the weather alone.
        on_steer: |state, _, target| {
            let point = (target - picture::CORNER) / picture::ZOOM;
            if point.clamp(Vec2::ZERO, FIELD) == point {
                state.steered = Some(point);
            }
        },
        origin: |state, context| {
            let usual = state.storages[0].runs[0].emitter.weather.at.middle.as_vec2();
            match state.steered.unwrap_or(usual) {
                point if context.cast.is_scripted() => point,
                point => picture::CORNER + point.clamp(Vec2::ZERO, FIELD) * picture::ZOOM,
            }
        },
        counters: Self::counters,
        rows: Some(Self::rows),
        lines: picture::lines,
        summary: Self::summary,
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        Scene::read(keys, flags)
    }

    fn start(context: &Context<Scene>) -> Self {
        let (storage, store) = (|kind| Storage::new(context, kind), context.scene.store);
        let chosen = storage(store).or_else(|| storage(Kind::Cloud));
        let others = [Kind::Slots, Kind::Swap].into_iter().filter(|&kind| kind != store);
        Self {
            storages: chosen.into_iter().chain(others.filter_map(storage)).collect(),
            steered: None,
        }
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.storages.iter_mut().for_each(|storage| storage.step(context, self.steered));
    }

    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (index, run) in self.storages[0].runs.iter().enumerate() {
            weather_sketch::visit(index, &run.store.particles(), visitor);
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, self, context, view);
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
