use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use particle_draw::Sprite;
use particle_sketch::{InputError, Settings, choices};

const MOST_PARTICLES: u32 = 1_000_000;

#[derive(Args)]
pub struct Flags {
    /// The mode to start with; Space chooses the next one [default: from the scene, rain]
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<Mode>,

    /// The number of particles, up to a million [default: from the scene, 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MOST_PARTICLES)))]
    count: Option<u32>,
}

choices! {
    Mode {
        Rain = "rain",
        Snow = "snow",
        Confetti = "confetti",
        Fireworks = "fireworks",
    }
}

impl Mode {
    pub fn stretch(self) -> f32 {
        if self == Self::Rain { 3.0 } else { 1.0 }
    }

    pub fn sprite(self) -> Sprite {
        if matches!(self, Self::Snow | Self::Fireworks) { Sprite::Round } else { Sprite::Square }
    }

    /// Whether it is one of section 6.4's, which gravity pulls on.
    pub fn is_burst(self) -> bool {
        matches!(self, Self::Confetti | Self::Fireworks)
    }
}

/// The useful ranges, where the shell's guess is not one.
pub const SLIDERS: &[(&str, RangeInclusive<f64>)] = &[("count", 0.0..=20000.0)];

/// The keys of `scene.toml`, which describes them.
pub struct Scene {
    pub mode: Mode,
    pub count: usize,
    pub gravity: f32,
}

impl Scene {
    pub fn read(keys: &mut Settings<'_>, flags: &Flags) -> Result<Self, InputError> {
        Ok(Self {
            mode: flags.mode.unwrap_or(keys.choice("mode", &Mode::ALL)?),
            count: keys.count_unless(flags.count, "count", 0..=MOST_PARTICLES)? as usize,
            gravity: keys.number("gravity", 0.0..=100.0)? as f32,
        })
    }
}
