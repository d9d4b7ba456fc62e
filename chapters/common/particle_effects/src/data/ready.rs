//! The effects that come with the library.

use super::effect::Effect;

/// An effect that is ready to use, or to copy and change. Each has a `position`, and some have a
/// `ground`, for a stage of 960 by 600 pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ready {
    /// A campfire, with embers and a little smoke.
    Fire,
    /// A column of smoke that bends in the wind.
    Smoke,
    /// A flash, a ball of fire, a shock wave, debris and smoke.
    Explosion,
    /// Sparks from a grinder, which bounce and split.
    Sparks,
    /// A cloud whose drops splash on the ground.
    Rain,
    /// A rocket's flame and trail. The rocket points up, until you call `turn_to`.
    Rocket,
    /// An orb that pulls light in, and leaves glitter behind.
    Magic,
    /// Paper that is shot upwards, and flutters down.
    Confetti,
}

impl Ready {
    /// All of them.
    pub const ALL: [Self; 8] = [
        Self::Fire,
        Self::Smoke,
        Self::Explosion,
        Self::Sparks,
        Self::Rain,
        Self::Rocket,
        Self::Magic,
        Self::Confetti,
    ];

    /// Its name in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.name_and_toml().0
    }

    /// Its file, with comments.
    #[must_use]
    pub const fn toml(self) -> &'static str {
        self.name_and_toml().1
    }

    /// The effect that its file describes.
    #[must_use]
    pub fn effect(self) -> Effect {
        Effect::from_toml(self.toml()).expect("a test reads every ready effect")
    }

    const fn name_and_toml(self) -> (&'static str, &'static str) {
        match self {
            Self::Fire => ("fire", include_str!("../../ready/fire.toml")),
            Self::Smoke => ("smoke", include_str!("../../ready/smoke.toml")),
            Self::Explosion => ("explosion", include_str!("../../ready/explosion.toml")),
            Self::Sparks => ("sparks", include_str!("../../ready/sparks.toml")),
            Self::Rain => ("rain", include_str!("../../ready/rain.toml")),
            Self::Rocket => ("rocket", include_str!("../../ready/rocket.toml")),
            Self::Magic => ("magic", include_str!("../../ready/magic.toml")),
            Self::Confetti => ("confetti", include_str!("../../ready/confetti.toml")),
        }
    }
}
