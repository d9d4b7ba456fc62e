use std::time::Duration;

use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial};
use particle_model::{Advance, BadFrameTime, Clock, ClockLimits, Dropped};

#[derive(Clone, Copy)]
pub struct Pace(pub fn(&mut Clock, f64) -> Result<Advance, BadFrameTime>);

fn ms(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}

fn clock(step: Duration, max_frame: Duration, max_steps: u32, carried: Duration) -> Clock {
    let limits = ClockLimits::new(step, max_frame, max_steps).expect("no limit is zero");
    let mut clock = Clock::new(limits);
    clock.carried = carried;
    clock
}

/// Whole milliseconds, or any number of nanoseconds, below `limit`.
fn time_below(inputs: &mut Inputs, limit: Duration) -> Duration {
    let nanos = inputs.bits() % limit.as_nanos() as u64;
    let grain = if inputs.length(0..=3) < 2 { 1_000_000 } else { 1 };
    Duration::from_nanos(nanos - nanos % grain)
}

fn given(clock: &Clock, seconds: f64) -> String {
    let Clock { limits, carried, dropped, .. } = clock;
    let mut text = format!(
        "step {:?}, max_frame {:?}, max_steps {}\ncarried {carried:?}, a frame of {seconds} s",
        limits.step(),
        limits.max_frame(),
        limits.max_steps(),
    );
    if *dropped != Dropped::default() {
        let Dropped { over_max_frame, over_max_steps } = dropped;
        text += &format!(
            "\ntotals so far: {over_max_frame:?} over max_frame, {over_max_steps:?} over max_steps"
        );
    }
    text
}

impl Pace {
    /// Supplies a frame that must be accepted.
    fn supply(self, trial: &mut Trial, clock: &mut Clock, seconds: f64) -> Option<Advance> {
        trial.given(given(clock, seconds));
        trial.input("frame_seconds", seconds);
        let result = self.0(clock, seconds);
        result.map_err(|error| trial.fault("result", format!("wanted Ok, got Err({error:?})"))).ok()
    }
}

impl Answer for Pace {
    fn section(&self) -> &'static str {
        "clock"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let pace = *self;
        suite.topic("frames");
        suite.table("clock.csv", |row| {
            let (step, max_frame) = (row.millis("step_ms")?, row.millis("max_frame_ms")?);
            let (max_steps, carried) =
                (row.count("max_steps", 1..=1000)?, row.millis("carried_ms")?);
            if carried >= step || max_frame.is_zero() || max_frame > step * 1_000_000 {
                let rule = "`carried_ms` must be below `step_ms`, and `max_frame_ms` above 0 and \
                            at most a million steps";
                return Err(row.error(rule));
            }
            let (start, frame) =
                (clock(step, max_frame, max_steps, carried), row.millis("frame_ms")?);
            let steps = row.count("want_steps", 0..=1000)?;
            let (dropped, carried) =
                (row.millis("want_dropped_ms")?, row.millis("want_carried_ms")?);
            Ok(move |trial: &mut Trial| {
                let mut clock = start;
                let Some(got) = pace.supply(trial, &mut clock, frame.as_secs_f64()) else { return };
                trial.equal("steps", steps, got.steps);
                trial.equal("dropped by both limits", dropped, got.dropped.total());
                trial.equal("carried", carried, clock.carried);
            })
        })?;

        let property = "an exact multiple of the step leaves no time to carry";
        suite.generated(property, move |trial, inputs| {
            let (step, steps) = (ms(inputs.count(1..=20)), inputs.length(1..=40));
            let mut clock = clock(step, ms(1000), 50, ms(0));
            let Some(got) = pace.supply(trial, &mut clock, (step * steps).as_secs_f64()) else {
                return;
            };
            trial.equal("steps", steps, got.steps);
            trial.equal("carried", ms(0), clock.carried);
        });

        suite.generated("each limit reports the time that it dropped", move |trial, inputs| {
            // Choose the answer, then build a frame that has it.
            let (step, max_steps) = (ms(inputs.count(2..=20)), inputs.count(1..=8));
            let dropped = Dropped {
                over_max_frame: time_below(inputs, ms(900)),
                over_max_steps: step * inputs.count(0..=5),
            };
            let (before, after) = (time_below(inputs, step), time_below(inputs, step));
            let max_frame = step * max_steps + dropped.over_max_steps + after - before;
            let mut clock = clock(step, max_frame, max_steps, before);
            let frame = max_frame + dropped.over_max_frame;
            let Some(got) = pace.supply(trial, &mut clock, frame.as_secs_f64()) else { return };
            trial.equal("steps", max_steps, got.steps);
            trial.equal("over_max_frame", dropped.over_max_frame, got.dropped.over_max_frame);
            trial.equal("over_max_steps", dropped.over_max_steps, got.dropped.over_max_steps);
            trial.equal("carried", after, clock.carried);
        });

