//! Keys and the pointer, as events in the order that they happened.

use macroquad::{
    input::{
        KeyCode, is_key_down,
        utils::{register_input_subscriber, repeat_all_miniquad_input},
    },
    miniquad::{EventHandler, KeyMods, MouseButton},
    window::screen_dpi_scale,
};
use particle_model::{Vec2, vec2};

use crate::controls::Command;

const ARROWS: [(KeyCode, Vec2); 4] = [
    (KeyCode::Left, Vec2::NEG_X),
    (KeyCode::Right, Vec2::X),
    (KeyCode::Up, Vec2::NEG_Y),
    (KeyCode::Down, Vec2::Y),
];

pub enum Event {
    Command(Command),
    // The rest are for the window itself.
    FullScreen,
    SavePicture,
    Leave,
}

pub struct Input {
    subscriber: usize,
    events: Vec<Event>,
    /// F or F11, while it is held.
    full_screen_key: Option<KeyCode>,
}

impl Input {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), events: Vec::new(), full_screen_key: None }
    }

    /// What has happened since the last frame, which took `seconds`.
    pub fn events(&mut self, seconds: f32) -> Vec<Event> {
        for (_, way) in ARROWS.into_iter().filter(|&(key, _)| is_key_down(key)) {
            self.push(Command::ArrowHeld(way, seconds));
        }
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.events)
    }

    fn push(&mut self, command: Command) {
        self.events.push(Event::Command(command));
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // Only a pointer that moves steers, so one at rest does not undo the arrows or a reset.
    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // A slider may take long to set, so of a frame's many small moves the last will do.
        self.events.pop_if(|last| matches!(last, Event::Command(Command::Point(_))));
        self.push(Command::Point(vec2(x, y) / screen_dpi_scale()));
    }

    fn mouse_button_down_event(&mut self, _: MouseButton, x: f32, y: f32) {
        self.push(Command::Press(vec2(x, y) / screen_dpi_scale()));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.push(Command::Release);
    }

    // A notch is 1 on some systems and 120 on others.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.push(Command::Wheel(y.clamp(-1.0, 1.0)));
    }

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, is_repeat: bool) {
        if let Some((_, way)) = ARROWS.into_iter().find(|&(arrow, _)| arrow == key) {
            return self.push(if is_repeat {
                Command::ArrowAgain(way)
            } else {
                Command::Arrow(way)
            });
        }
        let command = match key {
            KeyCode::Period | KeyCode::KpDecimal => Command::Step,
            KeyCode::Equal | KeyCode::KpAdd => Command::Zoom(1.0),
            KeyCode::Minus | KeyCode::KpSubtract => Command::Zoom(-1.0),
            _ if is_repeat => return,
            KeyCode::Space => Command::Space,
            KeyCode::P => Command::Pause,
            KeyCode::R => Command::Reset,
            KeyCode::M => Command::ReduceMotion,
            KeyCode::T => Command::LargeText,
            KeyCode::L => Command::SlowMotion,
            KeyCode::N => Command::Sliders,
            KeyCode::Key0 | KeyCode::Kp0 => Command::Unslide,
            KeyCode::W => Command::SaveScene,
            KeyCode::H => Command::Help,
            KeyCode::F | KeyCode::F11 => {
                self.full_screen_key = Some(key);
                return;
            }
            KeyCode::S => return self.events.push(Event::SavePicture),
            KeyCode::Escape => return self.events.push(Event::Leave),
            _ => return,
        };
        self.push(command);
    }

    // Under X11 the window is hidden while it changes. A key let go just then would still count as
    // held, and its next press as a repeat. So the change waits for the release.
    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        if self.full_screen_key.take_if(|held| *held == key).is_some() {
            self.events.push(Event::FullScreen);
        }
    }
}
