use std::time::Duration;

use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial, pair, plain, vector};
use particle_model::{Body, Clock, ClockLimits, Forces, Vec2, step, vec2};

use crate::types::Particle;

/// The lesson states this.
const FRAMES_PER_SECOND: u32 = 144;
/// No generated coordinate is larger.
const SCALE: f32 = 1000.0;

#[derive(Clone, Copy)]
pub struct Between {
    pub fraction: fn(&Clock) -> f32,
    pub shown: fn(&Particle, f32) -> Vec2,
    pub advance: fn(&mut Particle, Forces, f32),
    pub place: fn(&mut Particle, Vec2),
}

/// `None` if `step` is zero.
fn clock_with(step: Duration, carried: Duration) -> Option<Clock> {
    let usual = ClockLimits::default();
    let mut clock = Clock::new(ClockLimits::new(step, usual.max_frame(), usual.max_steps())?);
    clock.carried = carried;
    Some(clock)
}

fn clock_in_micros(step: u32, carried: u32) -> Clock {
    let [step, carried] = [step, carried].map(|micros| Duration::from_micros(micros.into()));
    clock_with(step, carried).expect("the step is not zero")
}

fn describe_clock(clock: &Clock) -> String {
    let [step, carried] =
        [clock.limits.step(), clock.carried].map(|time| time.as_nanos() as f64 / 1e6);
    format!("step {step} ms, carried {carried} ms")
}

/// No other field has its default value, so that resetting it shows.
fn particle(previous: Vec2, position: Vec2, velocity: Vec2) -> Particle {
    let body = Body { position, velocity, age: 0.75 };
    Particle { body, previous, life: 3.0, size: 5.0, angle: 0.4, kind: 2, has_landed: true }
}

fn some_particle(inputs: &mut Inputs) -> Particle {
    let [previous, position, velocity] = [(); 3].map(|()| inputs.vector(-300.0..=300.0));
    particle(previous, position, velocity)
}

fn describe(particle: &Particle) -> String {
    let [previous, position, velocity] =
        [particle.previous, particle.body.position, particle.body.velocity].map(pair);
    format!("previous {previous}, position {position}, velocity {velocity}")
}

fn compare(trial: &mut Trial, wanted: &Particle, got: &Particle) {
    trial.near_vector("previous ", wanted.previous, got.previous, SCALE);
    trial.near_body(wanted.body, got.body, SCALE);
    trial.equal("life", wanted.life, got.life);
    trial.equal("size", wanted.size, got.size);
    trial.equal("angle", wanted.angle, got.angle);
    trial.equal("kind", wanted.kind, got.kind);
    trial.equal("has_landed", wanted.has_landed, got.has_landed);
}

impl Between {
    fn check_fraction(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("fraction");
        suite.table("fraction.csv", |row| {
            let clock = clock_with(row.millis("step_ms")?, row.millis("carried_ms")?)
                .ok_or_else(|| row.error("`step_ms` must be more than 0"))?;
            let wanted = row.number("want_fraction")?;
            Ok(move |trial: &mut Trial| {
                trial.given(describe_clock(&clock));
                trial.near("fraction", wanted, (self.fraction)(&clock));
            })
        })?;
        let property = "some hundredths of a step give that fraction, for a step of any length";
        suite.generated(property, move |trial, inputs| {
            let (hundredth, hundredths) = (inputs.count(20..=2000), inputs.count(0..=99));
            let clock = clock_in_micros(100 * hundredth, hundredths * hundredth);
            trial.given(describe_clock(&clock));
            trial.input("step", clock.limits.dt());
            trial.input("carried", clock.carried.as_secs_f32());
            trial.near("fraction", hundredths as f32 / 100.0, (self.fraction)(&clock));
        });
        Ok(())
    }

