//! The weathers side by side, each on a field of its own.

mod climate;
mod picture;

use std::rc::Rc;

use particle_draw::Canvas;
use particle_model::{
    Clock, Vec2,
    weather::{Stream, Weather},
};
use particle_sketch::{
    Cast, Cells, Cue, InputError, Page, Script, Settings, Sketch, TooSmall, View, set_limits,
};
use weather_sketch::{Choice, FIELD, Flags, Scene};

use crate::sections::snow::Snow;
use climate::Climate;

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

pub struct Skies {
    cast: Rc<Cast>,
    scene: Scene,
    seed: u64,
    page: Page,
    clock: Clock,
    tick: u64,
    climates: Vec<Climate>,
    /// For the weathers that have no stream of their own.
    shared: Stream,
    pointer: Option<Vec2>,
}

impl Skies {
    fn start(cast: Rc<Cast>, scene: Scene, seed: u64, page: Page) -> Self {
        let climates =
            scene.weathers.iter().map(|&named| Climate::new(&cast, &scene, seed, named)).collect();
        let (clock, shared) = (Clock::new(scene.limits), Stream::xoshiro(seed, 0));
        Self { cast, scene, seed, page, clock, tick: 0, climates, shared, pointer: None }
    }
}

/// The student's snow, or why it cannot be run.
fn snow(cast: &Cast) -> Result<Weather, &'static str> {
    let weather = cast.call(|Snow(snow)| snow()).unwrap_or(Snow::STARTER);
    Snow::danger(&weather).map_or(Ok(weather), Err)
}

impl Sketch for Skies {
    const NAME: &'static str = "weather";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] = weather_sketch::COLUMNS;
    const SIZE: &'static str = "1120x600";
    const NOTES_WIDTH: Option<f32> = Some(0.29);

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

    fn seed(_: &Scene) -> u64 {
        weather_sketch::SEED
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        Ok(Self::start(cast, scene, seed, Page::fit(picture::PAGE, size)))
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        for (climate, &(_, weather)) in self.climates.iter_mut().zip(&scene.weathers) {
            // An edit of another key must not undo the pointer.
            climate.steered.take_if(|_| weather.at != climate.emitter.weather.at);
            climate.emitter.weather = weather;
        }
        set_limits(&mut self.clock, scene.limits);
        self.scene = scene;
        Ok(())
    }

    fn resize(&mut self, size: Vec2) -> Result<(), TooSmall> {
        self.page = Page::fit(picture::PAGE, size);
        Ok(())
    }

    fn reset(&mut self) {
        *self = Self::start(Rc::clone(&self.cast), self.scene.clone(), self.seed, self.page);
    }

    fn origin(&self) -> Vec2 {
        let (corner, zoom) = picture::place(0, self.climates.len());
        let usual = if self.cast.is_scripted() {
            self.climates[0].emitter.weather.at.middle.as_vec2()
        } else {
            self.page.place(corner + FIELD * zoom / 2.0)
        };
        self.pointer.unwrap_or(usual)
    }

    /// Moves the birthplace of the weather whose field is under the pointer.
    fn steer(&mut self, target: Vec2) {
        let (target, count) =
            (self.page.under(target).clamp(Vec2::ZERO, picture::PAGE), self.climates.len());
        self.pointer = Some(self.page.place(target));
        for (index, climate) in self.climates.iter_mut().enumerate() {
            let (corner, zoom) = picture::place(index, count);
            let point = (target - corner) / zoom;
            if point.clamp(Vec2::ZERO, FIELD) == point {
                climate.steered = Some(point);
            }
        }
    }

    fn step(&mut self) {
        self.tick += 1;
        for climate in &mut self.climates {
            climate.tick(&self.cast, self.tick, self.scene.budget, &mut self.shared);
        }
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        let field = self.climates[0].field(&self.cast, self.tick);
        let painted = field.pixels.iter().filter(|&&pixel| pixel != particle_model::weather::NIGHT);
        vec![("pixels painted", painted.count() as u64)]
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (index, climate) in self.climates.iter().enumerate() {
            weather_sketch::visit(index, &climate.particles, visitor);
        }
    }

    fn rows(&self) -> Vec<Cells> {
        let row = |climate: &Climate| {
            let field = climate.field(&self.cast, self.tick);
            weather_sketch::row(
                climate.name,
                &climate.emitter,
                self.tick,
                &climate.particles,
                &field,
            )
        };
        self.climates.iter().map(row).collect()
    }

    fn script() -> Script {
        Script {
            scene: SCRIPT_SCENE,
            flags: &["--weather", "rain"],
            size: FIELD,
            cues: vec![Cue::Step; 60],
        }
    }

    fn draw(&self, view: View) -> Canvas {
        self.page.show(picture::draw(self, self.page.under(Vec2::splat(view.notes_end)).y))
    }

    fn last_word(&self) -> Option<String> {
        snow(&self.cast).err().map(|why| format!("the snow is refused: {why}"))
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Skies>(answers)
}
