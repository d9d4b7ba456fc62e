use std::ops::RangeInclusive;

use particle_model::{
    ClockLimits,
    weather::{DVec2, LEAST_MASS, Weather},
};
use particle_sketch::{InputError, Settings, clock_limits, thousands};

use crate::{Choice, Flags, Generator, flags::MOST_PARTICLES};

/// The keys that `chapters/04-weather/scene.toml` describes, and the flags.
#[derive(Clone)]
pub struct Scene {
    pub limits: ClockLimits,
    /// Those that `--weather` chose, by name.
    pub weathers: Vec<(&'static str, Weather)>,
    pub budget: usize,
    pub generator: Generator,
}

impl Scene {
    /// `usual` is the default of `--weather`. A scene's keys change the numbers in `presets`.
    pub fn read(
        keys: &mut Settings<'_>,
        flags: &Flags,
        usual: Choice,
        presets: [(&'static str, Weather); 4],
    ) -> Result<Self, InputError> {
        let mut weathers = Vec::new();
        for (name, preset) in presets {
            // Those that are not shown are read too, so that one scene serves any `--weather`.
            let weather = Heading { keys, name }.read(preset)?;
            weathers
                .extend(flags.weather.unwrap_or(usual).includes(name).then_some((name, weather)));
        }
        let (budget, generator) = (flags.budget as usize, flags.rng);
        Ok(Self { limits: clock_limits(keys)?, weathers, budget, generator })
    }
}

/// The keys under one weather's name, all of them optional.
struct Heading<'k, 's> {
    keys: &'k mut Settings<'s>,
    name: &'static str,
}

impl<'s> Heading<'_, 's> {
    fn read(mut self, mut weather: Weather) -> Result<Weather, InputError> {
        let number = |range: RangeInclusive<f64>| {
            move |keys: &mut Settings<'s>, key: &str| keys.number(key, range)
        };
        let vector = |range: RangeInclusive<f64>| {
            move |keys: &mut Settings<'s>, key: &str| keys.precise_pair(key, range).map(DVec2::from)
        };
        self.set("at", &mut weather.at.middle, vector(-1e4..=1e4))?;
        self.set("at_width", &mut weather.at.width, vector(0.0..=1e4))?;
        self.set("rate", &mut weather.rate, number(0.0..=1e5))?;
        self.set("velocity", &mut weather.velocity.middle, vector(-100.0..=100.0))?;
        self.set("velocity_width", &mut weather.velocity.width, vector(0.0..=100.0))?;
        self.set("mass", &mut weather.mass.middle, number(LEAST_MASS..=1e3))?;
        self.set("mass_width", &mut weather.mass.width, number(0.0..=1e3))?;
        self.set("life", &mut weather.life.middle, |keys, key| keys.count(key, 1..=10_000))?;
        self.set("life_width", &mut weather.life.width, |keys, key| keys.count(key, 0..=10_000))?;
        self.set("gravity", &mut weather.gravity, vector(-100.0..=100.0))?;
        self.set("push", &mut weather.push, vector(-100.0..=100.0))?;
        self.set("air", &mut weather.air, number(0.0..=2e3))?;
        self.set("start_color", &mut weather.start_color, Settings::color)?;
        self.set("end_color", &mut weather.end_color, Settings::color)?;
        self.set("pixels", &mut weather.pixels, |keys, key| keys.counts(key, 1..=16))?;
        self.refuse_runaways(&weather)?;
        Ok(weather)
    }

    fn set<T>(
        &mut self,
        key: &str,
        value: &mut T,
        read: impl FnOnce(&mut Settings<'s>, &str) -> Result<T, InputError>,
    ) -> Result<(), InputError> {
        let key = format!("{}.{key}", self.name);
        if self.keys.has(&key) {
            *value = read(self.keys, &key)?;
        }
        Ok(())
    }

    /// Numbers that are each in range, and together make speeds or the population run away.
    fn refuse_runaways(&self, weather: &Weather) -> Result<(), InputError> {
        let conflict = |keys: [&str; 3], cause: String| {
            let keys = keys.map(|key| format!("{}.{key}", self.name));
            Err(self.keys.conflict(keys.each_ref().map(String::as_str), cause))
        };
        let (name, air, lightest) = (self.name, weather.air, weather.lightest());
        if !weather.is_stable() {
            let cause = format!(
                "`{name}.air` is {air} and the lightest `{name}.mass` is {lightest:.3}: air/mass is {:.3}, and over 2 it diverges",
                air / lightest
            );
            return conflict(["air", "mass", "mass_width"], cause);
        }
        let most = (weather.rate * f64::from(weather.life.middle + weather.life.width)) as u64;
        if most > MOST_PARTICLES.into() {
            let (most, limit) = (thousands(most), thousands(MOST_PARTICLES.into()));
            let cause = format!(
                "`{name}.rate` times the longest `{name}.life` is {most}, over the limit of {limit}"
            );
            return conflict(["rate", "life", "life_width"], cause);
        }
        Ok(())
    }
}