    fn check_shown(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("shown");
        suite.table("between.csv", |row| {
            let given = particle(vector(row, "previous_")?, vector(row, "")?, vector(row, "v")?);
            let (fraction, wanted) = (row.number_in("fraction", 0.0..=1.0)?, vector(row, "want_")?);
            let scale = given.previous.length().max(given.body.position.length());
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}, fraction {}", describe(&given), plain(fraction)));
                trial.near_vector("", wanted, (self.shown)(&given, fraction), scale);
            })
        })?;
        let property = "the fraction divides the line between the two positions";
        suite.generated(property, move |trial, inputs| {
            let (given, fraction) = (some_particle(inputs), inputs.number(0.0..=1.0));
            trial.given(format!("{}, fraction {}", describe(&given), plain(fraction)));
            let (start, end) = (given.previous, given.body.position);
            let (got, length) = ((self.shown)(&given, fraction), start.distance(end));
            let (behind, ahead) = (got.distance(start), got.distance(end));
            trial.near_at_scale("distance from previous", fraction * length, behind, SCALE);
            trial.near_at_scale("distance to position", (1.0 - fraction) * length, ahead, SCALE);
        });
        Ok(())
    }

    fn check_advance(self, suite: &mut Suite) {
        suite.topic("advance");
        let property = "each call takes one step, and remembers where that step began";
        suite.generated(property, move |trial, inputs| {
            let mut got = some_particle(inputs);
            let (acceleration, drag_rate) =
                (inputs.vector(-200.0..=200.0), inputs.pick(&[0.0, 0.5, 2.0]));
            let (forces, dt) = (Forces { acceleration, drag_rate }, inputs.number(0.05..=0.5));
            trial.given(format!(
                "{}, age {}\nacceleration {}, drag_rate {drag_rate}, dt {dt}",
                describe(&got),
                got.body.age,
                pair(acceleration)
            ));
            let mut wanted = Particle { previous: got.body.position, ..got };
            step(&mut wanted.body, forces, dt);
            (self.advance)(&mut got, forces, dt);
            compare(trial, &wanted, &got);
        });
        let property = "at 144 frames per second, a particle moves equally far in every frame";
        suite.generated_few(property, 8, move |trial, inputs| {
            let velocity = vec2(inputs.number(100.0..=600.0), inputs.number(-300.0..=300.0));
            trial.given(format!(
                "velocity {}, no forces\n60 steps and {FRAMES_PER_SECOND} frames in one second",
                pair(velocity)
            ));
            trial.calls(FRAMES_PER_SECOND);
            let points = self.film(velocity);
            let moves = points.windows(2).map(|two| two[1] - two[0]);
            let unchanged = moves.clone().filter(|&moved| moved == Vec2::ZERO).count();
            trial.equal("frames without movement", 0, unchanged);
            let wanted = velocity / FRAMES_PER_SECOND as f32;
            let error = |moved: &Vec2| moved.distance(wanted);
            let worst = moves.max_by(|one, other| error(one).total_cmp(&error(other)));
            trial.near_vector("movement in ", wanted, worst.expect("it has frames"), SCALE);
        });
    }

    /// Where a particle is drawn before one second, and in each frame of that second.
    fn film(self, velocity: Vec2) -> Vec<Vec2> {
        let mut clock = Clock::new(ClockLimits::default());
        let mut particle = particle(Vec2::ZERO, Vec2::ZERO, velocity);
        let mut frame = |seconds| {
            for _ in 0..clock.advance(seconds).expect("it is a valid time").steps {
                (self.advance)(&mut particle, Forces::default(), clock.limits.dt());
            }
            (self.shown)(&particle, (self.fraction)(&clock))
        };
        // The first frame is longer than a step, so that the particle has a path.
        let mut points = vec![frame(0.02)];
        points.extend((0..FRAMES_PER_SECOND).map(|_| frame(1.0 / f64::from(FRAMES_PER_SECOND))));
        points
    }

    fn check_place(self, suite: &mut Suite) {
        suite.topic("place");
        suite.single("a newborn is drawn at its birthplace", move |trial| {
            let (mut newborn, birthplace) = (Particle::default(), vec2(400.0, 300.0));
            trial.given(format!(
                "{}\n`place` at {}, and then `shown` with a fraction of 0.25",
                describe(&newborn),
                pair(birthplace)
            ));
            (self.place)(&mut newborn, birthplace);
            trial.near_vector("shown ", birthplace, (self.shown)(&newborn, 0.25), SCALE);
        });
        let property = "placing a particle changes its two positions, and nothing else";
        suite.generated(property, move |trial, inputs| {
            let (mut got, position) = (some_particle(inputs), inputs.vector(-300.0..=300.0));
            let (before, age) = (describe(&got), got.body.age);
            trial.given(format!("{before}, age {age}\nplaced at {}", pair(position)));
            let wanted =
                Particle { previous: position, body: Body { position, ..got.body }, ..got };
            (self.place)(&mut got, position);
            compare(trial, &wanted, &got);
        });
    }
}

impl Answer for Between {
    fn section(&self) -> &'static str {
        "between"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        self.check_fraction(suite)?;
        self.check_shown(suite)?;
        self.check_advance(suite);
        self.check_place(suite);
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let (answer, start) =
            (*self, particle(vec2(3.0, -7.0), vec2(11.0, 5.0), vec2(-40.0, 90.0)));
        let clocks = [(40_000, 13_000), (12_500, 9_700), (20_000, 0), (2_400_000, 1_700_000)];
        probes.add("fraction", clocks, move |(step, carried)| {
            (answer.fraction)(&clock_in_micros(step, carried))
        });
        probes.add("shown", [0.0, 0.3, 0.8, 1.0], move |fraction| (answer.shown)(&start, fraction));
        probes.add("advance", [0.2], move |dt| {
            let mut got = start;
            (answer.advance)(
                &mut got,
                Forces { acceleration: vec2(6.0, 50.0), drag_rate: 0.7 },
                dt,
            );
            got
        });
        probes.add("place", [vec2(23.0, -17.0)], move |position| {
            let mut got = start;
            (answer.place)(&mut got, position);
            got
        });
    }
}
