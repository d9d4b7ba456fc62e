use std::{ops::RangeInclusive, time::Duration};

use particle_model::Forces;
use particle_sketch::{InputError, Settings, clock_limits};

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("acceleration", -1200.0..=1200.0),
    ("drag_rate", 0.0..=3.0),
    ("radius", 4.0..=60.0),
    ("throw_speed", 0.0..=1200.0),
];

/// The keys of `scene.toml`, which describes them.
#[derive(Clone, Copy)]
pub struct Scene {
    pub forces: Forces,
    pub restitution: f32,
    pub radius: f32,
    pub throw_speed: f32,
    pub throw_interval: Duration,
    pub balls: usize,
    pub head_start: f32,
    pub nan_every: u64,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>) -> Result<Self, InputError> {
        // Its slider comes first.
        clock_limits(keys)?;
        Ok(Self {
            forces: Forces {
                acceleration: keys.pair("acceleration", -1e4..=1e4)?.into(),
                drag_rate: keys.number("drag_rate", 0.0..=100.0)? as f32,
            },
            restitution: keys.number("restitution", 0.0..=1.0)? as f32,
            radius: keys.number("radius", 1.0..=200.0)? as f32,
            throw_speed: keys.number("throw_speed", 0.0..=5000.0)? as f32,
            throw_interval: Duration::from_secs_f64(keys.number("throw_interval", 0.05..=60.0)?),
            balls: keys.count("balls", 1..=200)? as usize,
            head_start: keys.number("head_start", 0.0..=10.0)? as f32,
            nan_every: keys.count("nan_every", 0..=1000)?.into(),
        })
    }
}
