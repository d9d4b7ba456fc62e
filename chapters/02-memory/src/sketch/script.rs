//! What `--compare` plays.

use particle_model::vec2;
use particle_sketch::{Action, Script};

/// A sixteenth of a second is exact as a float, so ages meet the lifetime exactly. There is no
/// spread, because a right `generator` may give other numbers than the solution's.
const SCENE: &str = "
    steps_per_second = 16
    interval = 0.15
    capacity = 9
    history = 6
    radius = 10
    spread = 0
    opening = 5
    launch_speed = 290
    acceleration = [130, 260]
    lifetime = 1.75
";

const STEADY: f64 = 0.0625;

pub const SCRIPT: Script = Script {
    scene: SCENE,
    flags: &[],
    size: vec2(640.0, 280.0),
    actions: &[
        Action::Frames(&[STEADY; 4]),
        Action::Frames(&[0.04, 0.04, 0.1, 0.21, 0.9, 0.05]),
        Action::Pause(false),
        Action::Steer(vec2(90.0, 250.0)),
        Action::Frames(&[STEADY; 10]),
        // Shorter lives make neighbours die in the same step.
        Action::Scene("lifetime = 1.55"),
        Action::Frames(&[STEADY; 10]),
        Action::Frames(&[0.04]),
        Action::Pause(true),
        Action::Frames(&[3.0]),
        Action::Steer(vec2(700.0, 220.0)),
        Action::Pause(false),
        Action::Frames(&[-1.0]),
        Action::Scene("history = 2"),
        Action::Resize(vec2(480.0, 280.0)),
        Action::Frames(&[STEADY; 16]),
        Action::Scene("history = 0"),
        Action::Frames(&[STEADY; 2]),
        Action::Scene("capacity = 2"),
        Action::Frames(&[STEADY; 4]),
        Action::Resize(vec2(15.0, 280.0)),
        Action::Reset,
        Action::Frames(&[STEADY; 8]),
    ],
};
