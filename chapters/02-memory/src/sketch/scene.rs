use std::time::Duration;

use particle_model::{ClockLimits, Vec2};
use particle_sketch::{InputError, Settings, clock_limits};

use crate::Design;

/// The keys of `scene.toml`, which describes them.
#[derive(Clone, Copy)]
pub struct Scene {
    pub limits: ClockLimits,
    pub interval: Duration,
    pub capacity: usize,
    pub history: usize,
    pub radius: f32,
    /// In radians.
    pub spread: f32,
    pub opening: usize,
    pub clock_chart: Option<bool>,
    launch_speed: Option<f32>,
    acceleration: Option<Vec2>,
    drag_rate: Option<f32>,
    restitution: Option<f32>,
    lifetime: Option<f32>,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>) -> Result<Self, InputError> {
        let limits = clock_limits(keys)?;
        let interval = Duration::from_secs_f64(keys.number("interval", 0.001..=60.0)?);
        if interval < limits.step() {
            let step = limits.step().as_secs_f64();
            let interval = interval.as_secs_f64();
            let cause = format!(
                "`interval` is {interval} s, but must be at least a step, which `steps_per_second` makes {step} s"
            );
            return Err(keys.conflict(["interval", "steps_per_second"], cause));
        }
        let mut optional =
            |key, range| keys.has(key).then(|| Ok(keys.number(key, range)? as f32)).transpose();
        Ok(Self {
            limits,
            interval,
            launch_speed: optional("launch_speed", Design::LAUNCH_SPEED)?,
            drag_rate: optional("drag_rate", Design::DRAG_RATE)?,
            restitution: optional("restitution", Design::RESTITUTION)?,
            lifetime: optional("lifetime", Design::LIFETIME)?,
            acceleration: match keys.has("acceleration") {
                true => Some(keys.pair("acceleration", Design::ACCELERATION)?.into()),
                false => None,
            },
            clock_chart: keys.has("clock_chart").then(|| keys.flag("clock_chart")).transpose()?,
            capacity: keys.count("capacity", 1..=500)? as usize,
            history: keys.count("history", 0..=300)? as usize,
            radius: keys.number("radius", 1.0..=200.0)? as f32,
            spread: keys.number("spread", 0.0..=180.0)?.to_radians() as f32,
            opening: keys.count("opening", 0..=50)? as usize,
        })
    }

    /// `design`, with the numbers that this scene sets in place of its own.
    pub fn adjust(&self, design: Design) -> Design {
        Design {
            launch_speed: self.launch_speed.unwrap_or(design.launch_speed),
            acceleration: self.acceleration.unwrap_or(design.acceleration),
            drag_rate: self.drag_rate.unwrap_or(design.drag_rate),
            restitution: self.restitution.unwrap_or(design.restitution),
            lifetime: self.lifetime.unwrap_or(design.lifetime),
            ..design
        }
    }
}
