use particle_check::{Answer, InputError, Probes, Suite, Trial, dealing, pair, tuple, vector};
use particle_model::{Vec2, vec2};

use crate::types::{Fountain, Particle};

type Random<'a> = &'a mut dyn FnMut() -> f32;

#[derive(Clone, Copy)]
pub struct Spawn {
    pub jitter: fn(Vec2, Vec2, Random<'_>) -> Vec2,
    pub spawn: fn(&mut Vec<Particle>, u32, &Fountain, Random<'_>),
}

fn old_particles(count: u32) -> Vec<Particle> {
    let old = |index| Particle { age: 0.5 + index as f32, lifetime: 99.0, ..Particle::default() };
    (0..count).map(old).collect()
}

fn capped(max_particles: usize) -> Fountain {
    let (position_jitter, velocity_jitter) = (vec2(8.0, 16.0), vec2(32.0, 64.0));
    Fountain {
        position: vec2(3.0, -7.0),
        position_jitter,
        initial_velocity: vec2(11.0, -90.0),
        velocity_jitter,
        lifetime: 2.5,
        start_size: 6.0,
        end_size: 1.5,
        start_color: [0.9, 0.8, 0.3, 1.0],
        end_color: [0.2, 0.1, 0.6, 0.0],
        max_particles,
        ..Fountain::default()
    }
}

impl Spawn {
    fn scatter(
        self,
        trial: &mut Trial,
        middle: Vec2,
        half_range: Vec2,
        numbers: Vec2,
        wanted: Vec2,
    ) {
        trial.given(format!(
            "middle {}, half-range {}, random numbers {}",
            pair(middle),
            pair(half_range),
            pair(numbers)
        ));
        let (got, calls) =
            dealing(&numbers.to_array(), |random| (self.jitter)(middle, half_range, random));
        trial.near_vector("", wanted, got, (middle.abs() + half_range).max_element());
        trial.equal("calls of random", 2, calls);
    }
}

impl Answer for Spawn {
    fn section(&self) -> &'static str {
        "spawn"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("jitter");
        suite.table("jitter.csv", |row| {
            let (middle, half_range) = (vector(row, "")?, vector(row, "width_")?);
            let numbers = vec2(row.number_in("ux", 0.0..=1.0)?, row.number_in("uy", 0.0..=1.0)?);
            let wanted = vector(row, "want_")?;
            Ok(move |trial: &mut Trial| answer.scatter(trial, middle, half_range, numbers, wanted))
        })?;
        suite.generated("each random number selects a point in its range", move |trial, inputs| {
            let (corner, across) = (inputs.vector(-400.0..=400.0), inputs.vector(0.0..=200.0));
            let numbers = inputs.vector(0.0..=0.99);
            let half = across / 2.0;
            answer.scatter(trial, corner + across / 2.0, half, numbers, corner + across * numbers);
        });

        suite.topic("spawn");
        suite.table("spawn.csv", |row| {
            let (live, due) = (row.count("live", 0..=10_000)?, row.count("due", 0..=10_000)?);
            let (cap, wanted) =
                (row.count("max_particles", 0..=10_000)?, row.count("want_live", 0..=10_000)?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{live} particles, {due} births due, max_particles {cap}"));
                trial.input("particles.len()", live);
                trial.input("due", due);
                let mut particles = old_particles(live);
                let ((), calls) = dealing(&[0.5], |random| {
                    (answer.spawn)(&mut particles, due, &capped(cap as usize), random)
                });
                trial.equal("particles", wanted as usize, particles.len());
                trial.end_if_failed();
                trial.equal("calls of random", 4 * wanted.saturating_sub(live) as usize, calls);
                if !particles.starts_with(&old_particles(live.min(particles.len() as u32))) {
                    trial.fault(
                        "old particles",
                        "the particles that were already in the list have changed",
                    );
                }
            })
        })?;
        suite.generated("each new particle uses four new random numbers", move |trial, inputs| {
            let due = inputs.length(1..=4);
            let fountain = Fountain {
                position: inputs.vector(0.0..=500.0),
                position_jitter: inputs.vector(1.0..=50.0),
                initial_velocity: inputs.vector(-300.0..=300.0),
                velocity_jitter: inputs.vector(1.0..=50.0),
                lifetime: inputs.number(1.0..=9.0),
                start_size: inputs.number(1.0..=9.0),
                start_color: inputs.color(),
                max_particles: inputs.pick(&[due as usize, 2000]),
                ..Fountain::default()
            };
            let Fountain { position, position_jitter, initial_velocity, velocity_jitter, .. } = fountain;
            let numbers: Vec<_> = (0..4 * due).map(|_| inputs.number(0.0..=0.9)).collect();
            trial.given(format!(
                "{due} births due, position {} ± {}, velocity {} ± {}\nlifetime {}, start_size {}, start_color {}\nrandom numbers {}",
                pair(position), pair(position_jitter), pair(initial_velocity), pair(velocity_jitter),
                fountain.lifetime, fountain.start_size, tuple(&fountain.start_color), tuple(&numbers),
            ));
            trial.input("position", position);
trial.input("position_jitter", position_jitter);
trial.input("initial_velocity", initial_velocity);
trial.input("velocity_jitter", velocity_jitter);
let mut born = Vec::new();
            dealing(&numbers, |random| (answer.spawn)(&mut born, due, &fountain, random));
            trial.equal("particles", due as usize, born.len());
            for ((place, got), &[x, y, vx, vy]) in (1..).zip(&born).zip(numbers.as_chunks().0) {
                let jittered = |middle, half_range, numbers: [f32; 2]| dealing(&numbers, |random| (answer.jitter)(middle, half_range, random)).0;
                trial.near_vector(&format!("particle {place} "), jittered(position, position_jitter, [x, y]), got.position, 500.0);
                trial.near_vector(&format!("particle {place} v"), jittered(initial_velocity, velocity_jitter, [vx, vy]), got.velocity, 500.0);
                trial.near("age", 0.0, got.age);
                trial.near("lifetime", fountain.lifetime, got.lifetime);
                trial.near("size", fountain.start_size, got.size);
                trial.near_color(&fountain.start_color, &got.color);
                trial.end_if_failed();
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { jitter, spawn } = *self;
        probes.add("jitter", [vec2(8.0, 32.0), Vec2::ZERO], move |half_range| {
            dealing(&[0.25, 0.875], |random| jitter(vec2(100.0, -50.0), half_range, random))
        });
        probes.add("spawn", [(0, 2), (2, 3), (4, 1), (6, 1), (1, 5)], move |(live, due)| {
            let mut particles = old_particles(live);
            let numbers = [0.0, 0.125, 0.25, 0.375, 0.625, 0.75, 0.875];
            let ((), calls) =
                dealing(&numbers, |random| spawn(&mut particles, due, &capped(4), random));
            let new_particles = particles.iter().skip(live as usize);
            let wasted = calls > 4 * new_particles.len();
            (particles.len(), wasted, new_particles.copied().collect::<Vec<_>>())
        });
    }
}
