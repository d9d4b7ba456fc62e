//! What the shell keeps for a sketch, and tells it.

use std::{error::Error, fmt, rc::Rc, time::Duration};

use particle_model::{Clock, Vec2};

use crate::cast::Cast;

pub struct Context<Scene> {
    /// The answers.
    pub cast: Rc<Cast>,
    pub scene: Scene,
    pub seed: u64,
    /// Of the viewport, or of the page if the sketch has one.
    pub size: Vec2,
    /// Steps since the start, with the one that is being taken.
    pub tick: u64,
    /// The length of those steps together. It is not `tick` times `dt`, because `dt` can change.
    pub elapsed: Duration,
    /// Where the mouse or the arrows have last steered to, within [`Self::size`].
    pub pointer: Option<Vec2>,
    /// The step is for a window's frame. Only such a step may be timed, so that every other
    /// picture can be repeated.
    pub is_real_time: bool,
    pub(crate) clock: Clock,
}

impl<Scene> Context<Scene> {
    /// The length of a step, which the scene key `steps_per_second` sets.
    pub fn step_length(&self) -> Duration {
        self.clock.limits.step()
    }

    /// The same, in seconds.
    pub fn dt(&self) -> f32 {
        self.clock.limits.dt()
    }

    /// The shell's clock. In `draw`, its carried time is how long ago the latest step was due.
    /// Without a window, and during a pause, no time is carried.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// For a state that starts again because its scene has changed.
    pub fn restart_time(&mut self) {
        (self.tick, self.elapsed) = (0, Duration::ZERO);
    }

    /// The pointer, or the middle until it has moved.
    pub fn origin(&self) -> Vec2 {
        self.pointer.unwrap_or(self.size / 2.0)
    }
}

/// How the picture is wanted. It never changes the simulation.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// As in the context, unless the sketch has refused the viewport's size.
    pub size: Vec2,
    pub reduced_motion: bool,
    /// The picture stands still, paused or saved, so there is time to read numbers in it.
    pub still: bool,
    /// How far down the notes at the top left reach. 0 if there are none.
    pub notes_end: f32,
    /// Only the page's stage is shown, so draw nothing else.
    pub is_compact: bool,
    /// On the stage, for [`Self::text`].
    pub smallest_text: f32,
}

impl View {
    /// The size for text on the stage: `usual`, unless that would be too small to read.
    pub fn text(&self, usual: f32) -> f32 {
        usual.max(self.smallest_text)
    }
}

/// The viewport cannot hold one particle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall;

impl fmt::Display for TooSmall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the viewport is smaller than one particle's diameter")
    }
}

impl Error for TooSmall {}
