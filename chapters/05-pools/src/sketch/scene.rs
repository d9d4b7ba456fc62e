use clap::Args;
use particle_model::weather::Weather;
use particle_sketch::{InputError, Settings, clock_limits};
use weather_sketch::Choice;

use super::stores::Kind;

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    sky: weather_sketch::Flags,

    /// The store that holds the particles of the image and of the table
    #[arg(long, value_enum, ignore_case = true, default_value_t = Kind::Slots)]
    store: Kind,

    /// Add a bug: a released slot keeps its `alive` flag
    #[arg(long)]
    leak: bool,
}

impl Flags {
    pub fn conflict(&self) -> Option<String> {
        let store = self.store.name();
        (self.leak && self.store != Kind::Slots).then(|| {
            format!("--leak is a fault of `slots`, and cannot be used with --store {store}")
        })
    }
}

/// The keys of `scene.toml`, which describes them.
pub struct Scene {
    pub sky: weather_sketch::Scene,
    pub store: Kind,
    pub leaks: bool,
    pub retires_offscreen: bool,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        let sky = weather_sketch::Scene::read(keys, &flags.sky, Choice::Rain, Weather::ALL)?;
        // Messages list this key before `offscreen`.
        clock_limits(keys)?;
        let retires_offscreen = keys.flag("offscreen")?;
        Ok(Self { sky, store: flags.store, leaks: flags.leak, retires_offscreen })
    }
}
