//! The weather, beside maps of the two pools that hold it.

mod bench;
mod lane;
mod map;
mod picture;
mod stores;

use std::rc::Rc;

use clap::Args;
use particle_draw::Canvas;
use particle_model::{
    Clock, Vec2,
    weather::{Field, HEIGHT, NIGHT, WIDTH, Weather},
};
use particle_sketch::{
    Cast, Cells, Contender, Cue, InputError, Page, Script, Settings, Sketch, TooSmall, View,
    set_limits, thousands,
};
use weather_sketch::{Choice, FIELD, overdue};

use lane::{Lane, Run};
use stores::Kind;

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

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    sky: weather_sketch::Flags,

    /// What holds the particles of the field and the table
    #[arg(long, value_enum, ignore_case = true, default_value_t = Kind::Slots)]
    store: Kind,

    /// Release slots with their flags left set
    #[arg(long)]
    leak: bool,
}

#[derive(Clone)]
pub struct Scene {
    sky: weather_sketch::Scene,
    store: Kind,
    leaks: bool,
    retires_offscreen: bool,
}

pub struct Pools {
    cast: Rc<Cast>,
    scene: Scene,
    seed: u64,
    page: Page,
    clock: Clock,
    tick: u64,
    /// First the one on the field, and then any other pool that there is a map of.
    lanes: Vec<Lane>,
    steered: Option<Vec2>,
}

impl Pools {
    fn start(cast: Rc<Cast>, scene: Scene, seed: u64, page: Page) -> Self {
        let lane = |kind| Lane::new(&cast, &scene, seed, kind);
        let chosen = lane(scene.store).or_else(|| lane(Kind::Cloud));
        let others = [Kind::Slots, Kind::Swap].into_iter().filter(|&kind| kind != scene.store);
        let lanes = chosen.into_iter().chain(others.filter_map(lane)).collect();
        let clock = Clock::new(scene.sky.limits);
        Self { cast, scene, seed, page, clock, tick: 0, lanes, steered: None }
    }

    fn lane(&self, kind: Kind) -> Option<&Lane> {
        self.lanes.iter().find(|lane| lane.kind == kind)
    }

    fn field(&self, runs: &[Run]) -> Field {
        let mut field = Field::new(WIDTH, HEIGHT, NIGHT);
        for Run { emitter, store, .. } in runs {
            for particle in store.particles() {
                field.paint(
                    particle.position,
                    emitter.weather.pixels,
                    emitter.weather.color(&particle, self.tick),
                );
            }
        }
        field
    }
}

impl Sketch for Pools {
    const NAME: &'static str = "pools";
    const DEFAULT_SCENE: &'static str = include_str!("../../scene.toml");
    const COLUMNS: &'static [&'static str] = weather_sketch::COLUMNS;
    const SIZE: &'static str = "1200x600";
    const NOTES_WIDTH: Option<f32> = Some(0.73);

    type Scene = Scene;
    type Flags = Flags;

    fn refusal(flags: &Flags) -> Option<String> {
        let store = flags.store.name();
        (flags.leak && flags.store != Kind::Slots).then(|| {
            format!("--leak is a fault of `slots`, and cannot be used with --store {store}")
        })
    }

    fn read_scene(keys: &mut Settings<'_>, flags: &Flags, _: &Cast) -> Result<Scene, InputError> {
        let sky = weather_sketch::Scene::read(keys, &flags.sky, Choice::Rain, Weather::ALL)?;
        Ok(Scene {
            sky,
            store: flags.store,
            leaks: flags.leak,
            retires_offscreen: keys.flag("offscreen")?,
        })
    }

    fn seed(_: &Scene) -> u64 {
        weather_sketch::SEED
    }

    fn new(cast: Rc<Cast>, scene: Scene, seed: u64, size: Vec2) -> Result<Self, TooSmall> {
        Ok(Self::start(cast, scene, seed, Page::fit(picture::PAGE, size)))
    }

    fn set_scene(&mut self, scene: Scene) -> Result<(), TooSmall> {
        let runs =
            self.lanes.iter_mut().flat_map(|lane| lane.runs.iter_mut().zip(&scene.sky.weathers));
        for (run, &(_, weather)) in runs {
            // An edit of another key must not undo the pointer.
            self.steered.take_if(|_| weather.at != run.emitter.weather.at);
            run.emitter.weather = weather;
        }
        set_limits(&mut self.clock, scene.sky.limits);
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
        let point =
            self.steered.unwrap_or(self.lanes[0].runs[0].emitter.weather.at.middle.as_vec2());
        if self.cast.is_scripted() {
            point
        } else {
            self.page.place(picture::CORNER + point.clamp(Vec2::ZERO, FIELD) * picture::ZOOM)
        }
    }

    /// A pointer that is reading the maps or the figures leaves the weather alone.
    fn steer(&mut self, target: Vec2) {
        let point = (self.page.under(target) - picture::CORNER) / picture::ZOOM;
        if point.clamp(Vec2::ZERO, FIELD) == point {
            self.steered = Some(point);
        }
    }

    fn step(&mut self) {
        self.tick += 1;
        for lane in &mut self.lanes {
            lane.tick(&self.cast, self.tick, self.scene.retires_offscreen, self.steered);
        }
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        let Run { emitter, store, .. } = &self.lanes[0].runs[0];
        let packed = self.lane(Kind::Swap).map(Lane::particles).unwrap_or_default();
        vec![
            ("born", emitter.born),
            ("refused", emitter.refused),
            ("free list", store.free_list().unwrap_or(0) as u64),
            ("live in swap", packed.len() as u64),
            ("overdue in swap", overdue(&packed, self.tick)),
        ]
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        for (index, run) in self.lanes[0].runs.iter().enumerate() {
            weather_sketch::visit(index, &run.store.particles(), visitor);
        }
    }

    fn rows(&self) -> Vec<Cells> {
        let row = |run: &Run| {
            let field = self.field(std::slice::from_ref(run));
            weather_sketch::row(run.name, &run.emitter, self.tick, &run.store.particles(), &field)
        };
        self.lanes[0].runs.iter().map(row).collect()
    }

    fn script() -> Script {
        // Short lives make neighbours die in the same tick.
        let brief = Cue::Scene("rain = { life = 2, life_width = 1, rate = 3 }");
        let cues = [vec![Cue::Step; 50], vec![brief], vec![Cue::Step; 20]].concat();
        Script { scene: SCRIPT_SCENE, flags: &["--budget", "10"], size: FIELD, cues }
    }

    fn contenders(benchmark: &str, _: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
        if benchmark == "stores" { bench::stores(cast) } else { Vec::new() }
    }

    fn draw(&self, _: View) -> Canvas {
        self.page.show(picture::draw(self))
    }

    /// The table has no column for a free list.
    fn last_word(&self) -> Option<String> {
        let (lane, tick) = (&self.lanes[0], self.tick);
        if lane.kind != self.scene.store {
            return Some(format!(
                "`{}` is not written yet, so these are the figures of `cloud`",
                self.scene.store.name()
            ));
        }
        let books = lane.runs.iter().map(|Run { name, store, .. }| {
            let particles = store.particles();
            let [alive, overdue, free, budget] =
                [particles.len(), overdue(&particles, tick) as usize, store.free_list()?, self.scene.sky.budget].map(|count| thousands(count as u64));
            Some(format!("{name} at tick {tick}: {alive} alive, {overdue} overdue, a free list of {free} in a pool of {budget}"))
        });
        Some(books.collect::<Option<Vec<_>>>()?.join("\n      "))
    }
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run::<Pools>(answers)
}
