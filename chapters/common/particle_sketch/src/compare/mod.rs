//! `--compare`: two runs of a chapter's script, shown as one sketch that ends where they part.

mod parting;
mod picture;
mod script;

use std::{marker::PhantomData, rc::Rc, time::Duration};

use particle_draw::Canvas;
use particle_formats::{InputError, Settings, report::Status};
use particle_model::{Clock, ClockLimits, Vec2};

use crate::{Cast, Sketch, TooSmall, View};
use parting::Parting;
pub use script::{Cue, Moment, Script, rehearse};

/// Slow enough to follow.
const CUE_LENGTH: Duration = Duration::from_millis(160);

pub struct Comparison<S> {
    cast: Rc<Cast>,
    got: Vec<Moment>,
    parting: Option<Parting>,
    /// The moment on show.
    at: usize,
    clock: Clock,
    sketch: PhantomData<S>,
}

impl<S> Comparison<S> {
    fn end(&self) -> usize {
        self.parting.as_ref().map_or(self.got.len() - 1, |parting| parting.at)
    }

    /// What there is to say at the end.
    fn outcome(&self) -> String {
        if let Some(parting) = &self.parting {
            return parting.to_string();
        }
        match self.cast.focus().unwrap_or(("the chapter", Status::NotStarted)) {
            (label, _) if self.cast.has_panicked() => {
                format!("{label} panicked, and the sketch went on without it")
            }
            (label, Status::Failed) => {
                format!("this scene does not show what is wrong with {label}: its verdict does")
            }
            (label, Status::Passed) => {
                format!("no section fails: this is the chapter up to {label}")
            }
            (label, _) => format!("{label} has no running code to compare yet"),
        }
    }
}

impl<S: Sketch> Sketch for Comparison<S> {
    const NAME: &'static str = S::NAME;
    const DEFAULT_SCENE: &'static str = "";
    const COLUMNS: &'static [&'static str] = S::COLUMNS;
    const NOTES_BELOW: bool = true;
    const HAS_TRAILS: bool = true;

    type Scene = ();
    type Flags = ();

    fn read_scene(_: &mut Settings<'_>, (): &(), _: &Cast) -> Result<(), InputError> {
        Ok(())
    }

    fn new(cast: Rc<Cast>, (): (), _: u64, _: Vec2) -> Result<Self, TooSmall> {
        let got = rehearse::<S>(Rc::clone(&cast));
        // Code that passes its checks is right, whatever its rounding makes of the script.
        let fails = cast.focus().is_some_and(|(_, status)| status == Status::Failed);
        let parting = parting::find(&cast.expected, &got, S::COLUMNS).filter(|_| fails);
        let clock = Clock::new(ClockLimits::new(CUE_LENGTH, CUE_LENGTH, 1).expect("none is zero"));
        Ok(Self { cast, got, parting, at: 0, clock, sketch: PhantomData })
    }

    fn set_scene(&mut self, (): ()) -> Result<(), TooSmall> {
        Ok(())
    }

    fn resize(&mut self, _: Vec2) -> Result<(), TooSmall> {
        Ok(())
    }

    fn reset(&mut self) {
        self.at = 0;
    }

    fn origin(&self) -> Vec2 {
        Vec2::ZERO
    }

    fn steer(&mut self, _: Vec2) {}

    fn step(&mut self) {
        self.at = self.end().min(self.at + 1);
    }

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn tick(&self) -> u64 {
        self.cast.expected[self.at].tick
    }

    fn counters(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        self.got[self.at].particles.iter().for_each(|(number, values)| visitor(*number, values));
    }

    fn draw(&self, view: View) -> Canvas {
        picture::draw(self, view)
    }

    fn steps_left(&self) -> Option<u64> {
        Some((self.end() - self.at) as u64)
    }

    fn last_word(&self) -> Option<String> {
        (self.at == self.end()).then(|| self.outcome())
    }
}
