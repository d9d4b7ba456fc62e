//! Keys and the pointer, as events in the order that they happened.

use macroquad::{
    input::{
        KeyCode, is_key_down,
        utils::{register_input_subscriber, repeat_all_miniquad_input},
    },
    miniquad::{EventHandler, KeyMods, MouseButton},
    window::screen_dpi_scale,
};
use particle_model::vec2;

use super::{
    keys::{ARROWS, Meaning, Stroke},
    platform::is_x11,
};
use crate::controls::Command;

pub struct Listener {
    subscriber: usize,
    events: Vec<Meaning>,
    /// A key and its character come as two events. This is whichever has come first.
    stroke: Option<Stroke>,
    typed: Option<char>,
    /// The key for the full screen, while it is held.
    full_screen_key: Option<KeyCode>,
}

/// What the system reports for one notch of a wheel. A trackpad reports many small parts of that.
fn notch() -> f32 {
    match std::env::consts::OS {
        _ if is_x11() => 1.0,
        "windows" => 120.0,
        "macos" => 40.0,
        _ => 15.0,
    }
}

impl Listener {
    pub fn new() -> Self {
        let subscriber = register_input_subscriber();
        Self { subscriber, events: Vec::new(), stroke: None, typed: None, full_screen_key: None }
    }

    /// What has happened since the last frame, which took `seconds`.
    pub fn events(&mut self, seconds: f32) -> Vec<Meaning> {
        for (_, way) in ARROWS.into_iter().filter(|&(key, _)| is_key_down(key)) {
            self.push(Command::ArrowHeld(way, seconds));
        }
        repeat_all_miniquad_input(self, self.subscriber);
        self.end_stroke();
        std::mem::take(&mut self.events)
    }

    fn push(&mut self, command: Command) {
        self.end_stroke();
        self.events.push(Meaning::Command(command));
    }

    fn end_stroke(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        match stroke.meaning() {
            Some(Meaning::FullScreen) => self.full_screen_key = Some(stroke.key),
            meaning => self.events.extend(meaning),
        }
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // Only a pointer that moves steers, so one at rest does not undo the arrows or a reset.
    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // A slider may take long to set, so of a frame's many small moves the last will do.
        self.end_stroke();
        self.events.pop_if(|last| matches!(last, Meaning::Command(Command::Point(_))));
        self.push(Command::Point(vec2(x, y) / screen_dpi_scale()));
    }

    fn mouse_button_down_event(&mut self, _: MouseButton, x: f32, y: f32) {
        self.push(Command::Press(vec2(x, y) / screen_dpi_scale()));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.push(Command::Release);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.push(Command::Wheel((y / notch()).clamp(-1.0, 1.0)));
    }

    // X11 sends the character before its key, and the others after it.
    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        match &mut self.stroke {
            _ if is_x11() => self.typed = Some(character),
            Some(stroke) => stroke.typed = Some(character),
            None => {}
        }
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        self.end_stroke();
        self.stroke = Some(Stroke { key, typed: self.typed.take(), modifiers, is_repeat });
    }

    // Under X11 the window is hidden while it changes. A key let go just then would still count as
    // held, and its next press as a repeat. So the change waits for the release.
    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.end_stroke();
        if self.full_screen_key.take_if(|held| *held == key).is_some() {
            self.events.push(Meaning::FullScreen);
        }
    }
}
