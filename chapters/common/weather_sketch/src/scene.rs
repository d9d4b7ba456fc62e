use std::{array, ops::RangeInclusive};

use particle_model::weather::{DVec2, LEAST_MASS, Weather};
use particle_sketch::{InputError, Settings, thousands};

use crate::flags::{Choice, Flags, Generator, MOST_PARTICLES};

/// The default of `--seed`: the one that the rain's figures were published for.
pub const SEED: u64 = 5;

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("rate", 0.0..=100.0),
    ("at[0]", 0.0..=192.0),
    ("at[1]", -8.0..=128.0),
    ("at_width[0]", 0.0..=140.0),
    ("at_width[1]", 0.0..=64.0),
    ("velocity", -5.0..=5.0),
    ("velocity_width", 0.0..=3.0),
    ("mass", 0.1..=4.0),
    ("mass_width", 0.0..=1.0),
    ("life", 1.0..=300.0),
    ("life_width", 0.0..=100.0),
    ("gravity", -0.5..=0.5),
    ("push", -0.3..=0.3),
    ("air", 0.0..=0.5),
    ("pixels", 1.0..=8.0),
];

/// The keys that `chapters/04-weather/scene.toml` describes, and the flags.
pub struct Scene {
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
            match flags.weather.unwrap_or(usual).includes(name) {
                true => weathers.push((name, weather)),
                false => keys.hide(name),
            }
        }
        let (budget, generator) = (flags.budget as usize, flags.rng);
        Ok(Self { weathers, budget, generator })
    }
}

/// The keys under one weather's name, all of them optional.
struct Heading<'k, 's> {
    keys: &'k mut Settings<'s>,
    name: &'static str,
}

impl Heading<'_, '_> {
    fn read(mut self, mut weather: Weather) -> Result<Weather, InputError> {
        self.number("rate", &mut weather.rate, 0.0..=1e5)?;
        self.vector("at", &mut weather.at.middle, -1e4..=1e4)?;
        self.vector("at_width", &mut weather.at.width, 0.0..=1e4)?;
        self.vector("velocity", &mut weather.velocity.middle, -100.0..=100.0)?;
        self.vector("velocity_width", &mut weather.velocity.width, 0.0..=100.0)?;
        self.number("mass", &mut weather.mass.middle, LEAST_MASS..=1e3)?;
        self.number("mass_width", &mut weather.mass.width, 0.0..=1e3)?;
        self.counts("life", array::from_mut(&mut weather.life.middle), 1..=10_000)?;
        self.counts("life_width", array::from_mut(&mut weather.life.width), 0..=10_000)?;
        self.vector("gravity", &mut weather.gravity, -100.0..=100.0)?;
        self.vector("push", &mut weather.push, -100.0..=100.0)?;
        self.number("air", &mut weather.air, 0.0..=2e3)?;
        self.counts("pixels", &mut weather.pixels, 1..=16)?;
        for (key, color) in
            [("start_color", &mut weather.start_color), ("end_color", &mut weather.end_color)]
        {
            if self.keys.has(&self.key(key)) {
                *color = self.keys.color(&self.key(key))?;
            }
        }
        self.refuse_runaways(&weather)?;
        Ok(weather)
    }

    fn key(&self, key: &str) -> String {
        format!("{}.{key}", self.name)
    }

    fn number(
        &mut self,
        key: &str,
        value: &mut f64,
        range: RangeInclusive<f64>,
    ) -> Result<(), InputError> {
        [*value] = self.keys.numbers(&self.key(key), range, Some([*value]))?;
        Ok(())
    }

    fn vector(
        &mut self,
        key: &str,
        value: &mut DVec2,
        range: RangeInclusive<f64>,
    ) -> Result<(), InputError> {
        *value = self.keys.numbers(&self.key(key), range, Some(value.to_array()))?.into();
        Ok(())
    }

    fn counts<const N: usize>(
        &mut self,
        key: &str,
        value: &mut [u32; N],
        range: RangeInclusive<u32>,
    ) -> Result<(), InputError> {
        *value = self.keys.counts(&self.key(key), range, Some(*value))?;
        Ok(())
    }

    /// Numbers that are each in range, and together make speeds or the population run away.
    fn refuse_runaways(&self, weather: &Weather) -> Result<(), InputError> {
        let conflict = |keys: [&str; 3], cause: String| {
            let keys = keys.map(|key| self.key(key));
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
