use std::{cell::RefCell, time::Duration};

use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial, pair, vector};
use particle_model::{Advance, BadFrameTime, Clock, ClockLimits, Vec2, Walls, vec2};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use crate::types::{Emitter, Frame, Particle, Parts, Setup, TooSmall};

#[derive(Clone, Copy)]
pub struct Controls {
    pub set_paused: fn(&mut Emitter, bool),
    pub reset: fn(&mut Emitter),
    pub resize: fn(&mut Emitter, Vec2) -> Result<(), TooSmall>,
    pub frame: fn(&mut Emitter, Frame, &Parts) -> Result<(), BadFrameTime>,
}

const VIEWPORT: Vec2 = vec2(800.0, 600.0);

fn ms(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}

fn unused(radius: f32, serial: u32) -> Emitter {
    let first_rng = Xoshiro256PlusPlus::seed_from_u64(serial.into());
    let setup =
        Setup { limits: ClockLimits::default(), interval: ms(140), capacity: 9, radius, first_rng };
    Emitter::new(setup, Walls::inside(VIEWPORT, radius).expect("the radius fits"))
}

/// An emitter in the middle of a run: nothing in it is as it was when new.
fn used(radius: f32, origin: Vec2, paused: bool, serial: u32) -> Emitter {
    let mut emitter = unused(radius, serial);
    (emitter.origin, emitter.paused) = (origin, paused);
    (emitter.tick, emitter.born) = (100 + u64::from(serial), 12);
    emitter.clock.carried = ms(if paused { 0 } else { 1 + serial % 15 });
    emitter.clock.dropped.over_max_frame = ms(500);
    emitter.clock.dropped_by_pauses = ms(20);
    emitter.cadence.waited = ms(50);
    emitter.rng.jump();
    emitter.particles.push(Particle { id: 12, lifetime: 4.0, ..Particle::default() });
    emitter
}

/// One emitter, before its run and in the middle of it.
fn any_run(inputs: &mut Inputs) -> (Emitter, Emitter) {
    let (radius, origin) = (inputs.count(2..=40) as f32, inputs.vector(50.0..=550.0).round());
    let (paused, serial) = (inputs.pick(&[false, false, true]), inputs.count(0..=99));
    (unused(radius, serial), used(radius, origin, paused, serial))
}

fn any_used(inputs: &mut Inputs) -> Emitter {
    any_run(inputs).1
}

