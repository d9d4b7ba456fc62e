//! `cargo xtask bench`: several ways of doing the same work, measured in turns.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use particle_check::allocations;
use particle_formats::report::Measurement;

/// Every contender gets this many turns. An odd number has a middle one.
const TURNS: usize = 21;
/// Far above the clock's grain, and short enough that a busy moment spoils few turns.
const TURN_LENGTH: Duration = Duration::from_millis(25);

/// One way of doing a benchmark's work, warmed up and ready.
pub trait Contender {
    fn name(&self) -> &'static str;

    /// Does one round of the work, and says how many items it handled.
    fn round(&mut self) -> u64;

    /// A hash of its results so far, which must equal the others'.
    fn fingerprint(&self) -> u64;
}

struct Tally {
    nanoseconds: Vec<f64>,
    allocations: u64,
    bytes: u64,
}

pub fn measure(mut contenders: Vec<Box<dyn Contender>>) -> Result<Vec<Measurement>> {
    // One round each shows how many make a turn.
    let slowest = contenders.iter_mut().map(|contender| timed(|| contender.round()).1).max();
    let rounds = (TURN_LENGTH.as_nanos() / slowest.unwrap_or_default().as_nanos().max(1)).max(1);
    let new = |_| Tally { nanoseconds: Vec::new(), allocations: 0, bytes: 0 };
    let mut tallies: Vec<_> = contenders.iter().map(new).collect();
    for turn in 0..TURNS {
        for place in 0..contenders.len() {
            // Nobody always goes first.
            let index = (place + turn) % contenders.len();
            let work = || (0..rounds).map(|_| contenders[index].round()).sum::<u64>();
            let ((items, time), allocated) = allocations(|| timed(work));
            let tally = &mut tallies[index];
            tally.nanoseconds.push(time.as_nanos() as f64 / items.max(1) as f64);
            tally.allocations += allocated.count;
            tally.bytes += allocated.bytes;
        }
        let results: Vec<_> = contenders.iter().map(|contender| contender.fingerprint()).collect();
        if let Some(odd) = results.iter().position(|&result| result != results[0]) {
            let (odd, first) = (contenders[odd].name(), contenders[0].name());
            bail!("`{odd}` does not give the results of `{first}`, so their times mean nothing");
        }
    }
    let all_rounds = rounds as f64 * TURNS as f64;
    let summary = |(contender, mut tally): (Box<dyn Contender>, Tally)| {
        tally.nanoseconds.sort_by(f64::total_cmp);
        Measurement {
            name: contender.name().to_owned(),
            nanoseconds: tally.nanoseconds[TURNS / 2],
            quartiles: [tally.nanoseconds[TURNS / 4], tally.nanoseconds[TURNS * 3 / 4]],
            allocations: tally.allocations as f64 / all_rounds,
            bytes: tally.bytes as f64 / all_rounds,
        }
    };
    Ok(contenders.into_iter().zip(tallies).map(summary).collect())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Counter {
        name: &'static str,
        stride: u64,
        boxes: usize,
        count: u64,
    }

    impl Contender for Counter {
        fn name(&self) -> &'static str {
            self.name
        }
        fn round(&mut self) -> u64 {
            (0..self.boxes).for_each(|_| drop(std::hint::black_box(Box::new(0_u64))));
            self.count += self.stride;
            1
        }
        fn fingerprint(&self) -> u64 {
            self.count
        }
    }

    fn counter(name: &'static str, stride: u64, boxes: usize) -> Box<dyn Contender> {
        Box::new(Counter { name, stride, boxes, count: 0 })
    }

    #[test]
    fn allocations_are_counted_a_round_and_unlike_results_get_no_times() {
        let measured = measure(vec![counter("wasteful", 1, 3), counter("thrifty", 1, 0)]).unwrap();
        let heap: Vec<_> = measured.iter().map(|one| (one.allocations, one.bytes)).collect();
        assert_eq!(heap, [(3.0, 24.0), (0.0, 0.0)]);
        let error = measure(vec![counter("right", 1, 0), counter("wrong", 2, 0)]).unwrap_err();
        assert!(error.to_string().starts_with("`wrong` does not give the results of `right`"));
    }
}
