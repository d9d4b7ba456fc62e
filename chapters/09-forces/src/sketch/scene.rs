use std::ops::RangeInclusive;

use clap::Args;
use particle_model::Vec2;
use particle_sketch::{InputError, Settings, choices, clock_limits};

use crate::types::Habits;

#[derive(Args)]
pub struct Flags {
    /// The mode to start with; Space chooses the next one [default: from the scene, attract]
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<Mode>,
}

choices! {
    /// Each is named after its section.
    Mode {
        Attract = "attract",
        Flow = "flow",
        Rope = "rope",
        Flock = "flock",
        Collide = "collide",
    }
}

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("attract.strength", 1000000.0..=15000000.0),
    ("flow.count", 0.0..=24000.0),
    ("flow.wind", -200.0..=200.0),
    ("rope.gravity", -1000.0..=1000.0),
    ("flock.count", 0.0..=2000.0),
];

/// The keys of `scene.toml`, which describes them.
pub struct Scene {
    pub mode: Mode,

    /// Of each mode.
    pub counts: [usize; 5],
    pub strength: f32,
    pub softening: f32,
    pub eddy: f32,
    pub swirl: f32,
    pub wind: Vec2,
    pub puff_radius: f32,
    pub gravity: Vec2,
    pub passes: u32,
    pub gusts: f32,
    pub habits: Habits,
    pub restitution: f32,
    pub heavy_mass: f32,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        let mut counts = [0; 5];
        for ((name, mode), range) in
            Mode::ALL.into_iter().zip([0..=100_000, 0..=50_000, 2..=60, 0..=5000, 0..=1000])
        {
            counts[mode as usize] = keys.count(&format!("{name}.count"), range)? as usize;
        }
        let mode = flags.mode.unwrap_or(keys.choice("mode", &Mode::ALL)?);
        // Its slider comes after the counts.
        clock_limits(keys)?;
        let wind = keys.pair("flow.wind", -500.0..=500.0)?.into();
        let gravity = keys.pair("rope.gravity", -5000.0..=5000.0)?.into();
        let (passes, [slowest, fastest]) =
            (keys.count("rope.passes", 0..=500)?, keys.span("flock.speed", 0.0..=1000.0)?);
        let mut number =
            |key, least, most| keys.number(key, least..=most).map(|number| number as f32);
        Ok(Self {
            mode,
            counts,
            strength: number("attract.strength", 0.0, 1e9)?,
            softening: number("attract.softening", 0.0, 500.0)?,
            eddy: number("flow.eddy", 10.0, 2000.0)?,
            swirl: number("flow.swirl", 0.0, 500.0)?,
            wind,
            puff_radius: number("flow.radius", 2.0, 20.0)?,
            gravity,
            passes,
            gusts: number("rope.gusts", 0.0, 5000.0)?,
            habits: Habits {
                sight: number("flock.sight", 0.0, 200.0)?,
                separation: number("flock.separation", 0.0, 100_000.0)?,
                alignment: number("flock.alignment", 0.0, 50.0)?,
                cohesion: number("flock.cohesion", 0.0, 500.0)?,
                slowest,
                fastest,
            },
            restitution: number("collide.restitution", 0.0, 1.0)?,
            heavy_mass: number("collide.mass", 0.01, 100_000.0)?,
        })
    }

    pub fn count(&self, mode: Mode) -> usize {
        self.counts[mode as usize]
    }
}
