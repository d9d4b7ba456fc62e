use std::cell::Cell;

use particle_check::{
    Answer, InputError, Probes, Suite, Trial, allocations, pair, plain, tuple, vector,
};
use particle_model::{Vec2, vec2};

use crate::types::{Fountain, Particle, Parts};

const LONGEST_FRAME: f32 = 1.0 / 30.0;
/// A frame under the limit, which a float holds exactly.
const SHORT: f32 = 1.0 / 64.0;
const GRAVITY: Vec2 = vec2(0.0, 640.0);

#[derive(Clone, Copy)]
pub struct Frame {
    pub integrate: fn(&mut Particle, &Fountain, f32),
    pub frame: fn(&mut Vec<Particle>, &Fountain, f32, &Parts<'_>),
}

/// What a frame did, as the test's own parts recorded it.
struct Played {
    particles: Vec<Particle>,
    spawns: u32,
    /// The length of the list and the time, at the last call of `spawn`.
    spawn_saw: (usize, f32),
    allocations: u64,
}

/// Its x is its number. It lives for 2 s.
fn numbered(number: usize, age: f32) -> Particle {
    Particle {
        position: vec2(number as f32, 0.0),
        age,
        lifetime: 2.0,
        size: -1.0,
        ..Particle::default()
    }
}

impl Frame {
    fn integrated(self, velocity: Vec2, gravity: Vec2, drag: f32, times: &[f32]) -> Particle {
        let mut particle = Particle { velocity, ..numbered(0, 1.0) };
        let fountain = Fountain { gravity, drag, ..Fountain::default() };
        times.iter().for_each(|&dt| (self.integrate)(&mut particle, &fountain, dt));
        particle
    }

    /// The test's own parts add one particle, and copy a particle's age into its size.
    fn play(self, ages: &[f32], dt: f32) -> Played {
        let mut particles = Vec::with_capacity(2 * ages.len() + 8);
        particles.extend((1..).zip(ages).map(|(number, &age)| numbered(number, age)));
        let (spawns, spawn_saw) = (Cell::new(0), Cell::new((0, 0.0)));
        let spawn = |particles: &mut Vec<Particle>, dt: f32| {
            spawns.update(|calls| calls + 1);
            spawn_saw.set((particles.len(), dt));
            particles.push(numbered(ages.len() + 1, 0.0));
        };
        let parts = Parts { spawn: &spawn, fade: &|particle| particle.size = particle.age };
        // The fountain's lifetime is only for new particles, so live particles must ignore it.
        let fountain = Fountain {
            gravity: GRAVITY,
            lifetime: 0.25,
            max_particles: 2000,
            ..Fountain::default()
        };
        let ((), heap) = allocations(|| (self.frame)(&mut particles, &fountain, dt, &parts));
        Played {
            particles,
            spawns: spawns.get(),
            spawn_saw: spawn_saw.get(),
            allocations: heap.count,
        }
    }

