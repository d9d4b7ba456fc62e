//! The scene key that every sketch has, and what it does to a clock.

use std::time::Duration;

use particle_formats::InputError;
use particle_model::{Clock, ClockLimits};
use particle_toml::Settings;

/// Reads the scene key `steps_per_second` into a clock's limits.
///
/// The shell reads it after the chapter's keys. A chapter calls this only if it needs the limits
/// in its scene, or wants the key's slider further up.
pub fn clock_limits(keys: &mut Settings<'_>) -> Result<ClockLimits, InputError> {
    const KEY: &str = "steps_per_second";
    let rate = match keys.number_keys().iter().find(|number_key| number_key.key == KEY) {
        // Reading it again would give it a second slider.
        Some(number_key) => number_key.values[0] as u32,
        None => keys.count(KEY, 1..=1000)?,
    };
    let step = Duration::from_secs_f64(1.0 / f64::from(rate));
    // Enough steps to keep up with a display that manages eight frames a second.
    let limits = ClockLimits::new(step, Duration::from_millis(250), rate.div_ceil(8));
    Ok(limits.expect("none of them is zero"))
}

/// Gives a running clock a scene's limits. Time carried towards a step of another length is dropped.
pub fn set_limits(clock: &mut Clock, limits: ClockLimits) {
    // Dropping it at every change of a scene would stop time while a slider is dragged.
    if clock.limits != limits {
        clock.drop_carried();
        clock.limits = limits;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_the_key_twice_gives_one_slider() {
        let read = |keys: &mut Settings<'_>| {
            Ok((clock_limits(keys)?, clock_limits(keys)?, keys.number_keys().len()))
        };
        let source = particle_formats::Source::new("scene.toml", b"steps_per_second = 8");
        let (first, second, sliders) = Settings::read([&source], read).unwrap();
        assert_eq!((first.dt(), second, sliders), (0.125, first, 1));
    }
}
