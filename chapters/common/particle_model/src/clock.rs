//! A clock that turns frames of any length into steps of one length.

use std::{error::Error, fmt, time::Duration};

/// How long a step is, and how much catching up one frame may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockLimits {
    step: Duration,
    max_frame: Duration,
    max_steps: u32,
}

impl ClockLimits {
    /// `None` if any of the three is zero, for such a clock could never take a step.
    #[must_use]
    pub const fn new(step: Duration, max_frame: Duration, max_steps: u32) -> Option<Self> {
        if step.is_zero() || max_frame.is_zero() || max_steps == 0 {
            return None;
        }
        Some(Self { step, max_frame, max_steps })
    }

    /// The length of every step. Never zero.
    #[must_use]
    pub const fn step(self) -> Duration {
        self.step
    }

    /// The step in seconds, as [`step`](crate::step) takes it.
    #[must_use]
    pub fn dt(self) -> f32 {
        self.step.as_secs_f32()
    }

    /// The most of one frame's time that counts.
    #[must_use]
    pub const fn max_frame(self) -> Duration {
        self.max_frame
    }

    /// The most steps that one frame may take.
    #[must_use]
    pub const fn max_steps(self) -> u32 {
        self.max_steps
    }
}

impl Default for ClockLimits {
    /// Sixty steps a second; a frame counts for at most 250 ms and takes at most 8 steps.
    fn default() -> Self {
        Self {
            step: Duration::from_nanos(16_666_667),
            max_frame: Duration::from_millis(250),
            max_steps: 8,
        }
    }
}

/// Time that was supplied and will never be simulated, by the limit that it broke.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dropped {
    /// The part of a frame beyond [`ClockLimits::max_frame`].
    pub over_max_frame: Duration,
    /// Whole steps beyond [`ClockLimits::max_steps`].
    pub over_max_steps: Duration,
}

impl Dropped {
    /// Both kinds together.
    #[must_use]
    pub const fn total(self) -> Duration {
        self.over_max_frame.saturating_add(self.over_max_steps)
    }
}

/// What one frame bought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Advance {
    /// How many steps to take now.
    pub steps: u32,
    /// What this frame alone dropped.
    pub dropped: Dropped,
}

/// A frame's time was NaN, negative, infinite, or more than a [`Duration`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadFrameTime;

impl fmt::Display for BadFrameTime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a frame's time must be a number of seconds from 0 to below 2^64")
    }
}

impl Error for BadFrameTime {}

/// A fixed-step clock, after Glenn Fiedler's "Fix Your Timestep!".
///
/// It counts in whole nanoseconds, so simulated + dropped + carried time equals the time
/// supplied, exactly. Totals stop growing at [`Duration::MAX`].
///
/// ```
/// use std::time::Duration;
/// use particle_model::{Clock, ClockLimits};
///
/// let ms = Duration::from_millis;
/// let mut clock = Clock::new(ClockLimits::new(ms(10), ms(250), 3).expect("none is zero"));
/// assert_eq!(clock.advance(0.016)?.steps, 1);
/// assert_eq!(clock.carried, ms(6));
///
/// // A stall of a second costs three steps, not a hundred.
/// let stall = clock.advance(1.0)?;
/// assert_eq!((stall.steps, stall.dropped.total()), (3, ms(970)));
/// # Ok::<(), particle_model::BadFrameTime>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The step and the two caps.
    pub limits: ClockLimits,
    /// Time left over from earlier frames: less than one step.
    pub carried: Duration,
    /// What all frames so far have dropped.
    pub dropped: Dropped,
    /// The carried time that all pauses so far have dropped.
    pub dropped_by_pauses: Duration,
}

impl Clock {
    /// A clock that has been given no time yet.
    #[must_use]
    pub fn new(limits: ClockLimits) -> Self {
        Self {
            limits,
            carried: Duration::ZERO,
            dropped: Dropped::default(),
            dropped_by_pauses: Duration::ZERO,
        }
    }

    /// Spends one frame's time, rounded to nanoseconds, on whole steps.
    ///
    /// The frame's length is capped first, then the number of steps. What is over either cap is
    /// dropped, and the fraction of a step is carried.
    ///
    /// # Errors
    ///
    /// See [`BadFrameTime`]. The clock is then as it was.
    pub fn advance(&mut self, frame_seconds: f64) -> Result<Advance, BadFrameTime> {
        let ClockLimits { step, max_frame, max_steps } = self.limits;
        let frame = Duration::try_from_secs_f64(frame_seconds).map_err(|_| BadFrameTime)?;
        let accepted = frame.min(max_frame);

        let available = self.carried.saturating_add(accepted);
        let affordable = available.as_nanos() / step.as_nanos();
        let steps = u32::try_from(affordable).map_or(max_steps, |steps| steps.min(max_steps));
        self.carried = duration_from_nanos(available.as_nanos() % step.as_nanos());

        let dropped = Dropped {
            over_max_frame: frame - accepted,
            over_max_steps: available - self.carried - step * steps,
        };
        let totals = &mut self.dropped;
        totals.over_max_frame = totals.over_max_frame.saturating_add(dropped.over_max_frame);
        totals.over_max_steps = totals.over_max_steps.saturating_add(dropped.over_max_steps);
        Ok(Advance { steps, dropped })
    }

    /// Drops the carried time and counts it. Call it on pausing, and supply no time while paused.
    ///
    /// ```
    /// # use particle_model::{Clock, ClockLimits};
    /// let mut clock = Clock::new(ClockLimits::default());
    /// clock.advance(0.004)?;
    /// clock.drop_carried();
    /// assert_eq!((clock.carried.as_millis(), clock.total_dropped().as_millis()), (0, 4));
    /// # Ok::<(), particle_model::BadFrameTime>(())
    /// ```
    pub fn drop_carried(&mut self) {
        self.dropped_by_pauses = self.dropped_by_pauses.saturating_add(self.carried);
        self.carried = Duration::ZERO;
    }

    /// All time dropped so far, by the caps and by pauses.
    #[must_use]
    pub const fn total_dropped(&self) -> Duration {
        self.dropped.total().saturating_add(self.dropped_by_pauses)
    }
}

/// For `nanos` that came out of a [`Duration`], and so fit into one.
fn duration_from_nanos(nanos: u128) -> Duration {
    const PER_SECOND: u128 = 1_000_000_000;
    Duration::new((nanos / PER_SECOND) as u64, (nanos % PER_SECOND) as u32)
}
