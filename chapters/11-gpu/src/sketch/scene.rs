use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use particle_model::Vec2;
use particle_sketch::{InputError, Settings, choices, clock_limits};

use crate::types::Look;

/// With the smallest workgroups, one dispatch still covers them, and they fit into one buffer.
pub const MOST_PARTICLES: u32 = 2_000_000;

#[derive(Args, Default)]
pub struct Flags {
    /// The most particles, up to two million. The spawn rate is set to reach it
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MOST_PARTICLES)))]
    count: Option<u32>,

    /// Where the kernels run [default: on a device, if there is one]
    #[arg(long, value_enum, ignore_case = true)]
    on: Option<Place>,
}

choices! {
    Place {
        Device = "device",
        Interpreter = "interpreter",
    }
}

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
    pub position: Vec2,
    pub position_jitter: Vec2,
    pub spawn_rate: f32,
    pub lifetime: f32,
    pub initial_velocity: Vec2,
    pub velocity_jitter: Vec2,
    pub gravity: Vec2,
    pub drag: f32,
    pub look: Look,
    pub cap: u32,
    pub seed: u64,
    pub pulse_depth: f32,
    pub pulse_period: f64,
    pub place: Option<Place>,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        let mut scene = Self {
            position: keys.pair("position", -1e4..=1e4)?.into(),
            position_jitter: keys.pair("position_jitter", 0.0..=1e4)?.into(),
            spawn_rate: keys.number("spawn_rate", 0.0..=MOST_PARTICLES.into())? as f32,
            // Section 11.2 is promised that it may divide by this.
            lifetime: (keys.number("lifetime", 0.0..=600.0)? as f32).max(1e-6),
            initial_velocity: keys.pair("initial_velocity", -1e4..=1e4)?.into(),
            velocity_jitter: keys.pair("velocity_jitter", 0.0..=1e4)?.into(),
            gravity: keys.pair("gravity", -1e4..=1e4)?.into(),
            drag: keys.number("drag", 0.0..=1.0)? as f32,
            look: Look {
                sizes: [
                    keys.number("start_size", 0.0..=500.0)? as f32,
                    keys.number("end_size", 0.0..=500.0)? as f32,
                ],
                colors: [keys.color("start_color")?, keys.color("end_color")?],
            },
            cap: keys.count_unless(flags.count, "max_particles", 0..=MOST_PARTICLES)?,
            seed: keys.seed("seed")?,
            pulse_depth: 0.0,
            pulse_period: 0.0,
            place: flags.on,
        };
        // Its slider comes before the pulse's.
        let dt = clock_limits(keys)?.dt();
        scene.pulse_depth = keys.number("pulse_depth", 0.0..=1.0)? as f32;
        scene.pulse_period = keys.number("pulse_period", 0.5..=600.0)?;
        if let Some(count) = flags.count {
            scene.spawn_rate = count as f32 / scene.lifetime.max(dt);
        }
        Ok(scene)
    }
}
