//! What `--compare` plays.

use particle_model::vec2;
use particle_sketch::{Cue, Script};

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

pub fn script() -> Script {
    let frames =
        |seconds: &[f64]| seconds.iter().map(|&seconds| Cue::Frame(seconds)).collect::<Vec<_>>();
    let steady = |count| frames(&vec![0.0625; count]);
    let cues = [
        steady(4),
        frames(&[0.04, 0.04, 0.1, 0.21, 0.9, 0.05]),
        vec![Cue::Pause(false), Cue::Steer(vec2(90.0, 250.0))],
        steady(10),
        // Shorter lives make neighbours die in the same step.
        vec![Cue::Scene("lifetime = 1.55")],
        steady(10),
        frames(&[0.04]),
        vec![Cue::Pause(true), Cue::Frame(3.0), Cue::Steer(vec2(700.0, 220.0)), Cue::Pause(false)],
        frames(&[-1.0]),
        vec![Cue::Scene("history = 2"), Cue::Resize(vec2(480.0, 280.0))],
        steady(16),
        vec![Cue::Scene("history = 0")],
        steady(2),
        vec![Cue::Scene("capacity = 2")],
        steady(4),
        vec![Cue::Resize(vec2(15.0, 280.0)), Cue::Reset],
        steady(8),
    ];
    Script { scene: SCENE, flags: &[], size: vec2(640.0, 280.0), cues: cues.concat() }
}
