//! A fixed timestep: frames may have any length, but every step has the same length.

use std::{error::Error, fmt, time::Duration};

/// The length of a step, and two limits on how much time one frame may simulate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockLimits {
    step: Duration,
    max_frame: Duration,
    max_steps: u32,
}

impl ClockLimits {
    /// Returns `None` if any argument is zero, because such a clock could never take a step.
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

    /// The length of a step in seconds, which is the `dt` that [`step`](crate::step) needs.
    #[must_use]
    pub fn dt(self) -> f32 {
        self.step.as_secs_f32()
    }

    /// The maximum time that is accepted from one frame.
    #[must_use]
    pub const fn max_frame(self) -> Duration {
        self.max_frame
    }

    /// The maximum number of steps in one frame.
    #[must_use]
    pub const fn max_steps(self) -> u32 {
        self.max_steps
    }
}

impl Default for ClockLimits {
    /// 60 steps per second. One frame adds at most 250 ms, and takes at most 8 steps.
    fn default() -> Self {
        Self {
            step: Duration::from_nanos(16_666_667),
            max_frame: Duration::from_millis(250),
            max_steps: 8,
        }
    }
}

/// Time that the clock received but will never simulate. There is one field for each limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dropped {
    /// The part of a frame's time that was over [`ClockLimits::max_frame`].
    pub over_max_frame: Duration,
    /// The time of the whole steps that were over [`ClockLimits::max_steps`].
    pub over_max_steps: Duration,
}

impl Dropped {
    /// The sum of both kinds of dropped time.
    #[must_use]
    pub const fn total(self) -> Duration {
        self.over_max_frame.saturating_add(self.over_max_steps)
    }
}

/// The result of [`Clock::advance`] for one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Advance {
    /// How many steps to take now.
    pub steps: u32,
    /// The time that was dropped in this frame only.
    pub dropped: Dropped,
}

/// A frame's time was NaN, negative, infinite, or too large for a [`Duration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadFrameTime;

impl fmt::Display for BadFrameTime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a frame's time must be a number of seconds from 0 to below 2^64")
    }
}

impl Error for BadFrameTime {}

/// A clock with a fixed timestep, based on Glenn Fiedler's "Fix Your Timestep!".
///
/// It counts whole nanoseconds, so `simulated + dropped + carried` is exactly the time that it
/// has received. The totals stop growing at [`Duration::MAX`].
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
/// // A frame that lasts a whole second takes three steps, not a hundred.
/// let stall = clock.advance(1.0)?;
/// assert_eq!((stall.steps, stall.dropped.total()), (3, ms(970)));
/// # Ok::<(), particle_model::BadFrameTime>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The length of a step, and the two limits.
    pub limits: ClockLimits,
    /// The accumulator: time from earlier frames that is not simulated yet. Less than one step.
    pub carried: Duration,
    /// The total time that all frames have dropped so far.
    pub dropped: Dropped,
    /// The total carried time that pauses have dropped so far.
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

    /// Adds one frame's time, rounded to nanoseconds, and returns how many whole steps to take.
    ///
    /// First the frame's length is limited, and then the number of steps. Time over either limit
    /// is dropped. The remainder, which is less than one step, is carried to the next frame.
    ///
    /// # Errors
    ///
    /// See [`BadFrameTime`]. After an error, the clock is unchanged.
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

    /// Drops the carried time, and adds it to `dropped_by_pauses`.
    ///
    /// Call this when a pause begins, and do not call [`Self::advance`] during the pause.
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

    /// All time dropped so far, by the two limits and by pauses.
    #[must_use]
    pub const fn total_dropped(&self) -> Duration {
        self.dropped.total().saturating_add(self.dropped_by_pauses)
    }
}

/// `nanos` must have come from a [`Duration`], so that it fits in a `Duration` again.
fn duration_from_nanos(nanos: u128) -> Duration {
    const PER_SECOND: u128 = 1_000_000_000;
    Duration::new((nanos / PER_SECOND) as u64, (nanos % PER_SECOND) as u32)
}