        suite.generated("simulated + dropped + carried = the time given", move |trial, inputs| {
            let step = ms(inputs.count(2..=20));
            let mut clock = clock(step, ms(inputs.count(20..=250)), inputs.count(1..=8), ms(0));
            for _ in 0..inputs.length(2..=10) {
                let longest = inputs.pick(&[step, 4 * step, ms(500)]);
                let (frame, before) = (time_below(inputs, longest), clock);
                let Some(got) = pace.supply(trial, &mut clock, frame.as_secs_f64()) else { return };
                let accounted = step * got.steps + got.dropped.total() + clock.carried;
                trial.equal("simulated + dropped + carried", before.carried + frame, accounted);
                let (then, now) = (before.dropped, clock.dropped);
                let over_max_frame = then.over_max_frame + got.dropped.over_max_frame;
                trial.equal("total over_max_frame", over_max_frame, now.over_max_frame);
                let over_max_steps = then.over_max_steps + got.dropped.over_max_steps;
                trial.equal("total over_max_steps", over_max_steps, now.over_max_steps);
                trial.equal("dropped_by_pauses", before.dropped_by_pauses, clock.dropped_by_pauses);
            }
        });

        let property = "below the limits, many short frames equal one long frame";
        suite.generated(property, move |trial, inputs| {
            let step = ms(2) + time_below(inputs, ms(20));
            let frames: Vec<_> =
                (0..inputs.length(2..=8)).map(|_| time_below(inputs, ms(30))).collect();
            let run = |frames: &[Duration]| {
                let mut clock = clock(step, ms(250), 200, ms(0));
                let steps = frames.iter().map(|frame| pace.0(&mut clock, frame.as_secs_f64()));
                let steps: Result<u64, _> =
                    steps.map(|got| got.map(|got| u64::from(got.steps))).sum();
                (steps, clock.carried)
            };
            trial.given(format!(
                "step {step:?}, frames of {frames:?}\n\
                 wanted: the same result as for one frame of their total length"
            ));
            trial.equal("steps, carried", run(&[frames.iter().sum()]), run(&frames));
        });

        suite.generated("time is rounded to the nearest nanosecond", move |trial, inputs| {
            let nanos = inputs.length(1..=9_000_000);
            let seconds = (f64::from(nanos) + inputs.pick(&[-0.25, 0.25])) / 1e9;
            let mut clock = clock(ms(10), ms(250), 8, ms(0));
            pace.supply(trial, &mut clock, seconds);
            trial.equal("carried", Duration::from_nanos(nanos.into()), clock.carried);
        });

        suite.topic("bad frames");
        suite.single("a time of -0.0 counts as zero, and not as negative", move |trial| {
            pace.supply(trial, &mut clock(ms(10), ms(250), 8, ms(4)), -0.0);
        });
        suite.single("an invalid time is an error, and changes nothing", move |trial| {
            for seconds in [-0.01, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
                let start = clock(ms(10), ms(250), 8, ms(4));
                let mut clock = start;
                trial.given(given(&clock, seconds));
                let wanted = Err(BadFrameTime);
                trial.equal("result", wanted, pace.0(&mut clock, seconds).map(|got| got.steps));
                trial.equal("carried", start.carried, clock.carried);
                trial.equal("dropped in total", start.total_dropped(), clock.total_dropped());
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self(advance) = *self;
        let call = move |seconds| {
            let mut clock = clock(ms(10), ms(100), 4, ms(3));
            clock.dropped = Dropped { over_max_frame: ms(1000), over_max_steps: ms(2000) };
            let both = |dropped: Dropped| (dropped.over_max_frame, dropped.over_max_steps);
            let got = advance(&mut clock, seconds).map(|got| (got.steps, both(got.dropped)));
            (got, clock.carried, both(clock.dropped))
        };
        probes.add("frames", [0.0, 0.003_906_25, 0.007, 0.015_625, 0.062_5, 0.25, 1.75e-9], call);
        probes.add("frames", [0.2, 0.3], move |seconds| {
            advance(&mut clock(ms(100), ms(500), 8, ms(0)), seconds).map(|got| got.steps)
        });
        probes.add("frames", [0.0215], move |seconds| {
            let mut clock = clock(Duration::from_micros(7800), ms(100), 4, ms(0));
            (advance(&mut clock, seconds).map(|got| got.steps), clock.carried)
        });
        probes.add("bad frames", [-0.5, f64::NAN, f64::INFINITY], call);
    }
}
