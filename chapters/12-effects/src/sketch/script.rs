//! What `--compare` plays: the mode of the section that it is about, with only a few particles.

use particle_model::vec2;
use particle_sketch::{Action, Cast, Script};

use super::{demo::PANEL, scene::Mode};
use crate::sections::{
    between::Between, chains::Chains, curves::Curves, ground::Ground, moving::Moving,
    shapes::Shapes, sprites::Sprites,
};

pub const SCRIPT: Script = Script {
    scene: "steps_per_second = 10\n\
            between = { steps_per_second = 3, count = 3 }\n\
            moving = { rate = 17, speed = 400, launch = 400, inherit = 0.3 }\n\
            shapes.count = 3\n\
            curves.entries = 8\n\
            ground = { rate = 3, launch = 550, rest_speed = 120 }\n\
            chains = { budget = 10, sparks = 3, glitter = 2, rain = 2, splash = 2 }",
    flags: &[],
    size: PANEL,
    // `moving` gets a teleport, a rest and a low rate. `chains` gets a budget that is already exceeded.
    actions: &[
        Action::Steps(8),
        Action::Click(vec2(130.0, 230.0)),
        Action::Steps(6),
        Action::Scene("moving.rate = 0"),
        Action::Steps(2),
        Action::Scene("moving.rate = 7"),
        Action::Steps(10),
        Action::Scene("chains.budget = 3"),
        Action::Steps(8),
    ],
};

/// A comparison is built with the sections up to the one that it is about. A studio has no
/// right answer to compare with, so it is left out.
pub fn last_present(cast: &Cast) -> Mode {
    let present = [
        (Mode::Chains, cast.answer::<Chains>().is_some()),
        (Mode::Ground, cast.answer::<Ground>().is_some()),
        (Mode::Sprites, cast.answer::<Sprites>().is_some()),
        (Mode::Curves, cast.answer::<Curves>().is_some()),
        (Mode::Shapes, cast.answer::<Shapes>().is_some()),
        (Mode::Moving, cast.answer::<Moving>().is_some()),
        (Mode::Between, cast.answer::<Between>().is_some()),
    ];
    present.into_iter().find(|&(_, is_present)| is_present).map_or(Mode::Between, |(mode, _)| mode)
}
