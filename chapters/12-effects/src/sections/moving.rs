use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial, ends, pair, plain, vector};
use particle_model::{Body, Forces, Vec2, step, vec2};

use crate::types::Emitter;

/// The lesson states these. The tolerance is in pixels.
const STEP_RATES: [u32; 3] = [30, 60, 240];
const STREAM_TOLERANCE: f32 = 0.1;
/// No generated coordinate or velocity is much larger.
const SCALE: f32 = 2000.0;

/// No field has its default value, so that using it or resetting it shows.
const EMITTER: Emitter = Emitter {
    position: vec2(11.0, 5.0),
    previous: vec2(3.0, -7.0),
    rate: 14.0,
    carried: 0.35,
    inherit: 0.3,
};

#[derive(Clone, Copy)]
pub struct Moving {
    pub birth_times: fn(&mut Emitter, f32) -> Vec<f32>,
    pub newborn: fn(&Emitter, Vec2, f32, Forces, f32) -> Body,
    pub move_to: fn(&mut Emitter, Vec2, bool),
}

fn describe_rate(emitter: &Emitter, dt: f32) -> String {
    format!("rate {}, carried {}, dt {}", plain(emitter.rate), plain(emitter.carried), plain(dt))
}

fn describe_path(emitter: &Emitter) -> String {
    let (previous, position) = (pair(emitter.previous), pair(emitter.position));
    format!("previous {previous}, position {position}, inherit {}", plain(emitter.inherit))
}

fn list(times: &[f32]) -> String {
    ends(times.iter().copied().map(plain).collect())
}

fn some_emitter(inputs: &mut Inputs) -> Emitter {
    Emitter {
        previous: inputs.vector(-100.0..=100.0),
        position: inputs.vector(-100.0..=100.0),
        inherit: inputs.number(0.0..=1.0),
        ..EMITTER
    }
}

/// Compares every field but `carried`.
fn compare(trial: &mut Trial, wanted: &Emitter, got: &Emitter) {
    trial.near_vector("previous ", wanted.previous, got.previous, SCALE);
    trial.near_vector("position ", wanted.position, got.position, SCALE);
    trial.equal("rate", wanted.rate, got.rate);
    trial.equal("inherit", wanted.inherit, got.inherit);
}

/// The arguments of one call of `newborn`.
#[derive(Clone, Copy)]
struct Birth {
    emitter: Emitter,
    launch: Vec2,
    time: f32,
    forces: Forces,
    dt: f32,
}

impl Birth {
    /// A birth with no forces.
    fn new(inputs: &mut Inputs) -> Self {
        let (emitter, launch) = (some_emitter(inputs), inputs.vector(-300.0..=300.0));
        let dt = inputs.number(0.1..=0.5);
        Self { emitter, launch, time: inputs.number(0.0..=dt), forces: Forces::default(), dt }
    }

    fn body(&self, answer: Moving) -> Body {
        (answer.newborn)(&self.emitter, self.launch, self.time, self.forces, self.dt)
    }

    fn describe(&self) -> String {
        let [launch, acceleration] = [self.launch, self.forces.acceleration].map(pair);
        let [time, dt, drag_rate] = [self.time, self.dt, self.forces.drag_rate].map(plain);
        format!(
            "{}\nlaunch {launch}, time {time}, dt {dt}\n\
             acceleration {acceleration}, drag_rate {drag_rate}",
            describe_path(&self.emitter)
        )
    }
}

impl Moving {
    fn check_birth_times(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("birth_times");
        suite.table("birth_times.csv", |row| {
            let (rate, dt) = (row.number_in("rate", 0.0..=1e4)?, row.number_in("dt", 1e-4..=10.0)?);
            let start =
                Emitter { rate, carried: row.number_in("carried", 0.0..=0.9999)?, ..EMITTER };
            let (wanted, carried) = (row.list("want_times")?, row.number("want_carried")?);
            Ok(move |trial: &mut Trial| {
                trial.given(describe_rate(&start, dt));
                let mut emitter = start;
                let got = (self.birth_times)(&mut emitter, dt);
                trial.result("times", || list(&got));
                trial.result("carried", || plain(emitter.carried));
                trial.equal("births", wanted.len(), got.len());
                if wanted.len() == got.len() {
                    for (number, (&wanted, &got)) in (1..).zip(wanted.iter().zip(&got)) {
                        trial.near(&format!("time of birth {number}"), wanted, got);
                    }
                } else {
                    trial.expect("times", false, || [list(&wanted), list(&got)]);
                }
                trial.near_at_scale("carried", carried, emitter.carried, rate * dt);
            })
        })?;
        // Rounding may move a birth across the end of the step, so the count is not compared alone.
        let property = "the accumulator is a whole number at each birth, and no fraction is lost";
        suite.generated(property, move |trial, inputs| {
            let (rate, carried) = (inputs.number(1.0..=200.0), inputs.number(0.0..=0.99));
            let (start, dt) = (Emitter { rate, carried, ..EMITTER }, inputs.number(0.01..=0.3));
            trial.given(describe_rate(&start, dt));
            let mut emitter = start;
            let times = (self.birth_times)(&mut emitter, dt);
            let level = |time: f32| carried + rate * time;
            let total = times.len() as f32 + emitter.carried;
            trial.near_at_scale("births plus carried", level(dt), total, level(dt));
            trial.within("carried", 0.0..=1.0, emitter.carried);
            compare(trial, &start, &emitter);
            for (number, &time) in (1_u32..).zip(&times) {
                trial.end_if_failed();
                trial.near(&format!("accumulator at birth {number}"), number as f32, level(time));
            }
        });
        Ok(())
    }

