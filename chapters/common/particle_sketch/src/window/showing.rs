//! The frame loop of a window on the desktop.

use std::{thread, time::Duration};

use macroquad::prelude::{get_frame_time, get_time, next_frame, set_fullscreen};
use particle_draw::Canvas;
use particle_model::Vec2;

use super::{
    input::Listener,
    keys::Meaning,
    saving::save,
    screen::{Screen, Still},
    sizing::Sizing,
};
use crate::{
    frame::{Event, Frames, Input, Opening},
    overlay::{self, NIGHT},
};

/// When nothing has happened for so long, the window rests between its frames.
const AWAKE_SECONDS: f64 = 0.5;
const REST: Duration = Duration::from_millis(80);

struct Window {
    screen: Screen,
    sizing: Sizing,
    /// The size to return to from the full screen.
    windowed: Vec2,
    is_full: bool,
    margin: f32,
    magnification: f32,
    canvas: Canvas,
    note: Option<String>,
    still: Option<Still>,
    /// When something last happened.
    stirred: f64,
}

pub async fn show(mut frames: impl Frames, opening: Opening) {
    let (mut keys, mut window, mut events) = (Listener::new(), Window::new(&opening), Vec::new());
    while !frames.has_ended() {
        let seconds = get_frame_time();
        for key in keys.events(seconds) {
            window.stirred = get_time();
            match key {
                Meaning::Command(command) => events.push(Event::Command(command)),
                Meaning::SavePicture => events.push(Event::SavePicture),
                Meaning::SaveScene => events.push(Event::SaveScene),
                Meaning::FullScreen => window.toggle_full_screen(),
                Meaning::Leave => return,
            }
        }
        let (viewport, happened) = (window.viewport(), std::mem::take(&mut events));
        if let Some(frame) =
            frames.next(Input { seconds: seconds.into(), viewport, events: happened })
        {
            let outcomes = frame.savings.iter().map(|saving| save(saving, &mut window.screen));
            events.extend(outcomes.map(Event::Saved));
            window.set_margin(frame.margin);
            if let Some(canvas) = frame.canvas {
                (window.canvas, window.magnification) = (canvas, frame.magnification);
                (window.still, window.stirred) = (None, get_time());
            }
        }
        if window.note.as_deref() != frames.note() {
            (window.note, window.still) = (frames.note().map(String::from), None);
        }
        window.paint_or_rest();
        next_frame().await;
    }
}

impl Window {
    fn new(&Opening { size, margin, is_full, .. }: &Opening) -> Self {
        let mut sizing = Sizing::default();
        if cfg!(windows) {
            // An input method for Chinese, Japanese or Korean would keep the letters for itself.
            macroquad::miniquad::window::set_ime_enabled(false);
        }
        if is_full {
            set_fullscreen(true);
        } else if Screen::size() != size {
            // The display's scale is not known until the window is open.
            sizing.ask(size, get_time());
        }
        Self {
            screen: Screen::new(),
            sizing,
            windowed: size,
            is_full,
            margin,
            magnification: 1.0,
            canvas: Canvas::new(NIGHT),
            note: None,
            still: None,
            stirred: get_time(),
        }
    }

    fn without_margin(&self) -> Vec2 {
        (Screen::size() - Vec2::X * self.margin).max(Vec2::ONE)
    }

    fn viewport(&mut self) -> Option<Vec2> {
        self.sizing.is_settled(Screen::size(), get_time()).then(|| self.without_margin())
    }

    /// The window makes room for the sliders, if it can.
    fn set_margin(&mut self, margin: f32) {
        let more = margin - std::mem::replace(&mut self.margin, margin);
        if more != 0.0 && !self.is_full {
            let size = self.sizing.coming(Screen::size()) + Vec2::X * more;
            self.sizing.ask(size.max(Vec2::splat(100.0)), get_time());
        }
    }

    fn toggle_full_screen(&mut self) {
        self.is_full ^= true;
        set_fullscreen(self.is_full);
        // Only macOS remembers the window's own size.
        if self.is_full {
            self.windowed = self.sizing.coming(Screen::size());
        } else if !cfg!(target_os = "macos") {
            self.sizing.ask(self.windowed, get_time());
        }
    }

    /// macroquad clears the window for every frame, so even a window at rest must paint.
    fn paint_or_rest(&mut self) {
        let may_rest = get_time() - self.stirred > AWAKE_SECONDS;
        if let Some(still) = self.still.as_ref().filter(|still| still.fits()) {
            still.paint();
            if may_rest {
                thread::sleep(REST);
            }
            return;
        }
        let shapes = self.canvas.shapes.len();
        if let Some(note) = &self.note {
            let mut words = Canvas::new(NIGHT);
            overlay::window_note(&mut words, self.without_margin() / self.magnification, note);
            words.transform(self.magnification, Vec2::ZERO);
            self.canvas.shapes.append(&mut words.shapes);
        }
        self.screen.paint(&self.canvas);
        self.canvas.shapes.truncate(shapes);
        self.still = may_rest.then(Still::take).flatten();
    }
}
