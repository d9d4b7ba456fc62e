use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use particle_model::{ClockLimits, Vec2, exp};
use particle_sketch::{InputError, Settings, choices, clock_limits, default_scene};

use crate::types::Motion;

pub const DEFAULT_SCENE: &str = include_str!("../../scene.toml");
const MOST_PARTICLES: u32 = 10_000_000;

#[derive(Args, Default)]
pub struct Flags {
    /// The number of particles, up to ten million [default: from the scene, 1000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MOST_PARTICLES)))]
    count: Option<u32>,

    /// How the particles are updated; Space chooses the next one [default: from the scene, cores]
    #[arg(long, value_enum, ignore_case = true)]
    method: Option<Method>,
}

choices! {
    /// All but the first are named after their sections.
    Method {
        Retain = "retain",
        Columns = "columns",
        Lanes = "lanes",
        Cores = "cores",
    }
}

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("count", 0.0..=2000000.0),
    ("speed", 0.0..=600.0),
    ("lifetime", 0.5..=8.0),
    ("gravity", -200.0..=200.0),
];

/// The keys of `scene.toml`, which describes them.
#[derive(Clone, Copy)]
pub struct Scene {
    pub count: usize,
    pub method: Method,
    pub nozzles: u32,
    pub spin: f32,
    pub speed: [f32; 2],
    pub spread: f32,
    pub lifetime: [f32; 2],
    pub gravity: Vec2,
    pub drag_rate: f32,
    pub sizes: [f32; 2],
    pub limits: ClockLimits,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        Ok(Self {
            count: keys.count_unless(flags.count, "count", 0..=MOST_PARTICLES)? as usize,
            method: flags.method.unwrap_or(keys.choice("method", &Method::ALL)?),
            nozzles: keys.count("nozzles", 1..=64)?,
            spin: keys.number("spin", -10.0..=10.0)? as f32,
            speed: keys.span("speed", 0.0..=5000.0)?,
            spread: keys.number("spread", 0.0..=4.0)? as f32,
            lifetime: keys.span("lifetime", 0.1..=60.0)?,
            gravity: keys.pair("gravity", -5000.0..=5000.0)?.into(),
            drag_rate: keys.number("drag_rate", 0.0..=100.0)? as f32,
            sizes: [
                keys.number("start_size", 0.0..=8.0)? as f32,
                keys.number("end_size", 0.0..=8.0)? as f32,
            ],
            limits: clock_limits(keys)?,
        })
    }

    /// The default scene, with any number of particles.
    pub fn with_count(count: usize) -> Self {
        Self { count, ..default_scene(DEFAULT_SCENE, |keys| Self::read(keys, &Flags::default())) }
    }

    pub fn motion(&self) -> Motion {
        let dt = self.limits.dt();
        Motion { kick: self.gravity * dt, damping: exp(-self.drag_rate * dt), dt }
    }
}
