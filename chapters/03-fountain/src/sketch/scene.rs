use std::ops::RangeInclusive;

use particle_sketch::{InputError, Settings, clock_limits};

use crate::types::Fountain;

/// As many discs as a window can still draw.
pub const MOST_PARTICLES: u32 = 50_000;

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("position[0]", 112.0..=400.0),
    ("position[1]", 280.0..=480.0),
    ("position_jitter", 0.0..=120.0),
    ("lifetime", 0.0..=5.0),
    ("initial_velocity[0]", -150.0..=150.0),
    ("initial_velocity[1]", -400.0..=100.0),
    ("velocity_jitter", 0.0..=200.0),
    ("gravity", -400.0..=400.0),
    ("end_size", 0.0..=24.0),
];

/// The keys of `scene.toml`, which describes them.
#[derive(Clone, Copy)]
pub struct Scene {
    pub fountain: Fountain,
    pub pulse_depth: f32,
    pub pulse_period: f64,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>) -> Result<Self, InputError> {
        let fountain = Fountain {
            position: keys.pair("position", -1e4..=1e4)?.into(),
            position_jitter: keys.pair("position_jitter", 0.0..=1e4)?.into(),
            spawn_rate: keys.number("spawn_rate", 0.0..=1e5)? as f32,
            lifetime: keys.number("lifetime", 0.0..=600.0)? as f32,
            initial_velocity: keys.pair("initial_velocity", -1e4..=1e4)?.into(),
            velocity_jitter: keys.pair("velocity_jitter", 0.0..=1e4)?.into(),
            gravity: keys.pair("gravity", -1e4..=1e4)?.into(),
            drag: keys.number("drag", 0.0..=1.0)? as f32,
            start_size: keys.number("start_size", 0.0..=500.0)? as f32,
            end_size: keys.number("end_size", 0.0..=500.0)? as f32,
            start_color: keys.color("start_color")?,
            end_color: keys.color("end_color")?,
            max_particles: keys.count("max_particles", 0..=MOST_PARTICLES)? as usize,
            seed: keys.seed("seed")?,
        };
        // Its slider comes before the pulse's.
        clock_limits(keys)?;
        Ok(Self {
            fountain,
            pulse_depth: keys.number("pulse_depth", 0.0..=1.0)? as f32,
            pulse_period: keys.number("pulse_period", 0.5..=600.0)?,
        })
    }
}
