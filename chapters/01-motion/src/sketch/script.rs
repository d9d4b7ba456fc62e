//! What `--compare` plays.

use particle_model::vec2;
use particle_sketch::{Action, Script};

const SCENE: &str = "
    steps_per_second = 8
    acceleration = [0, 320]
    drag_rate = 0.6
    radius = 10
    throw_speed = 380
    throw_interval = 0.6
    head_start = 0
    nan_every = 2
";

pub const SCRIPT: Script = Script {
    scene: SCENE,
    flags: &[],
    size: vec2(640.0, 280.0),
    // The shrinking viewport leaves balls outside that are already on their way in.
    actions: &[Action::Steps(26), Action::Resize(vec2(420.0, 220.0)), Action::Steps(14)],
};
