//! Keys and the pointer, as commands in the order that they happened.

use macroquad::{
    input::{
        KeyCode, is_key_down,
        utils::{register_input_subscriber, repeat_all_miniquad_input},
    },
    miniquad::{EventHandler, KeyMods},
    window::screen_dpi_scale,
};
use particle_model::{Vec2, vec2};

const ARROWS: [(KeyCode, Vec2); 4] = [
    (KeyCode::Left, Vec2::NEG_X),
    (KeyCode::Right, Vec2::X),
    (KeyCode::Up, Vec2::NEG_Y),
    (KeyCode::Down, Vec2::Y),
];
/// A tap may be over within one frame, so it moves a fixed distance.
const PIXELS_A_TAP: f32 = 8.0;
const PIXELS_A_SECOND: f32 = 320.0;

pub enum Command {
    SteerTo(Vec2),
    SteerBy(Vec2),
    Space,
    Pause,
    Step,
    Reset,
    ReduceMotion,
    Save,
    Help,
    Leave,
}

pub struct Input {
    subscriber: usize,
    commands: Vec<Command>,
}

impl Input {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), commands: Vec::new() }
    }

    /// What has happened since the last frame, which took `seconds`.
    pub fn commands(&mut self, seconds: f32) -> Vec<Command> {
        for (_, direction) in ARROWS.into_iter().filter(|&(key, _)| is_key_down(key)) {
            self.commands.push(Command::SteerBy(direction * PIXELS_A_SECOND * seconds.min(0.1)));
        }
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.commands)
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // Only a pointer that moves steers, so one at rest does not undo the arrows or a reset.
    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.commands.push(Command::SteerTo(vec2(x, y) / screen_dpi_scale()));
    }

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, is_repeat: bool) {
        self.commands.push(match key {
            KeyCode::Period | KeyCode::KpDecimal => Command::Step,
            _ if is_repeat => return,
            KeyCode::Space => Command::Space,
            KeyCode::P => Command::Pause,
            KeyCode::R => Command::Reset,
            KeyCode::M => Command::ReduceMotion,
            KeyCode::S => Command::Save,
            KeyCode::H => Command::Help,
            KeyCode::Escape => Command::Leave,
            _ => match ARROWS.into_iter().find(|&(arrow, _)| arrow == key) {
                Some((_, direction)) => Command::SteerBy(direction * PIXELS_A_TAP),
                None => return,
            },
        });
    }
}
