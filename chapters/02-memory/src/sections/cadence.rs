use std::time::Duration;

use particle_check::{Answer, InputError, Probes, Suite, Trial};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::Rng};

use crate::types::Cadence;

#[derive(Clone, Copy)]
pub struct Births {
    pub birth_due: fn(&mut Cadence, Duration, usize) -> bool,
    pub generator: fn(u64) -> Xoshiro256PlusPlus,
}

impl Births {
    /// How many are born in `steps`, and the cadence after them.
    fn count(
        self,
        mut cadence: Cadence,
        step: Duration,
        live: usize,
        steps: u32,
    ) -> (usize, Cadence) {
        ((0..steps).filter(|_| (self.birth_due)(&mut cadence, step, live)).count(), cadence)
    }

    fn same_run(self, one: u64, other: u64) -> bool {
        let start = |seed| {
            let mut rng = (self.generator)(seed);
            [(); 4].map(|()| rng.next_u64())
        };
        start(one) == start(other)
    }
}

fn given(cadence: Cadence, step: Duration, live: usize) -> String {
    let Cadence { interval, capacity, waited } = cadence;
    format!(
        "interval {interval:?}, capacity {capacity}, waited {waited:?}\nstep {step:?}, live {live}"
    )
}

impl Answer for Births {
    fn section(&self) -> &'static str {
        "cadence"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let births = *self;
        suite.topic("birth_due");
        suite.table("cadence.csv", |row| {
            let (step, interval) = (row.millis("step_ms")?, row.millis("interval_ms")?);
            if step.is_zero() || interval < step {
                return Err(row.error(
                    "`step_ms` must be above 0, and `interval_ms` must be at least `step_ms`",
                ));
            }
            let count = |column| row.count(column, 0..=1_000_000);
            let start =
                Cadence { interval, capacity: count("capacity")? as usize, waited: Duration::ZERO };
            let (live, steps) = (count("live")? as usize, count("steps")?);
            let wanted = (count("want_births")? as usize, row.millis("want_waited_ms")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}, {steps} steps", given(start, step, live)));
                trial.calls(steps);
                let got = births.count(start, step, live, steps);
                trial.equal("births", wanted.0, got.0);
                trial.equal("waited", wanted.1, got.1.waited);
            })
        })?;

        let property = "births are due at multiples of the interval, even when the emitter is full";
        suite.generated(property, move |trial, inputs| {
            let grain = if inputs.length(0..=3) < 2 { 1_000_000 } else { 999_983 };
            let step = inputs.count(1..=20);
            let interval = step + inputs.count(0..=3 * step);
            let time = |grains: u32| Duration::from_nanos(grain) * grains;
            let capacity = inputs.count(1..=90) as usize;
            let mut cadence =
                Cadence { interval: time(interval), capacity, waited: Duration::ZERO };
            for now in (1..=inputs.length(4..=20)).map(|tick| tick * step) {
                let (live, has_room) = inputs.pick(&[
                    (0, true),
                    (capacity - 1, true),
                    (capacity, false),
                    (capacity + 2, false),
                ]);
                trial.given(given(cadence, time(step), live));
                let is_turn = now / interval > (now - step) / interval;
                let wanted = is_turn && has_room;
                trial.equal("birth", wanted, (births.birth_due)(&mut cadence, time(step), live));
                trial.equal("waited", time(now % interval), cadence.waited);
                trial.equal("interval", time(interval), cadence.interval);
                trial.equal("capacity", capacity, cadence.capacity);
            }
        });

        suite.topic("generator");
        suite.generated("only equal seeds give equal numbers", move |trial, inputs| {
            let seed = u64::from(inputs.length(0..=900));
            let high = 1 << inputs.count(10..=63);
            for (one, other) in [
                (0, 0),
                (0, 1),
                (0, seed + 1),
                (seed, seed),
                (seed, seed ^ 1),
                (seed, seed | high),
                (!seed, !seed - 1),
            ] {
                trial.given(format!("seeds {one} and {other}"));
                trial.equal("same numbers", one == other, births.same_run(one, other));
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let births = *self;
        // Interval, live of 5, and steps of 10 ms.
        let runs =
            [(30, 0, 3), (25, 0, 3), (25, 4, 4), (25, 0, 4), (25, 5, 4), (25, 6, 4), (140, 4, 600)];
        probes.add("birth_due", runs, move |(interval, live, steps)| {
            let ms = Duration::from_millis;
            let cadence = Cadence { interval: ms(interval), capacity: 5, waited: ms(0) };
            births.count(cadence, ms(10), live, steps)
        });
        probes.add("birth_due", [1, 2], move |steps| {
            let (interval, step) = (Duration::from_micros(10_700), Duration::from_micros(10_200));
            births.count(Cadence { interval, capacity: 5, waited: Duration::ZERO }, step, 0, steps)
        });
        let seeds = [(0, 0), (0, 1), (2, 3), (4, 4), (4, 90), (4, 4 | 1 << 40)];
        probes.add("generator", seeds, move |(one, other)| births.same_run(one, other));
    }
}
