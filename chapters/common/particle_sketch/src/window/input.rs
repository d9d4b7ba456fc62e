//! Keys and the pointer, as commands in the order that they happened.

use macroquad::{
    input::{
        KeyCode, is_key_down,
        utils::{register_input_subscriber, repeat_all_miniquad_input},
    },
    miniquad::{EventHandler, KeyMods, MouseButton},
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
const ZOOM_A_NOTCH: f32 = 1.25;

pub enum Command {
    SteerTo(Vec2),
    SteerBy(Vec2),
    Drag(Vec2),
    /// By this factor, about the pointer if it was the wheel.
    Zoom(f32, Option<Vec2>),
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
    pointer: Option<Vec2>,
    is_dragging: bool,
}

impl Input {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            commands: Vec::new(),
            pointer: None,
            is_dragging: false,
        }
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
        let now = vec2(x, y) / screen_dpi_scale();
        let held = self.pointer.replace(now).filter(|_| self.is_dragging);
        self.commands.extend(held.map(|before| Command::Drag(now - before)));
        self.commands.push(Command::SteerTo(now));
    }

    fn mouse_button_down_event(&mut self, _: MouseButton, x: f32, y: f32) {
        (self.pointer, self.is_dragging) = (Some(vec2(x, y) / screen_dpi_scale()), true);
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.is_dragging = false;
    }

    // A notch is 1 on some systems and 120 on others.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.commands.push(Command::Zoom(ZOOM_A_NOTCH.powf(y.clamp(-1.0, 1.0)), self.pointer));
    }

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, is_repeat: bool) {
        self.commands.push(match key {
            KeyCode::Period | KeyCode::KpDecimal => Command::Step,
            KeyCode::Equal | KeyCode::KpAdd => Command::Zoom(ZOOM_A_NOTCH, None),
            KeyCode::Minus | KeyCode::KpSubtract => Command::Zoom(ZOOM_A_NOTCH.recip(), None),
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
