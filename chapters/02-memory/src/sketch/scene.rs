use std::{ops::RangeInclusive, time::Duration};

use particle_model::ClockLimits;
use particle_sketch::{Cast, InputError, Settings, clock_limits};

use crate::{
    sections::{design::Look, history::LARGEST_CAP},
    types::Design,
};

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("steps_per_second", 10.0..=240.0),
    ("interval", 0.02..=1.0),
    ("capacity", 1.0..=120.0),
    ("radius", 4.0..=40.0),
];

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
    pub shows_chart: bool,
    /// The studio's, with the numbers that the scene sets in place of its own.
    pub design: Design,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, cast: &Cast) -> Result<Self, InputError> {
        let design = cast.call(|look: &Look| (look.design)()).unwrap_or_else(Look::RIBBONS.design);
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
        let acceleration = Some(design.acceleration.as_dvec2().to_array());
        let acceleration = keys.numbers("acceleration", Design::ACCELERATION, acceleration)?;
        let mut number = |key, range, usual: f32| {
            keys.numbers(key, range, Some([usual.into()])).map(|[number]| number as f32)
        };
        Ok(Self {
            limits,
            interval,
            design: Design {
                acceleration: acceleration.map(|part| part as f32).into(),
                launch_speed: number("launch_speed", Design::LAUNCH_SPEED, design.launch_speed)?,
                drag_rate: number("drag_rate", Design::DRAG_RATE, design.drag_rate)?,
                restitution: number("restitution", Design::RESTITUTION, design.restitution)?,
                lifetime: number("lifetime", Design::LIFETIME, design.lifetime)?,
                ..design
            },
            shows_chart: match keys.has("clock_chart") {
                true => keys.flag("clock_chart")?,
                false => {
                    cast.fails("clock")
                        || cast.call(|look: &Look| look.is_the_starter()) != Some(false)
                }
            },
            capacity: keys.count("capacity", 1..=500)? as usize,
            history: keys.count("history", 0..=LARGEST_CAP)? as usize,
            radius: keys.number("radius", 1.0..=200.0)? as f32,
            spread: keys.number("spread", 0.0..=180.0)?.to_radians() as f32,
            opening: keys.count("opening", 0..=50)? as usize,
        })
    }
}