    fn check_newborn(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("newborn");
        suite.table("newborn.csv", |row| {
            let (previous, position) = (vector(row, "previous_")?, vector(row, "")?);
            let inherit = row.number_in("inherit", 0.0..=1.0)?;
            let drag_rate = row.number_in("drag_rate", 0.0..=1e3)?;
            let birth = Birth {
                emitter: Emitter { previous, position, inherit, ..EMITTER },
                launch: vector(row, "launch_")?,
                time: row.number_in("time", 0.0..=10.0)?,
                forces: Forces { acceleration: vector(row, "a")?, drag_rate },
                dt: row.number_in("dt", 1e-4..=10.0)?,
            };
            let wanted = Body {
                position: vector(row, "want_")?,
                velocity: vector(row, "want_v")?,
                age: row.number("want_age")?,
            };
            let scale = (previous.length() + position.length()) / birth.dt + birth.launch.length();
            Ok(move |trial: &mut Trial| {
                trial.given(birth.describe());
                trial.near_body(wanted, birth.body(self), scale);
            })
        })?;
        let property = "no beads: a particle that never moves stays on the emitter's path";
        suite.generated(property, move |trial, inputs| {
            let mut birth = Birth::new(inputs);
            (birth.launch, birth.emitter.inherit) = (Vec2::ZERO, 0.0);
            trial.given(birth.describe());
            let Emitter { previous, position, .. } = birth.emitter;
            let wanted = previous.lerp(position, birth.time / birth.dt);
            trial.near_vector("", wanted, birth.body(self).position, SCALE);
        });
        let property = "no rows: a particle from a still emitter moves for the rest of the step";
        suite.generated(property, move |trial, inputs| {
            let mut birth = Birth::new(inputs);
            birth.emitter.previous = birth.emitter.position;
            birth.forces.acceleration = inputs.vector(-500.0..=500.0);
            birth.forces.drag_rate = inputs.pick(&[0.0, 0.5, 3.0]);
            trial.given(birth.describe());
            let mut wanted = Body::new(birth.emitter.position, birth.launch);
            step(&mut wanted, birth.forces, birth.dt - birth.time);
            trial.near_body(wanted, birth.body(self), SCALE);
        });
        let property = "a particle that inherits all of the velocity stays with the emitter";
        suite.generated(property, move |trial, inputs| {
            let mut birth = Birth::new(inputs);
            (birth.launch, birth.emitter.inherit) = (Vec2::ZERO, 1.0);
            trial.given(birth.describe());
            trial.near_vector("", birth.emitter.position, birth.body(self).position, SCALE);
        });
        let property = "a steady stream is the same at 30, 60 and 240 steps per second";
        suite.generated_few(property, 8, move |trial, inputs| self.compare_streams(trial, inputs));
        Ok(())
    }

    fn compare_streams(self, trial: &mut Trial, inputs: &mut Inputs) {
        // With a whole rate and this carried fraction, no birth is near the end of the second.
        let (rate, carried) = (inputs.count(20..=150), inputs.number(0.2..=0.8));
        let inherit = inputs.number(0.0..=1.0);
        let emitter = Emitter { rate: rate as f32, carried, inherit, ..Emitter::default() };
        let [velocity, launch] = [(); 2].map(|()| inputs.vector(-200.0..=200.0));
        trial.given(format!(
            "rate {rate}, carried {carried}, inherit {inherit}, launch {}, no forces\n\
             the emitter moves with the velocity {} for one second",
            pair(launch),
            pair(velocity)
        ));
        trial.calls(STEP_RATES.iter().sum());
        let streams = STEP_RATES.map(|steps| self.stream(emitter, velocity, launch, steps));
        for (steps, stream) in STEP_RATES.iter().zip(&streams) {
            trial.equal(&format!("births in {steps} steps"), rate as usize, stream.len());
        }
        for (steps, stream) in STEP_RATES.iter().zip(&streams).skip(1) {
            let distances =
                streams[0].iter().zip(stream).map(|(one, two)| one.position.distance(two.position));
            let worst = distances.max_by(|one, other| one.abs().total_cmp(&other.abs()));
            let label = format!("distance between {} and {steps} steps", STEP_RATES[0]);
            trial.within(&label, 0.0..=STREAM_TOLERANCE, worst.unwrap_or(0.0));
        }
    }

