use std::f32::consts::TAU;

use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector};
use particle_model::{Vec2, vec2};

use crate::{
    support::{adult, compare_particles, outline, some_rules},
    types::{Chance, Particle, Rules},
};

/// The table's steps are long and its world is small, so that they can be followed by hand.
const SMALL: Rules = Rules { world: vec2(100.0, 80.0), dt: 0.5, ..Rules::USUAL };

#[derive(Clone, Copy)]
pub struct WanderRules {
    pub turn: fn(&mut Particle, &Rules),
    pub wander: fn(&mut Particle, &Rules),
}

fn seeded(seed: u32) -> Particle {
    Particle { chance: Chance::seeded(seed.into()), ..adult(vec2(50.0, 40.0), 5.0, 0) }
}

/// The generator after its next three samples, and those samples as numbers from 0 to 1.
fn three_samples(chance: &Chance) -> (Chance, [f32; 3]) {
    let mut chance = chance.clone();
    let samples = [(); 3].map(|()| chance.between(0.0, 1.0));
    (chance, samples)
}

fn describe_turn(particle: &Particle, rules: &Rules) -> String {
    let [speed, angle, leg] = three_samples(&particle.chance).1;
    let Rules { slowest, fastest, shortest_leg, longest_leg, .. } = rules;
    format!(
        "speeds {slowest} to {fastest}, segments of {shortest_leg} to {longest_leg} steps\n\
         the next three samples are at the fractions {speed:.3}, {angle:.3} and {leg:.3} of their ranges"
    )
}

fn describe_step(
    Particle { position, velocity, leg, youth, .. }: &Particle,
    rules: &Rules,
) -> String {
    let (position, velocity, world) = (pair(*position), pair(*velocity), pair(rules.world));
    format!(
        "position {position}, velocity {velocity}, leg {leg}, youth {youth}\ndt {}, world {world}",
        rules.dt
    )
}

impl WanderRules {
    fn check_step(
        self,
        trial: &mut Trial,
        mut particle: Particle,
        rules: &Rules,
        wanted: &Particle,
    ) {
        trial.given(describe_step(&particle, rules));
        (self.wander)(&mut particle, rules);
        compare_particles(trial, "", wanted, &particle);
    }
}

impl Answer for WanderRules {
    fn section(&self) -> &'static str {
        "wander"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("turn");
        suite.table("turn.csv", |row| {
            let before = seeded(row.count("seed", 0..=u32::MAX)?);
            let (velocity, leg) = (vector(row, "want_v")?, row.count("want_leg", 0..=1000)?);
            let wanted = Particle {
                velocity,
                leg,
                chance: three_samples(&before.chance).0,
                ..before.clone()
            };
            Ok(move |trial: &mut Trial| {
                trial.given(describe_turn(&before, &Rules::USUAL));
                let mut particle = before.clone();
                (answer.turn)(&mut particle, &Rules::USUAL);
                compare_particles(trial, "", &wanted, &particle);
            })
        })?;
        let property = "the new velocity and leg depend only on the three samples";
        suite.generated(property, move |trial, inputs| {
            let rules = some_rules(inputs);
            let mut particle =
                Particle { velocity: inputs.vector(-9.0..=9.0), ..seeded(inputs.count(0..=9999)) };
            let (velocity, shown) = (pair(particle.velocity), describe_turn(&particle, &rules));
            trial.given(format!("velocity {velocity}, leg 7\n{shown}"));
            let [speed, angle, leg] = three_samples(&particle.chance).1;
            (answer.turn)(&mut particle, &rules);
            let wanted = rules.slowest + speed * (rules.fastest - rules.slowest);
            trial.near("speed", wanted, particle.velocity.length());
            let wanted = Vec2::from_angle(angle * TAU);
            trial.near_vector("direction ", wanted, particle.velocity.normalize(), 1.0);
            let legs = rules.longest_leg - rules.shortest_leg + 1;
            let wanted = rules.shortest_leg + (f64::from(leg) * f64::from(legs)) as u32;
            trial.equal("leg", wanted, particle.leg);
        });

        suite.topic("wander");
        suite.table("wander.csv", |row| {
            let read = |prefix: &str| -> Result<_, InputError> {
                let count = |name, least| row.count(&format!("{prefix}{name}"), least..=1000);
                let (position, velocity) =
                    (vector(row, prefix)?, vector(row, &format!("{prefix}v"))?);
                Ok(Particle {
                    position,
                    velocity,
                    leg: count("leg", u32::from(prefix.is_empty()))?,
                    youth: count("youth", 0)?,
                    ..seeded(1)
                })
            };
            let (before, wanted) = (read("")?, read("want_")?);
            Ok(move |trial: &mut Trial| answer.check_step(trial, before.clone(), &SMALL, &wanted))
        })?;
        let property =
            "with leg 0, the particle turns and then takes the first step of the new segment";
        suite.generated(property, move |trial, inputs| {
            let rules = some_rules(inputs);
            let before = Particle {
                leg: 0,
                velocity: vec2(4.0, 0.0),
                youth: inputs.count(0..=2),
                ..seeded(inputs.count(0..=9999))
            };
            let mut turned = before.clone();
            (answer.turn)(&mut turned, &rules);
            let (position, youth) =
                (turned.position + turned.velocity * rules.dt, before.youth.max(1) - 1);
            let wanted = Particle { position, youth, leg: turned.leg.max(1) - 1, ..turned };
            answer.check_step(trial, before, &rules, &wanted);
        });
        let property = "a long walk stays inside the world, and within the range of speeds";
        suite.generated_few(property, 10, move |trial, inputs| {
            let (rules, mut particle) =
                (some_rules(inputs), Particle { leg: 0, ..seeded(inputs.count(0..=9999)) });
            trial.given(format!("200 steps from\n{}", describe_step(&particle, &rules)));
            trial.calls(200);
            for _ in 0..200 {
                (answer.wander)(&mut particle, &rules);
                trial.within("x", 0.0..=rules.world.x, particle.position.x);
                trial.within("y", 0.0..=rules.world.y, particle.position.y);
                trial.within("speed", rules.slowest..=rules.fastest, particle.velocity.length());
                trial.end_if_failed();
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let rules = Rules { slowest: 2.0, fastest: 30.0, shortest_leg: 3, longest_leg: 9, ..SMALL };
        probes.add("turn", 1..=6, move |seed| {
            let mut particle = Particle { velocity: vec2(3.0, 4.0), ..seeded(seed) };
            (answer.turn)(&mut particle, &rules);
            outline(&particle)
        });
        let cases = [(50.0, 3, 2), (50.0, 1, 0), (50.0, 0, 1), (98.0, 3, 0), (103.0, 3, 0)];
        probes.add("wander", cases, move |(x, leg, youth)| {
            let mut particle = Particle {
                position: vec2(x, 40.0),
                velocity: vec2(10.0, -4.0),
                leg,
                youth,
                ..seeded(1)
            };
            (answer.wander)(&mut particle, &rules);
            outline(&particle)
        });
    }
}
