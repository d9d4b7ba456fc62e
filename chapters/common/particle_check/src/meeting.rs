//! For checks of code that should use several threads.

use std::{
    sync::{Condvar, Mutex},
    time::Duration,
};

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
        let waited =
            self.changed.wait_timeout_while(state, self.patience, |state| state.0 > 0 && !state.1);
        let (mut state, wait) = waited.expect("nobody panics here");
        state.1 |= wait.timed_out();
    }

    pub fn took_place(&self) -> bool {
        *self.state.lock().expect("nobody panics here") == (0, false)
    }
}