    /// The particles after one second, oldest first.
    fn stream(self, mut emitter: Emitter, velocity: Vec2, launch: Vec2, steps: u32) -> Vec<Body> {
        let (mut bodies, forces, dt) = (Vec::new(), Forces::default(), 1.0 / steps as f32);
        for done in 0..steps {
            bodies.iter_mut().for_each(|body| step(body, forces, dt));
            [emitter.previous, emitter.position] =
                [done, done + 1].map(|steps| velocity * (steps as f32 * dt));
            // A wrong answer may ask for far more births than a right one, or for more in each step.
            emitter.carried = emitter.carried.min(1.0);
            for time in (self.birth_times)(&mut emitter, dt).into_iter().take(20) {
                bodies.push((self.newborn)(&emitter, launch, time, forces, dt));
            }
        }
        bodies
    }

    fn check_move_to(self, suite: &mut Suite) {
        suite.topic("move_to");
        for (property, is_teleport) in [
            ("a move starts where the last move ended", false),
            ("a teleport leaves the emitter with no path", true),
        ] {
            suite.generated(property, move |trial, inputs| {
                // A move may be long or of no length. Only `is_teleport` makes it a teleport.
                let start = some_emitter(inputs);
                let [near, far] = [100.0, 2000.0].map(|most| inputs.vector(-most..=most));
                let target = inputs.pick(&[near, near, near, far, start.position]);
                trial.given(format!(
                    "{}\nrate {}, carried {}\ntarget {}, is_teleport {is_teleport}",
                    describe_path(&start),
                    start.rate,
                    start.carried,
                    pair(target)
                ));
                let mut got = start;
                (self.move_to)(&mut got, target, is_teleport);
                let previous = if is_teleport { target } else { start.position };
                compare(trial, &Emitter { previous, position: target, ..start }, &got);
                trial.equal("carried", start.carried, got.carried);
            });
        }
        suite.single("a teleport leaves no trail", move |trial| {
            let (mut emitter, target) = (EMITTER, vec2(800.0, 400.0));
            trial.given(format!(
                "{}\na teleport to {}, and then a birth\nlaunch (0, 0), time 0.05, dt 0.25, no forces",
                describe_path(&emitter),
                pair(target)
            ));
            (self.move_to)(&mut emitter, target, true);
            let got = (self.newborn)(&emitter, Vec2::ZERO, 0.05, Forces::default(), 0.25);
            trial.near_vector("", target, got.position, SCALE);
            trial.near_vector("v", Vec2::ZERO, got.velocity, SCALE);
        });
    }
}

impl Answer for Moving {
    fn section(&self) -> &'static str {
        "moving"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        self.check_birth_times(suite)?;
        self.check_newborn(suite)?;
        self.check_move_to(suite);
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        // The last birth of the third is exactly at the end of the step, with no rounding.
        let steps = [(14.0, 0.35, 0.2), (3.0, 0.15, 0.2), (8.0, 0.0, 0.25), (0.0, 0.6, 0.2)];
        probes.add("birth_times", steps, move |(rate, carried, dt)| {
            let mut emitter = Emitter { rate, carried, ..EMITTER };
            let mut times = (answer.birth_times)(&mut emitter, dt);
            let count = times.len();
            times.truncate(5);
            (count, times, emitter.carried)
        });
        let births = [(0.06, EMITTER.previous), (0.2, EMITTER.previous), (0.0, EMITTER.position)];
        probes.add("newborn", births, move |(time, previous)| {
            let forces = Forces { acceleration: vec2(6.0, 50.0), drag_rate: 0.7 };
            (answer.newborn)(&Emitter { previous, ..EMITTER }, vec2(-25.0, 90.0), time, forces, 0.2)
        });
        probes.add("move_to", [false, true], move |is_teleport| {
            let mut emitter = EMITTER;
            (answer.move_to)(&mut emitter, vec2(23.0, -17.0), is_teleport);
            emitter
        });
    }
}
