//! The chapter's flags, and the numbers of `scene.toml`.

use std::ops::RangeInclusive;

use clap::{Args, builder::PossibleValuesParser};
use particle_effects::Ready;
use particle_sketch::{InputError, Settings, choices};

use crate::types::Surface;

#[derive(Args)]
pub struct Flags {
    /// The mode to start with; Space chooses the next one [default: from the scene, rocket]
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<Mode>,
    /// Start in the mode showpiece, with one of the library's ready effects in place of yours
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(Ready::ALL.map(Ready::name)))]
    effect: Option<String>,
    /// Give the mode showpiece a light background
    #[arg(long)]
    light: bool,
}

choices! {
    /// All but the first are named after their sections.
    Mode {
        Rocket = "rocket",
        Between = "between",
        Moving = "moving",
        Shapes = "shapes",
        Curves = "curves",
        Sprites = "sprites",
        Ground = "ground",
        Chains = "chains",
        Showpiece = "showpiece",
    }
}

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("between.steps_per_second", 1.0..=60.0),
    ("shapes.half_angle", 0.0..=3.1),
    ("curves.entries", 2.0..=128.0),
    ("chains.budget", 0.0..=1500.0),
];

/// The keys of `scene.toml`, which describes them.
pub struct Scene {
    pub mode: Mode,
    pub rocket: Rocket,
    pub between: Between,
    pub moving: Moving,
    pub shapes: Shapes,
    pub curves: Curves,
    pub sprites: Sprites,
    pub ground: Ground,
    pub chains: Chains,
    pub is_light: bool,
    /// From `--effect`.
    pub ready: Option<Ready>,
}

pub struct Rocket {
    pub rate: f32,
    pub sparks: usize,
    pub budget: usize,
}

pub struct Between {
    pub steps_per_second: usize,
    pub count: usize,
}

pub struct Moving {
    pub rate: f32,
    pub speed: f32,
    pub launch: f32,
    pub inherit: f32,
}

pub struct Shapes {
    pub count: usize,
    pub inner: f32,
    pub half_angle: f32,
}

pub struct Curves {
    pub rate: f32,
    pub entries: usize,
}

pub struct Sprites {
    pub rate: f32,
    pub stretch: f32,
    pub glow: f32,
}

pub struct Ground {
    pub rate: f32,
    pub launch: f32,
    pub surface: Surface,
}

pub struct Chains {
    pub budget: usize,
    pub sparks: usize,
    pub glitter: usize,
    pub rain: f32,
    pub splash: usize,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        let ready = Ready::ALL.into_iter().find(|one| Some(one.name()) == flags.effect.as_deref());
        let asked = flags.mode.or(ready.map(|_| Mode::Showpiece));
        Ok(Self {
            mode: asked.unwrap_or(keys.choice("mode", &Mode::ALL)?),
            rocket: Rocket {
                rate: number(keys, "rocket.rate", 2000.0)?,
                sparks: count(keys, "rocket.sparks", 0..=1000)?,
                budget: count(keys, "rocket.budget", 0..=5000)?,
            },
            between: Between {
                steps_per_second: count(keys, "between.steps_per_second", 1..=60)?,
                count: count(keys, "between.count", 0..=30)?,
            },
            moving: Moving {
                rate: number(keys, "moving.rate", 6000.0)?,
                speed: number(keys, "moving.speed", 3000.0)?,
                launch: number(keys, "moving.launch", 2000.0)?,
                inherit: number(keys, "moving.inherit", 1.0)?,
            },
            shapes: Shapes {
                count: count(keys, "shapes.count", 0..=5000)?,
                inner: number(keys, "shapes.inner", 1.0)?,
                half_angle: number(keys, "shapes.half_angle", std::f64::consts::PI)?,
            },
            curves: Curves {
                rate: number(keys, "curves.rate", 1000.0)?,
                entries: count(keys, "curves.entries", 2..=1024)?,
            },
            sprites: Sprites {
                rate: number(keys, "sprites.rate", 200.0)?,
                stretch: number(keys, "sprites.stretch", 0.5)?,
                glow: number(keys, "sprites.glow", 1.0)?,
            },
            ground: Ground {
                rate: number(keys, "ground.rate", 500.0)?,
                launch: number(keys, "ground.launch", 5000.0)?,
                surface: Surface {
                    restitution: number(keys, "ground.restitution", 1.0)?,
                    friction: number(keys, "ground.friction", 2.0)?,
                    rest_speed: number(keys, "ground.rest_speed", 500.0)?,
                },
            },
            chains: Chains {
                budget: count(keys, "chains.budget", 0..=5000)?,
                sparks: count(keys, "chains.sparks", 0..=200)?,
                glitter: count(keys, "chains.glitter", 0..=50)?,
                rain: number(keys, "chains.rain", 500.0)?,
                splash: count(keys, "chains.splash", 0..=50)?,
            },
            is_light: keys.flag("showpiece.light")? || flags.light,
            ready,
        })
    }
}

fn number(keys: &mut Settings<'_>, key: &str, most: f64) -> Result<f32, InputError> {
    Ok(keys.number(key, 0.0..=most)? as f32)
}

fn count(
    keys: &mut Settings<'_>,
    key: &str,
    range: RangeInclusive<u32>,
) -> Result<usize, InputError> {
    Ok(keys.count(key, range)? as usize)
}