    /// `counted` is the time that `dt` should count for.
    fn check_frame(self, trial: &mut Trial, ages: &[f32], dt: f32, counted: f32) {
        let crowd = match ages {
            [] => "no particles".to_owned(),
            _ => format!(
                "particles numbered from 1, with velocity 0, lifetime 2 and ages {}",
                tuple(ages)
            ),
        };
        let (gravity, added) = (pair(GRAVITY), ages.len() + 1);
        trial.given(format!(
            "{crowd}\ngravity {gravity}, dt {}, and a `spawn` that adds particle {added}",
            plain(dt)
        ));
        trial.input("dt", dt);
        let Played { particles, spawns, spawn_saw, .. } = self.play(ages, dt);
        let start: Vec<_> =
            (1..).zip(ages.iter().copied().chain([0.0])).filter(|&(_, age)| age < 2.0).collect();
        trial.equal("calls of spawn", 1, spawns);
        trial.end_if_failed();
        trial.equal("particles when spawn is called", start.len() - 1, spawn_saw.0);
        trial.near("dt given to spawn", counted, spawn_saw.1);
        trial.end_if_failed();
        let numbers: Vec<_> =
            particles.iter().map(|particle| particle.position.x as usize).collect();
        trial.equal(
            "remaining particles",
            start.iter().map(|&(number, _)| number).collect(),
            numbers,
        );
        for ((number, age), got) in start.into_iter().zip(particles) {
            trial.end_if_failed();
            trial.near(&format!("age of particle {number}"), age + counted, got.age);
            trial.near(&format!("vy of particle {number}"), GRAVITY.y * counted, got.velocity.y);
            trial.end_if_failed();
            match got.size {
                -1.0 => trial.fault("fade", format!("particle {number} in the list was not faded")),
                seen => trial.near(&format!("age of particle {number} when faded"), got.age, seen),
            }
        }
    }
}

impl Answer for Frame {
    fn section(&self) -> &'static str {
        "frame"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("integrate");
        suite.table("frame.csv", |row| {
            let (velocity, gravity) = (vector(row, "v")?, vector(row, "gravity_")?);
            let (drag, dt) = (row.number_in("drag", 0.0..=1.0)?, row.number_in("dt", 0.0..=1e3)?);
            let wanted = (vector(row, "want_")?, vector(row, "want_v")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!(
                    "position (0, 0), velocity {}, age 1\ngravity {}, drag fraction {drag}, dt {dt}",
                    pair(velocity),
                    pair(gravity)
                ));
                trial.input("drag", drag);
let got = answer.integrated(velocity, gravity, drag, &[dt]);
                trial.near_vector("v", wanted.1, got.velocity, 0.0);
                trial.near_vector("", wanted.0, got.position, 0.0);
                trial.near("age", 1.0 + dt, got.age);
            })
        })?;
        let property = "one second of drag has the same effect in any number of steps";
        suite.generated(property, move |trial, inputs| {
            let (velocity, drag, frames) =
                (inputs.vector(-300.0..=300.0), inputs.number(0.0..=1.0), inputs.length(1..=20));
            trial.given(format!(
                "velocity {}, drag fraction {drag}, no gravity, {frames} calls with dt 1/{frames}",
                pair(velocity)
            ));
            trial.input("drag", drag);
            trial.calls(frames);
            let steps = vec![1.0 / frames as f32; frames as usize];
            let got = answer.integrated(velocity, Vec2::ZERO, drag, &steps);
            trial.near_vector("v", velocity - velocity * drag, got.velocity, 300.0);
        });

        suite.topic("frame");
        let cases: [(&str, &[f32], f32, f32); 8] = [
            ("a new particle moves in its first frame", &[], SHORT, SHORT),
            ("dead particles are removed before the births", &[1.0, 2.0, 3.0, 0.5], SHORT, SHORT),
            ("a particle that dies is removed one frame later", &[2.0 - SHORT], SHORT, SHORT),
            ("a very long frame counts as 1/30 s", &[1.0], 5.0, LONGEST_FRAME),
            ("an infinite dt counts as 1/30 s", &[1.0], f32::INFINITY, LONGEST_FRAME),
            ("every stage runs when dt is 0", &[2.0, 1.0], 0.0, 0.0),
            ("a negative dt counts as 0", &[1.0], -0.5, 0.0),
            ("a dt of NaN counts as 0", &[1.0], f32::NAN, 0.0),
        ];
        for (name, ages, dt, counted) in cases {
            suite.single(name, move |trial| answer.check_frame(trial, ages, dt, counted));
        }
        suite.single("a frame allocates nothing", move |trial| {
            trial.given("two live particles and one dead particle, in a list with free space");
            trial.equal("allocations", 0, answer.play(&[1.0, 2.0, 0.5], SHORT).allocations);
        });
        let property = "the four stages run in order for any list of particles";
        suite.generated_few(property, 40, move |trial, inputs| {
            let ages: Vec<_> =
                (0..inputs.length(1..=12)).map(|_| inputs.count(0..=12) as f32 / 4.0).collect();
            let dt = inputs.number(0.001..=0.033);
            answer.check_frame(trial, &ages, dt, dt);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("integrate", [(0.36, 0.5), (1.0, 0.0)], move |(drag, dt)| {
            let got = answer.integrated(vec2(100.0, -40.0), vec2(8.0, 200.0), drag, &[dt]);
            (got.position, got.velocity, got.age)
        });
        probes.add("frame", [SHORT, 5.0, -0.5, f32::NAN, f32::INFINITY], move |dt| {
            let played = answer.play(&[2.0, 1.0, 2.0 - 1.0 / 128.0], dt);
            let states: Vec<_> = played.particles.iter().map(|one| (one.age, one.size)).collect();
            (played.spawns, played.spawn_saw, played.allocations > 0, states)
        });
    }
}
