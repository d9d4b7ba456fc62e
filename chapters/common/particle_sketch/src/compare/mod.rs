//! `--compare`: two runs of a chapter's script, shown as one sketch that ends where they differ.

pub mod comparison;
mod difference;
mod picture;
pub mod recording;

use std::{marker::PhantomData, rc::Rc, time::Duration};

use particle_draw::Canvas;
use particle_formats::{InputError, report::Status};
use particle_model::{Clock, ClockLimits, Vec2};
use particle_toml::Settings;

use crate::{
    cast::Cast,
    config::Config,
    context::{Context, View},
    sketch::{Extras, OwnClock, Sketch},
};
use recording::record;

use comparison::Comparison;

/// Slow enough to follow.
const ACTION_LENGTH: Duration = Duration::from_millis(160);

impl<S: Sketch> Sketch for Comparison<S> {
    const CONFIG: Config = Config {
        notes_below: true,
        has_trails: true,
        ..Config::new(S::CONFIG.name, "", S::CONFIG.columns)
    };
    const EXTRAS: Extras<Self> = Extras {
        on_reset: |this, _| this.at = 0,
        origin: |_, _| Vec2::ZERO,
        own_clock: Some(OwnClock {
            clock: |this| this.clock,
            tick: |this| this.cast.expected[this.at].tick,
            frame: |this, _, seconds, paused| {
                if !paused && let Ok(advance) = this.clock.advance(seconds) {
                    this.advance(advance.steps);
                }
            },
            set_paused: |this, _, paused| {
                if paused {
                    this.clock.drop_carried();
                }
            },
        }),
        summary: |this, _| (this.steps_left() == 0).then(|| this.outcome()),
        ..Extras::NONE
    };

    type Scene = ();
    type Flags = ();

    fn read_scene(_: &mut Settings<'_>, (): &(), _: &Cast) -> Result<(), InputError> {
        Ok(())
    }

    fn start(context: &Context<()>) -> Self {
        let cast = Rc::clone(&context.cast);
        let got = record::<S>(Rc::clone(&cast));
        // Code that passes its checks is right, whatever its rounding makes of the script.
        let fails = cast.focus().is_some_and(|(_, status)| status == Status::Failed);
        let difference =
            difference::find(&cast.expected, &got, S::CONFIG.columns).filter(|_| fails);
        let clock =
            Clock::new(ClockLimits::new(ACTION_LENGTH, ACTION_LENGTH, 1).expect("none is zero"));
        Self { cast, got, difference, at: 0, clock, sketch: PhantomData }
    }

    fn step(&mut self, _: &Context<()>) {
        self.advance(1);
    }

    fn visit(&self, _: &Context<()>, visitor: &mut dyn FnMut(u64, &[f64])) {
        self.got[self.at].particles.iter().for_each(|(number, values)| visitor(*number, values));
    }

    fn draw(&self, _: &Context<()>, view: View, canvas: &mut Canvas) {
        picture::draw(canvas, self, view);
    }
}
