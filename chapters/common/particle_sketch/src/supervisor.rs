//! Looks out for an answer that never returns or never stops growing, on inputs that its checks
//! lack. Code that is running cannot be stopped alone, so this ends the program and names the
//! section. The sketch is then started again without it.

use std::{
    cell::Cell,
    collections::BTreeMap,
    fs,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use particle_check::{Watchdog, bytes_held, count_bytes_held};
use particle_formats::{
    sketch::{Runaway, Supervision},
    thousands,
};

/// For one call. Both limits grow with the particles, so that a slow method in a large world is left alone.
const TIME: Duration = Duration::from_secs(3);
const TIME_A_PARTICLE: Duration = Duration::from_micros(500);
const MOST_TIME: Duration = Duration::from_secs(60);
const BYTES: isize = 1 << 30;
const BYTES_A_PARTICLE: u64 = 256;
/// Counting more particles than this takes a while, so it is done only now and then.
const QUICKLY_COUNTED: u64 = 10_000;
const STEPS_BETWEEN_COUNTS: u64 = 32;

/// What an answer is given, for a note: each part's words, and its size.
pub type Sizes<'a> = &'a [(&'static str, usize)];

/// A bit for each of [`State::sections`].
type Sections = u64;

struct Call {
    sections: Sections,
    /// Where its own begin in [`State::sizes`].
    first_size: usize,
    /// How often the watchdog has found it running.
    ticks: u32,
}

struct State {
    supervision: Supervision,
    sections: Vec<&'static str>,
    /// Those that are running, the outermost first.
    calls: Vec<Call>,
    sizes: Vec<(&'static str, usize)>,
    /// The step, and how many particles were live, once the sketch has started.
    crowd: Option<(u64, u64)>,
    /// What each has added to the memory in use, which was `held` when it was last looked at.
    growth: BTreeMap<Sections, isize>,
    held: isize,
}

static STATE: Mutex<Option<State>> = Mutex::new(None);

thread_local! {
    /// Only the sketch's thread. Any other works for one of its calls.
    static IS_SUPERVISED: Cell<bool> = const { Cell::new(false) };
}

fn lock() -> MutexGuard<'static, Option<State>> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn with_state<R>(work: impl FnOnce(&mut State) -> R) -> Option<R> {
    IS_SUPERVISED.get().then(lock)?.as_mut().map(work)
}

/// `sections` are those that play.
pub(crate) fn start(supervision: Supervision, sections: Vec<&'static str>) {
    count_bytes_held();
    let (calls, sizes, growth) = Default::default();
    *lock() = Some(State { supervision, sections, calls, sizes, crowd: None, growth, held: 0 });
    IS_SUPERVISED.set(true);
    thread::spawn(|| {
        let (mut watchdog, mut limit) = (Watchdog::start(), TIME);
        loop {
            let is_overrun = watchdog.tick(limit).is_some();
            let Some(state) = &mut *lock() else { return };
            if state.calls.first().is_none_or(|outermost| outermost.ticks == 0) {
                (watchdog, limit) = (Watchdog::start(), state.time_limit());
            } else if is_overrun {
                state.stop_the_slowest(limit);
            }
            state.calls.iter_mut().for_each(|call| call.ticks += 1);
            state.stop_the_largest();
        }
    });
}

/// To be called after each step or frame.
pub(crate) fn observe(tick: u64, count_live: impl FnOnce() -> u64) {
    let is_stale =
        |(counted, live)| live < QUICKLY_COUNTED || tick.abs_diff(counted) >= STEPS_BETWEEN_COUNTS;
    if with_state(|state| state.crowd.is_none_or(is_stale)) == Some(true) {
        let live = count_live();
        with_state(|state| state.crowd = Some((tick, live)));
    }
}

/// Runs `work`, in which the answers of `sections` run. [`Cast::call`](crate::Cast::call) does this itself.
pub fn supervised<R>(sections: &[&str], sizes: Sizes<'_>, work: impl FnOnce() -> R) -> R {
    /// Also when `work` panics.
    struct Leaving;
    impl Drop for Leaving {
        fn drop(&mut self) {
            with_state(State::leave);
        }
    }
    with_state(|state| state.enter(sections, sizes));
    let _leaving = Leaving;
    work()
}

impl State {
    fn enter(&mut self, names: &[&str], sizes: Sizes<'_>) {
        self.count_growth();
        let named = self.sections.iter().enumerate().filter(|(_, name)| names.contains(name));
        let sections = named.map(|(bit, _)| 1 << bit).sum();
        self.calls.push(Call { sections, first_size: self.sizes.len(), ticks: 0 });
        self.sizes.extend(sizes);
        self.trace();
    }

    fn leave(&mut self) {
        self.count_growth();
        self.sizes.truncate(self.calls.pop().map_or(0, |call| call.first_size));
        self.trace();
    }

    fn count_growth(&mut self) {
        let before = std::mem::replace(&mut self.held, bytes_held());
        if let Some(call) = self.calls.last().filter(|_| self.held != before) {
            *self.growth.entry(call.sections).or_default() += self.held - before;
        }
    }

    fn trace(&self) {
        if self.supervision.is_tracing {
            self.report(self.calls.last().map_or(0, |call| call.sections), "crashed");
        }
    }

    fn live(&self) -> u64 {
        self.crowd.map_or(0, |(_, live)| live)
    }

    fn time_limit(&self) -> Duration {
        (TIME + TIME_A_PARTICLE * self.live() as u32).min(MOST_TIME)
    }

    /// The innermost call that has lasted. Those within it come and go.
    fn stop_the_slowest(&self, limit: Duration) {
        let has_lasted = |call: &&Call| 2 * call.ticks >= self.calls[0].ticks;
        let sections = self.calls.iter().rfind(has_lasted).map_or(0, |call| call.sections);
        self.stop(sections, &format!("was still running after {} s", limit.as_secs()));
    }

    /// Unless most of the memory is the sketch's own.
    fn stop_the_largest(&mut self) {
        self.count_growth();
        if self.held > BYTES.saturating_add_unsigned((BYTES_A_PARTICLE * self.live()) as usize)
            && let Some((&sections, &bytes)) = self.growth.iter().max_by_key(|(_, bytes)| **bytes)
            && bytes > self.held / 2
        {
            self.stop(sections, &format!("took {} MiB of memory", thousands(bytes as u64 >> 20)));
        }
    }

    fn stop(&self, sections: Sections, deed: &str) {
        if sections != 0 {
            self.report(sections, deed);
            std::process::exit(Runaway::STATUS);
        }
    }

    fn report(&self, sections: Sections, deed: &str) {
        let named = self.sections.iter().enumerate().filter(|(bit, _)| sections >> bit & 1 == 1);
        let sections: Vec<_> = named.map(|(_, &name)| name.to_owned()).collect();
        let mut what = match sections.len() {
            0 | 1 => deed.to_owned(),
            some => format!("one of {some} sections that run together {deed}"),
        };
        let sizes: Vec<_> =
            self.sizes.iter().map(|(words, size)| format!("{words} {size}")).collect();
        if !sizes.is_empty() {
            what += &format!(", given {}", sizes.join(" and "));
        }
        what += &match self.crowd {
            Some((tick, live)) => {
                format!(", near step {tick}, with {} particles live", thousands(live))
            }
            None => ", while the sketch was starting".to_owned(),
        };

        // Without this the harness can only say that the sketch has ended.
        let _ = fs::write(&self.supervision.file, Runaway { sections, what }.text());
    }
}
