use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use particle_model::{ClockLimits, Vec2, mesh::Grid};
use particle_sketch::{IN_A_BROWSER, InputError, Settings, choices, clock_limits, default_scene};

pub const DEFAULT_SCENE: &str = include_str!("../../scene.toml");
/// Brute force runs in every step, whichever method is on show.
const MOST_PARTICLES: u32 = 5000;

#[derive(Args, Default)]
pub struct Flags {
    /// The method that is shown; Space chooses the next one [default: from the scene, cells]
    #[arg(long, value_enum, ignore_case = true)]
    mesh: Option<Method>,

    /// The number of particles, up to 5000. The world grows with the number [default: from the scene, 400]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MOST_PARTICLES)))]
    count: Option<u32>,
}

choices! {
    Method {
        Brute = "brute",
        Cells = "cells",
        Sliced = "sliced",
        Thread = "thread",
    }
}

impl Method {
    pub fn offered() -> Vec<&'static str> {
        let can_run = |name: &&str| !IN_A_BROWSER || *name != Self::Thread.name();
        Self::names().into_iter().filter(can_run).collect()
    }

    /// Those whose answers run in it.
    pub fn sections(self) -> &'static [&'static str] {
        match self {
            Self::Brute => &["pairs"],
            Self::Cells => &["cells", "nearest"],
            Self::Sliced => &["cells", "nearest", "slices"],
            Self::Thread => &["cells", "nearest", "slices", "thread"],
        }
    }
}

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[("room", 100.0..=3600.0)];

/// The keys of `scene.toml`, which describes them.
#[derive(Clone, Copy)]
pub struct Scene {
    pub method: Method,
    pub count: usize,
    pub room: f32,
    pub radius: f32,
    pub cell_size: f32,
    pub slices: usize,
    pub top_speed: f32,
    pub limits: ClockLimits,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        Ok(Self {
            method: flags.mesh.unwrap_or(keys.choice("mesh", &Method::ALL)?),
            count: keys.count_unless(flags.count, "count", 0..=MOST_PARTICLES)? as usize,
            room: keys.number("room", 25.0..=10_000.0)? as f32,
            radius: keys.number("radius", 0.0..=1000.0)? as f32,
            cell_size: keys.number("cell_size", 10.0..=10_000.0)? as f32,
            slices: keys.count("slices", 1..=1000)? as usize,
            top_speed: keys.number("top_speed", 0.0..=1000.0)? as f32,
            limits: clock_limits(keys)?,
        })
    }

    /// The default scene, with any number of particles.
    pub fn with_count(count: usize) -> Self {
        Self { count, ..default_scene(DEFAULT_SCENE, |keys| Self::read(keys, &Flags::default())) }
    }

    /// From the world's middle to its edge.
    pub fn half_side(&self) -> f32 {
        (self.count.max(1) as f32 * self.room).sqrt() / 2.0
    }

    pub fn grid(&self) -> Grid {
        let half = Vec2::splat(self.half_side());
        Grid::covering(-half, half, self.cell_size).expect("the keys' ranges allow no more cells")
    }
}
