use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use particle_model::{ClockLimits, Vec2, mesh::Grid};
use particle_sketch::{
    IN_A_BROWSER, InputError, Settings, choices, clock_limits, default_scene, number_from,
};

use crate::types::Rules;

pub const DEFAULT_SCENE: &str = include_str!("../../scene.toml");
const MOST_PARTICLES: u32 = 1_000_000;
/// One step of this many takes brute force several seconds.
pub const MOST_BY_BRUTE_FORCE: usize = 50_000;
/// The count that the key `world` is for.
const USUAL_COUNT: f32 = 30_000.0;
/// A world that would have more cells than this gets larger ones.
const MOST_CELLS: f32 = 4e6;

#[derive(Args, Default)]
pub struct Flags {
    /// The number of particles, up to a million. The world grows with the number [default: from the scene, 30000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MOST_PARTICLES)))]
    count: Option<u32>,

    /// How neighbours are found; Space chooses the next one [default: from the scene, cells]
    #[arg(long, value_enum, ignore_case = true)]
    mesh: Option<Method>,

    /// From 0, which shows the whole world, to 8 [default: from the scene, 0.8]
    #[arg(long, value_name = "FACTOR", value_parser = number_from(0.0..=8.0))]
    zoom: Option<f64>,
}

choices! {
    Method {
        Brute = "brute",
        Cells = "cells",
        Sliced = "sliced",
        Thread = "thread",
        Sorted = "sorted",
    }
}

impl Method {
    /// Brute force would almost freeze the window, so only a flag or a scene chooses it.
    pub fn offered() -> Vec<&'static str> {
        let is_offered = |name: &&str| match Self::named(name) {
            Self::Brute => false,
            Self::Thread => !IN_A_BROWSER,
            _ => true,
        };
        Self::names().into_iter().filter(is_offered).collect()
    }
}

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[
    ("count", 1000.0..=60000.0),
    ("world", 2000.0..=10000.0),
    ("giant_size", 5.0..=60.0),
    ("burst_size", 20.0..=80.0),
];

/// The keys of `scene.toml`, which describes them.
#[derive(Clone, Copy)]
pub struct Scene {
    pub count: usize,
    pub colors: u8,
    pub rules: Rules,
    pub method: Method,
    pub cell_size: f32,
    pub slices: usize,
    pub zoom: f32,
    pub limits: ClockLimits,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        let count = keys.count_unless(flags.count, "count", 0..=MOST_PARTICLES)? as usize;
        let method = flags.mesh.unwrap_or(keys.choice("mesh", &Method::ALL)?);
        if method == Method::Brute && count > MOST_BY_BRUTE_FORCE {
            let cause = format!(
                "brute force is too slow for a count of {count}: its limit is {MOST_BY_BRUTE_FORCE}"
            );
            return Err(match flags.count.is_some() && flags.mesh.is_some() {
                true => InputError { file: "--mesh brute".to_owned(), line: None, cause },
                false => keys.conflict(["count", "mesh"], cause),
            });
        }
        let limits = clock_limits(keys)?;
        Ok(Self {
            count,
            colors: keys.count("colors", 1..=6)? as u8,
            rules: Self::read_rules(keys, count, limits.dt())?,
            method,
            cell_size: keys.number("cell_size", 8.0..=1000.0)? as f32,
            slices: keys.count("slices", 1..=100)? as usize,
            zoom: {
                let zoom = keys.number("zoom", 0.0..=8.0)?;
                flags.zoom.inspect(|_| keys.hide("zoom")).unwrap_or(zoom) as f32
            },
            limits,
        })
    }

    fn read_rules(keys: &mut Settings<'_>, count: usize, dt: f32) -> Result<Rules, InputError> {
        let steps = |seconds: f32| ((seconds / dt).round() as u32).max(1);
        let world = Vec2::from(keys.pair("world", 500.0..=20_000.0)?)
            * (count.max(1) as f32 / USUAL_COUNT).sqrt();
        let ([slowest, fastest], legs) =
            (keys.span("speed", 0.0..=1000.0)?, keys.span("leg", 0.0..=3600.0)?);
        let [burst_slowest, burst_fastest] = keys.span("burst_speed", 0.0..=1000.0)?;
        let mut number =
            |key, least, most| keys.number(key, least..=most).map(|number| number as f32);
        let rules = Rules {
            world,
            dt,
            slowest,
            fastest,
            shortest_leg: steps(legs[0]),
            longest_leg: steps(legs[1]),
            newborn_size: number("newborn_size", 1.0, 100.0)?,
            youth: steps(number("youth", 0.0, 3600.0)?),
            gap: number("gap", 0.0, 100.0)?,
            giant_size: number("giant_size", 1.0, 200.0)?,
            burst_size: number("burst_size", 1.0, 200.0)?,
            patience: steps(number("patience", 0.0, 3600.0)?),
            burst_slowest,
            burst_fastest,
            line_reach: number("line_reach", 0.0, 200.0)?,
        };
        if rules.newborn_size > rules.burst_size {
            let cause =
                "`newborn_size` is above `burst_size`, so every particle would burst in every step";
            return Err(keys.conflict(["newborn_size", "burst_size"], cause));
        }
        Ok(rules)
    }

    /// The default scene, with any number of particles.
    pub fn with_count(count: usize) -> Self {
        let flags = Flags { count: Some(count as u32), ..Flags::default() };
        default_scene(DEFAULT_SCENE, |keys| Self::read(keys, &flags))
    }

    pub fn grid(&self) -> Grid {
        let cell_size =
            self.cell_size.max((self.rules.world.element_product() / MOST_CELLS).sqrt());
        Grid::covering(Vec2::ZERO, self.rules.world, cell_size).expect("its cells are large enough")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_rules_are_the_default_scenes() {
        assert_eq!(Scene::with_count(30_000).rules, Rules::USUAL);
    }
}