/// Every field as text, so that a verdict can name the one that is wrong.
fn fields(emitter: &Emitter) -> [(&'static str, String); 12] {
    let Emitter { setup, walls, origin, paused, clock, cadence, rng, tick, born, particles } =
        emitter;
    let rng =
        if *rng == setup.first_rng { "the setup's first_rng" } else { "a generator already used" };
    [
        ("paused", paused.to_string()),
        ("walls", format!("{} to {}", pair(walls.min), pair(walls.max))),
        ("origin", pair(*origin)),
        ("clock.carried", format!("{:?}", clock.carried)),
        ("clock.dropped_by_pauses", format!("{:?}", clock.dropped_by_pauses)),
        ("clock.dropped", format!("{:?}", clock.dropped.total())),
        ("cadence.waited", format!("{:?}", cadence.waited)),
        ("rng", rng.to_owned()),
        ("tick", tick.to_string()),
        ("born", born.to_string()),
        ("particles", particles.len().to_string()),
        ("setup.radius", setup.radius.to_string()),
    ]
}

/// The fields in which `got` is not `wanted`: name, wanted, got.
fn differences(wanted: &Emitter, got: &Emitter) -> Vec<(&'static str, String, String)> {
    let both = fields(wanted).into_iter().zip(fields(got));
    both.filter(|(wanted, got)| wanted != got)
        .map(|((name, wanted), (_, got))| (name, wanted, got))
        .collect()
}

fn compare(trial: &mut Trial, wanted: &Emitter, got: &Emitter) {
    for ((name, wanted), (_, got)) in fields(wanted).into_iter().zip(fields(got)) {
        trial.equal_shown(name, &wanted, &got, String::clone);
    }
    if wanted != got && differences(wanted, got).is_empty() {
        trial.fault(
            "emitter",
            "its setup, limits, cadence or particles have changed, but they must not change",
        );
    }
}

fn given(emitter: &Emitter, call: &str) -> String {
    let [_, (_, walls), (_, origin), (_, carried), (_, by_pauses), ..] = fields(emitter);
    let state = if emitter.paused { "paused" } else { "running" };
    format!(
        "a {state} emitter: radius {}, walls {walls}, origin {origin}\n\
         its clock: carried {carried}, dropped_by_pauses {by_pauses}\n{call}",
        emitter.setup.radius,
    )
}

/// What `frame` did with its parts.
#[derive(Debug, Default, PartialEq)]
struct Calls {
    /// The seconds of each call of `advance`.
    advanced: Vec<String>,
    /// The origin at each call of `step`.
    stepped_at: Vec<Vec2>,
}

impl Controls {
    /// Runs a frame with stand-ins: a clock that sells `steps`, or refuses, and a step that only watches.
    fn run_frame(
        self,
        emitter: &mut Emitter,
        frame: Frame,
        steps: Option<u32>,
    ) -> (Result<(), BadFrameTime>, Calls) {
        let calls = RefCell::new(Calls::default());
        let advance = |clock: &mut Clock, seconds: f64| {
            calls.borrow_mut().advanced.push(seconds.to_string());
            let steps = steps.ok_or(BadFrameTime)?;
            clock.carried += Duration::from_millis(1);
            Ok(Advance { steps, ..Advance::default() })
        };
        let step = |emitter: &mut Emitter| calls.borrow_mut().stepped_at.push(emitter.origin);
        let result = (self.frame)(emitter, frame, &Parts { advance: &advance, step: &step });
        (result, calls.into_inner())
    }

    fn try_resize(self, trial: &mut Trial, start: &Emitter, size: Vec2, origin: Vec2, fits: bool) {
        trial.given(given(start, &format!("resize to {}", pair(size))));
        let (mut got, mut wanted) = (start.clone(), start.clone());
        wanted.walls = Walls::inside(size, start.setup.radius).unwrap_or(start.walls);
        wanted.origin = origin;
        trial.equal(
            "result",
            if fits { Ok(()) } else { Err(TooSmall) },
            (self.resize)(&mut got, size),
        );
        compare(trial, &wanted, &got);
    }
}

/// A pointer, or none, and where the origin belongs after it.
fn pointer(inputs: &mut Inputs, emitter: &Emitter) -> (Option<Vec2>, Vec2) {
    let (inside, Walls { min, max }) = (inputs.vector(50.0..=550.0), emitter.walls);
    inputs.pick(&[
        (None, emitter.origin),
        (Some(inside), inside),
        (Some(vec2(-30.0, inside.y)), vec2(min.x, inside.y)),
        (Some(vec2(inside.x, 0.0)), vec2(inside.x, min.y)),
        (Some(VIEWPORT + 5.0), max),
    ])
}

fn frame_call(frame: Frame, answer: &str) -> String {
    let pointer = frame.pointer.map_or("None".to_owned(), pair);
    format!("a frame of {} s, pointer {pointer}; parts.advance returns {answer}", frame.seconds)
}

impl Answer for Controls {
    fn section(&self) -> &'static str {
        "controls"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let controls = *self;
        suite.topic("set_paused");
        suite.generated("pausing drops the carried time and counts it", move |trial, inputs| {
            let (start, paused) = (any_used(inputs), inputs.pick(&[true, true, false]));
            trial.given(given(&start, &format!("set_paused({paused})")));
            let mut got = start.clone();
            (controls.set_paused)(&mut got, paused);
            let Clock { carried, dropped_by_pauses, .. } = start.clock;
            let left = if paused { Duration::ZERO } else { carried };
            let mut wanted = Emitter { paused, ..start };
            wanted.clock.carried = left;
            wanted.clock.dropped_by_pauses = dropped_by_pauses + carried - left;
            compare(trial, &wanted, &got);
        });

        suite.topic("reset");
        suite.generated(
            "after a reset, the emitter is equal to a new emitter",
            move |trial, inputs| {
                let (wanted, mut got) = any_run(inputs);
                trial.given(given(&got, "reset, in the middle of a run"));
                (controls.reset)(&mut got);
                compare(trial, &wanted, &got);
            },
        );

        suite.topic("resize");
        suite.table("resize.csv", |row| {
            let start = used(row.number_in("radius", 0.0..=300.0)?, vector(row, "")?, false, 3);
            let size = vec2(row.number("width")?, row.number("height")?);
            let (origin, fits) = (vector(row, "want_")?, row.flag("want_fits")?);
            Ok(move |trial: &mut Trial| controls.try_resize(trial, &start, size, origin, fits))
        })?;

        suite.generated("the origin is inside the walls after a resize", move |trial, inputs| {
            let start = any_used(inputs);
            let (radius, squeeze) = (start.setup.radius, vec2(inputs.count(0..=9) as f32, 0.0));
            let (size, origin, fits) = inputs.pick(&[
                (start.origin + radius + 90.0, start.origin, true),
                (start.origin + radius - squeeze, start.origin - squeeze, true),
                (vec2(900.0, 2.0 * radius), start.origin.with_y(radius), true),
                (vec2(900.0, 2.0 * radius - 1.0), start.origin, false),
            ]);
            controls.try_resize(trial, &start, size, origin, fits);
        });

        suite.topic("frame");
        for (name, paused) in [
            ("a frame moves the origin to the pointer, and then takes its steps", false),
            ("a paused emitter follows the pointer, and its clock gets no time", true),
        ] {
            suite.generated(name, move |trial, inputs| {
                let mut got = any_used(inputs);
                got.paused = paused;
                let ((pointer, origin), steps) = (pointer(inputs, &got), inputs.count(0..=4));
                let seconds = f64::from(inputs.count(0..=60)) / 1000.0;
                let odd = if paused { f64::NAN } else { 0.0 };
                let frame =
                    Frame { seconds: inputs.pick(&[seconds, seconds, seconds, odd]), pointer };
                trial.given(given(&got, &frame_call(frame, &format!("{steps} steps"))));
                let mut wanted = got.clone();
                wanted.origin = origin;
                let (result, calls) = controls.run_frame(&mut got, frame, Some(steps));
                let times = usize::from(!paused);
                trial.equal("result", Ok(()), result);
                trial.equal("calls of parts.advance", times, calls.advanced.len());
                trial.equal("calls of parts.step", times * steps as usize, calls.stepped_at.len());
                if let Some(seconds) =
                    calls.advanced.first().filter(|&s| *s != frame.seconds.to_string())
                {
                    let fault = format!("wanted {}, got {seconds}", frame.seconds);
                    trial.fault("seconds given to parts.advance", fault);
                }
                if let Some(&early) =
                    calls.stepped_at.iter().find(|&&at| at != origin && got.origin == origin)
                {
                    let fault = format!("wanted {}, got {}", pair(origin), pair(early));
                    trial.fault("origin during a step", fault);
                }
                wanted.clock.carried += Duration::from_millis(calls.advanced.len() as u64);
                compare(trial, &wanted, &got);
            });
        }

        suite.generated("a frame with an invalid time changes nothing", move |trial, inputs| {
            let mut got = any_used(inputs);
            got.paused = false;
            let frame =
                Frame { seconds: inputs.pick(&[f64::NAN, -1.0]), pointer: pointer(inputs, &got).0 };
            trial.given(given(&got, &frame_call(frame, "an error")));
            let wanted = got.clone();
            let (result, calls) = controls.run_frame(&mut got, frame, None);
            trial.equal("result", Err(BadFrameTime), result);
            trial.equal("calls of parts.step", 0, calls.stepped_at.len());
            compare(trial, &wanted, &got);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        /// What `call` returns, and the fields that it changes.
        fn effect<R>(
            paused: bool,
            call: impl FnOnce(&mut Emitter) -> R,
        ) -> (R, Vec<(&'static str, String)>) {
            let start = used(10.0, vec2(700.0, 500.0), paused, 3);
            let mut got = start.clone();
            let result = call(&mut got);
            (
                result,
                differences(&start, &got).into_iter().map(|(name, _, got)| (name, got)).collect(),
            )
        }
        let controls = *self;
        probes.add(
            "set_paused",
            [(false, true), (false, false), (true, false)],
            move |(was, paused)| effect(was, |emitter| (controls.set_paused)(emitter, paused)),
        );
        probes.add("reset", [true], move |paused| effect(paused, controls.reset));
        probes.add("resize", [(400.0, 300.0), (900.0, 900.0), (19.0, 300.0)], move |size| {
            effect(false, |emitter| (controls.resize)(emitter, size.into()))
        });
        let outside = Some(vec2(-30.0, 40.0));
        let frames = [
            (false, 0.5, Some(2), outside),
            (true, 0.5, Some(2), outside),
            (false, -1.0, None, outside),
            (false, 0.5, Some(0), Some(vec2(60.0, 900.0))),
            (false, 0.5, Some(3), None),
        ];
        probes.add("frame", frames, move |(paused, seconds, steps, pointer)| {
            let frame = Frame { seconds, pointer };
            effect(paused, |emitter| {
                let (result, calls) = controls.run_frame(emitter, frame, steps);
                (result, calls.stepped_at)
            })
        });
    }
}
