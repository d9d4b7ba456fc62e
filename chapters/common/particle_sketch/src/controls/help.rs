//! The state of the controls, and on request the keys and the counters.

use crate::{player::Player, sketch::Sketch};

const STEERING_KEYS: &[&str] = &["mouse, arrows  steer"];
const CAMERA_KEYS: &[&str] = &["mouse, arrows  move the view", "wheel, + -     zoom"];
const KEYS: [&str; 6] = [
    "P  pause           F  full screen",
    ".  one step        T  large text",
    "R  reset           N  sliders",
    "L  slow motion     W  save the scene",
    "M  reduce motion   S  save a picture",
    "H  hide this       Escape  quit",
];

pub fn lines<S: Sketch>(player: &Player<S>, with_keys: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if with_keys {
        lines.extend(S::EXTRAS.space.map(|(what, _)| format!("Space          {what}")));
        lines.extend(S::EXTRAS.modes.map(|modes| format!("Space          next {}", modes.noun)));
        lines.extend(S::EXTRAS.click.map(|(what, _)| format!("click, C       {what}")));
        let moving = if S::EXTRAS.camera.is_some() { CAMERA_KEYS } else { STEERING_KEYS };
        lines.extend(moving.iter().chain(&KEYS).map(|&line| line.to_owned()));
        let dropped = player.sketch.clock().total_dropped().as_secs_f64();
        lines.extend([
            String::new(),
            format!("live             {}", player.sketch.live()),
            format!("steps this frame {}", player.steps_this_frame),
            format!("dropped time     {dropped:.3} s"),
            format!("step             {}", player.sketch.tick()),
        ]);
    } else {
        lines.push("H: keys".to_owned());
    }
    lines.extend(player.found_scene().map(|name| format!("scene: {name}")));
    if player.is_paused() {
        lines.push(format!("paused at step {}", player.sketch.tick()));
    }
    if player.slowness > 1 {
        lines.push(format!("1/{} speed", player.slowness));
    }
    if player.reduced_motion {
        lines.push("reduced motion".to_owned());
    }
    lines
}
