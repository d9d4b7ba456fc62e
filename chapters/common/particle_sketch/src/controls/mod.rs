//! What the keys and the pointer do, and what the window says of it. It needs no window itself.

mod help;
#[cfg(test)]
mod tests;

use particle_draw::Canvas;
use particle_model::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    overlay,
    player::Player,
    running::Running,
    sketch::Sketch,
    sliders::{self, Sliders},
};

/// A tap may be over within one frame, so it moves a fixed distance.
const PIXELS_A_TAP: f32 = 8.0;
const PIXELS_A_SECOND: f32 = 320.0;
const ZOOM_A_NOTCH: f32 = 1.25;
const MESSAGE_SECONDS: f64 = 4.0;

/// Points are in the window's pixels.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Command {
    Point(Vec2),
    Press(Vec2),
    Release,
    /// Notches away from the user, or from a trackpad a part of one.
    Wheel(f32),
    /// Two fingers have multiplied their distance by this factor, around this point.
    Pinch(f32, Vec2),
    Arrow(Vec2),
    /// The keyboard's repeat of an arrow.
    ArrowAgain(Vec2),
    /// An arrow that has been down for so many seconds more.
    ArrowHeld(Vec2, f32),
    Zoom(f32),
    /// The key that clicks where the sketch has been steered to.
    Click,
    Space,
    Pause,
    Step,
    Reset,
    ReduceMotion,
    LargeText,
    SlowMotion,
    Sliders,
    ResetSliders,
    Help,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Controls {
    help: bool,
    sliders: Option<Sliders>,
    pointer: Option<Vec2>,
    is_pressed: bool,
    /// Parts of a notch that have yet to add up to the next slider.
    scrolled: f32,
    /// With the seconds that it has left.
    message: Option<(String, f64)>,
}

impl Controls {
    pub fn new(with_sliders: bool) -> Self {
        Self { sliders: with_sliders.then(Sliders::default), ..Self::default() }
    }

    /// How much of the window's width the sliders take from the sketch.
    pub fn margin<S: Sketch>(&self, player: &Player<S>) -> f32 {
        self.sliders.as_ref().map_or(0.0, |_| sliders::WIDTH * player.magnification())
    }

    pub fn say(&mut self, message: String) {
        self.message = Some((message, MESSAGE_SECONDS));
    }

    /// For a page that shows it in its own way.
    pub fn take_message(&mut self) -> Option<String> {
        self.message.take().map(|(text, _)| text)
    }

    pub fn has_message(&self) -> bool {
        self.message.is_some()
    }

    pub fn pass(&mut self, seconds: f64) {
        self.message.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
    }

    pub fn handle<S: Sketch>(&mut self, player: &mut Player<S>, command: Command) {
        let before = self.pointer;
        if let Command::Point(at) | Command::Press(at) = command {
            self.pointer = Some(at / player.magnification());
        }
        if let Command::Press(_) | Command::Release = command {
            self.is_pressed = matches!(command, Command::Press(_));
        }
        match self.offer_to_sliders(player, command) {
            Some(Ok(())) => {}
            Some(Err(why)) => self.say(why),
            None => self.control_sketch(player, command, before),
        }
    }

    /// `None` for a command that is not theirs.
    fn offer_to_sliders<S: Sketch>(
        &mut self,
        player: &mut Player<S>,
        command: Command,
    ) -> Option<Result<(), String>> {
        let (sliders, pointer) =
            (self.sliders.as_mut()?, self.pointer.unwrap_or(Vec2::NEG_INFINITY));
        let is_over = Sliders::covers(player.size(), pointer);
        match command {
            Command::Press(_) if is_over => return Some(sliders.press(player, pointer)),
            // On its way to a slider, the pointer must not take the emitter along.
            Command::Point(_) if is_over || sliders.is_held() || !self.is_pressed => {
                return Some(sliders.drag(player, pointer));
            }
            Command::Arrow(way) | Command::ArrowAgain(way) if way.y == 0.0 => {
                return Some(sliders.nudge(player, way.x.into()));
            }
            Command::Arrow(way) | Command::ArrowAgain(way) => sliders.choose(way.y as isize),
            Command::Wheel(notches) if is_over => {
                self.scrolled += notches;
                sliders.choose(-self.scrolled as isize);
                self.scrolled = self.scrolled.fract();
            }
            Command::Release => sliders.release(),
            Command::ArrowHeld(..) => {}
            _ => return None,
        }
        Some(Ok(()))
    }

    /// `before` is where the pointer was until this command.
    fn control_sketch<S: Sketch>(
        &mut self,
        player: &mut Player<S>,
        command: Command,
        before: Option<Vec2>,
    ) {
        if let (Command::Press(_), Some(modes), Some(at)) = (command, S::EXTRAS.modes, self.pointer)
            && let Some(name) = modes.named_at(&player.sketch.state, &player.unmagnified(true), at)
        {
            return player.sketch.choose_mode(name);
        }
        let (magnification, sketch) = (player.magnification(), &mut player.sketch);
        let nudge = |sketch: &mut Running<S>, by: Vec2| match sketch.camera() {
            Some(camera) => camera.pan(by),
            None => sketch.steer(sketch.origin() + by),
        };
        let zoom = |sketch: &mut Running<S>, notches: f32, anchor| {
            if let Some(camera) = sketch.camera() {
                camera.magnify(ZOOM_A_NOTCH.powf(notches), anchor);
            }
        };
        match command {
            Command::Point(_) | Command::Press(_) => {
                let now = self.pointer.unwrap_or_default();
                let held =
                    before.filter(|_| self.is_pressed && matches!(command, Command::Point(_)));
                if let Some((before, camera)) = held.zip(sketch.camera()) {
                    camera.pan(before - now);
                }
                sketch.steer(now);
                if matches!(command, Command::Press(_)) {
                    sketch.click(now);
                }
            }
            Command::Release | Command::ArrowAgain(_) => {}
            Command::Wheel(notches) => zoom(sketch, notches, self.pointer),
            Command::Pinch(factor, at) => {
                zoom(sketch, factor.log(ZOOM_A_NOTCH), Some(at / magnification))
            }
            Command::Zoom(notches) => zoom(sketch, notches, None),
            Command::Arrow(way) => nudge(sketch, way * PIXELS_A_TAP),
            Command::ArrowHeld(way, seconds) => {
                nudge(sketch, way * PIXELS_A_SECOND * seconds.min(0.1))
            }
            Command::Click => sketch.click(sketch.origin()),
            Command::Space => sketch.press_space(),
            Command::Pause => player.set_paused(!player.is_paused()),
            Command::Step => player.step_once(),
            Command::Reset => player.reset(),
            Command::ReduceMotion => player.reduced_motion ^= true,
            Command::LargeText => player.toggle_large_text(),
            Command::SlowMotion => player.slow_down(),
            Command::Sliders => self.sliders = self.sliders.take().xor(Some(Sliders::default())),
            Command::ResetSliders => player.reset_sliders().unwrap_or_else(|why| self.say(why)),
            Command::Help => self.help ^= true,
        }
    }

    /// All that the window shows.
    pub fn picture<S: Sketch>(&mut self, player: &mut Player<S>) -> Canvas {
        let mut canvas = player.unmagnified(player.is_paused());
        if let Some(sliders) = &mut self.sliders {
            sliders.draw(&mut canvas, player);
        }
        let mut lines = help::lines(player, self.help);
        lines.extend(self.message.iter().map(|(text, _)| text.clone()));
        overlay::status(&S::CONFIG, &mut canvas, player.room_for_overlays(), &lines);
        player.magnified(canvas)
    }
}
