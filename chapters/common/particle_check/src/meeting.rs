//! For checks of code that should use several threads.

use std::{
    sync::{Condvar, Mutex},
    time::Duration,
};

/// Patience is spent in so many parts, so that a machine that stalls uses up only one.
const SHORT_WAITS: u32 = 10;

/// Shows that several jobs run at the same time: none can go on until all have begun.
pub struct Meeting {
    /// How many are still to come, and whether somebody has given up on them.
    state: Mutex<(usize, bool)>,
    changed: Condvar,
    patience: Duration,
}

impl Meeting {
    /// Only code that does one thing after the other ever waits this out. It would otherwise hang.
    pub const PATIENCE: Duration = Duration::from_secs(1);
    /// Two of these must fit in the probes' time.
    pub const PROBE_PATIENCE: Duration = Duration::from_millis(400);

    pub fn of(jobs: usize, patience: Duration) -> Self {
        Self { state: Mutex::new((jobs, false)), changed: Condvar::new(), patience }
    }

    pub fn attend(&self) {
        let mut state = self.state.lock().expect("nobody panics here");
        state.0 = state.0.saturating_sub(1);
        self.changed.notify_all();
        let is_waiting = |state: &mut (usize, bool)| state.0 > 0 && !state.1;
        for _ in 0..SHORT_WAITS {
            let waited =
                self.changed.wait_timeout_while(state, self.patience / SHORT_WAITS, is_waiting);
            state = waited.expect("nobody panics here").0;
        }
        state.1 |= state.0 > 0;
    }

    pub fn took_place(&self) -> bool {
        *self.state.lock().expect("nobody panics here") == (0, false)
    }
}
