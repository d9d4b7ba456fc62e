//! The weathers side by side, each on a field of its own.

mod picture;
mod sky;

use particle_draw::Canvas;
use particle_model::{
    Vec2,
    weather::{NIGHT, Stream, Weather},
};
use particle_sketch::{
    Action, Cast, Config, Context, Extras, InputError, Script, Settings, Sketch, View,
};
use weather_sketch::{Choice, FIELD, Flags, Scene};

use crate::sections::snow::Snow;
use sky::{Sky, snow};

/// For `--compare`: few drops, in view, some of them as light and brief as any may be.
const SCRIPT_SCENE: &str = "
    [rain]
    rate = 0.5
    at = [50, 30]
    at_width = [30, 0]
    mass = 0.6
    mass_width = 0.6
    velocity = [5, -2]
    life = 14
    life_width = 14
    push = [0.4, 0]
    gravity = [0, 0.8]
";

pub struct State {
    skies: Vec<Sky>,
    /// For the weathers that have no stream of their own.
    shared: Stream,
}

impl Sketch for State {
    const CONFIG: Config = Config {
        size: "1120x600",
        page: Some(picture::PAGE),
        notes_width: Some(0.29),
        script: Script {
            scene: SCRIPT_SCENE,
            flags: &["--weather", "rain"],
            size: FIELD,
            actions: &[Action::Steps(60)],
        },
        sliders: weather_sketch::SLIDERS,
        ..Config::new("weather", include_str!("../../scene.toml"), weather_sketch::COLUMNS)
    };
    const EXTRAS: Extras<Self> = Extras {
        seed: |_| weather_sketch::SEED,
        on_scene: Self::take_scene,
        on_steer: Self::steer,
        origin: Self::origin,
        counters: |state, context| {
            let pixels = state.skies[0].field(context).pixels;
            vec![("pixels painted", pixels.iter().filter(|&&pixel| pixel != NIGHT).count() as u64)]
        },
        rows: Some(|state, context| state.skies.iter().map(|sky| sky.row(context)).collect()),
        lines: |state, context| picture::lines(&state.skies, context),
        summary: |_, context| Some(format!("the snow is refused: {}", snow(&context.cast).err()?)),
        ..Extras::NONE
    };

    type Scene = Scene;
    type Flags = Flags;

    fn read_scene(
        keys: &mut Settings<'_>,
        flags: &Flags,
        cast: &Cast,
    ) -> Result<Scene, InputError> {
        let snow = snow(cast).unwrap_or(Weather { rate: 0.0, ..Snow::STARTER });
        let presets =
            Weather::ALL.map(|(name, preset)| (name, if name == "snow" { snow } else { preset }));
        Scene::read(keys, flags, Choice::All, presets)
    }

    fn start(context: &Context<Scene>) -> Self {
        let skies = context.scene.weathers.iter().map(|&named| Sky::new(context, named)).collect();
        Self { skies, shared: Stream::xoshiro(context.seed, 0) }
    }

    fn step(&mut self, context: &Context<Scene>) {
        self.skies.iter_mut().for_each(|sky| sky.step(context, &mut self.shared));
    }

    fn visit(&self, _: &Context<Scene>, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (index, sky) in self.skies.iter().enumerate() {
            weather_sketch::visit(index, &sky.particles, visitor);
        }
    }

    fn draw(&self, context: &Context<Scene>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, &self.skies, context, view);
    }
}

impl State {
    fn take_scene(&mut self, context: &mut Context<Scene>, _: &Scene) {
        for (sky, &(_, weather)) in self.skies.iter_mut().zip(&context.scene.weathers) {
            // An edit of another key must not undo the pointer.
            sky.steered.take_if(|_| weather.at != sky.emitter.weather.at);
            sky.emitter.weather = weather;
        }
    }

    fn origin(&self, context: &Context<Scene>) -> Vec2 {
        let (corner, zoom) = picture::place(0, self.skies.len());
        context.pointer.unwrap_or(match context.cast.is_scripted() {
            true => self.skies[0].emitter.weather.at.middle.as_vec2(),
            false => corner + FIELD * zoom / 2.0,
        })
    }

    /// Moves the birthplace of the weather whose field is under the pointer.
    fn steer(&mut self, context: &mut Context<Scene>, target: Vec2) {
        for (index, sky) in self.skies.iter_mut().enumerate() {
            let (corner, zoom) = picture::place(index, context.scene.weathers.len());
            let point = (target - corner) / zoom;
            if point.clamp(Vec2::ZERO, FIELD) == point {
                sky.steered = Some(point);
            }
        }
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<State>(answers)
}
