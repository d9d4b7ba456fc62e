//! Time limits that count an answer's own work, and not how busy the machine is or how long it slept.

use std::{thread, time::Duration};

use particle_formats::report::Overrun;

const TICK: Duration = Duration::from_millis(20);
/// Code that uses under one part in so many of the processor's time is waiting for something.
const IDLE_SHARE: u32 = 500;

/// Measures one piece of work, from a thread that does nothing else.
///
/// Waiting is counted in that thread's ticks and not by the clock, because no tick comes while the
/// process is stopped or the machine sleeps.
pub struct Watchdog {
    began: Duration,
    /// The processor time used when the work was last seen to go forward, and the ticks since.
    progress: (Duration, u32),
}

impl Watchdog {
    pub fn start() -> Self {
        let began = used_by_other_threads();
        Self { began, progress: (began, 0) }
    }

    /// Sleeps for a moment, and says whether the work has now overrun `limit`.
    pub fn tick(&mut self, limit: Duration) -> Option<Overrun> {
        thread::sleep(TICK);
        self.judge(used_by_other_threads(), limit)
    }

    fn judge(&mut self, used: Duration, limit: Duration) -> Option<Overrun> {
        let (before, ticks) = self.progress;
        let has_moved = used.saturating_sub(before) > limit / IDLE_SHARE;
        self.progress = if has_moved { (used, 0) } else { (before, ticks + 1) };
        if used.saturating_sub(self.began) > limit {
            Some(Overrun::Work)
        } else {
            (TICK * self.progress.1 > limit).then_some(Overrun::Wait)
        }
    }
}

fn used_by_other_threads() -> Duration {
    #[cfg(any(unix, windows))]
    return (cpu_time::ProcessTime::now().as_duration())
        .saturating_sub(cpu_time::ThreadTime::now().as_duration());
    // A browser has no threads, and so no watchdog.
    #[cfg(not(any(unix, windows)))]
    Duration::ZERO
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tick in which work that gets so much of each tick is stopped, and why.
    fn end_of(microseconds_a_tick: u64) -> (u64, Overrun) {
        let mut watchdog = Watchdog { began: Duration::ZERO, progress: (Duration::ZERO, 0) };
        let used = |tick| Duration::from_micros(tick * microseconds_a_tick);
        let limit = Duration::from_secs(5);
        (1..).find_map(|tick| Some((tick, watchdog.judge(used(tick), limit)?))).unwrap()
    }

    #[test]
    fn work_on_a_busy_machine_gets_as_much_of_the_processor_as_on_an_idle_one() {
        assert_eq!(end_of(20_000), (251, Overrun::Work));
        assert_eq!(end_of(200), (25_001, Overrun::Work));
        assert_eq!(end_of(0), (251, Overrun::Wait));
    }
}
