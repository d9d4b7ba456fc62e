use std::f32::consts::TAU;

use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_model::{Vec2, vec2};

use crate::{
    support::{adult, compare_draws, compare_particles, outline, some_rules, sorted, world_of},
    types::{Particle, Rules, World},
};

#[derive(Clone, Copy)]
pub struct BurstRules {
    pub is_giant: fn(&Particle, &Rules) -> bool,
    pub add_strain: fn(&mut Particle),
    pub is_due: fn(&Particle, &Rules) -> bool,
    pub burst: fn(&mut World, usize) -> Vec<usize>,
}

fn strained(size: f32, held: usize, strain: u32) -> Particle {
    Particle { strain, held: (1..=held).collect(), ..adult(Vec2::ZERO, size, 0) }
}

/// Particle 1 holds `held`. Those particles still have their old values. Particle 0 does nothing.
fn ready_to_burst(held: &[usize]) -> World {
    let particle = |id: usize| Particle {
        velocity: vec2(3.0, 4.0),
        strain: 2,
        is_live: id < 2,
        is_scout: id % 3 != 2,
        held: if id == 1 { held.to_vec() } else { Vec::new() },
        ..adult(vec2(10.0, 7.0) * id as f32, if id == 1 { 32.0 } else { 9.0 }, 3)
    };
    world_of((0..held.len() + 2).map(particle))
}

/// Checks every field of one particle that particle 1 has released.
fn check_freed(trial: &mut Trial, id: usize, before: &World, after: &World) {
    let (old, got, rules) = (&before.particles[id], &after.particles[id], &before.rules);
    let label = |what: &str| format!("{id}'s {what}");
    let mut chance = old.chance.clone();
    let [first, second] = [(); 2].map(|()| chance.between(0.0, 1.0));
    let speed = rules.burst_slowest + first * (rules.burst_fastest - rules.burst_slowest);
    trial.equal(&label("is_live"), true, got.is_live);
    trial.near_vector(&label(""), before.particles[1].position, got.position, speed);
    trial.near(&label("speed"), speed, got.velocity.length());
    let direction = got.velocity.normalize_or_zero();
    trial.near_vector(&label("direction "), Vec2::from_angle(second * TAU), direction, 1.0);
    trial.near(&label("size"), rules.newborn_size, got.size);
    trial.equal(&label("color"), old.color, got.color);
    trial.equal(&label("leg"), rules.youth, got.leg);
    trial.equal(&label("youth"), rules.youth, got.youth);
    trial.equal(&label("strain"), 0, got.strain);
    trial.equal(&label("is_scout"), id < 4, got.is_scout);
    trial.equal(&label("held"), &old.held, &got.held);
    trial.end_if_failed();
    compare_draws(trial, &label("chance"), &chance, &got.chance);
}

impl BurstRules {
    fn check_giant(self, trial: &mut Trial, size: f32, rules: &Rules, wanted: bool) {
        trial.given(format!("size {size}, giant_size {}", rules.giant_size));
        trial.equal("is_giant", wanted, (self.is_giant)(&strained(size, 0, 0), rules));
    }

    fn check_due(self, trial: &mut Trial, (size, strain): (f32, u32), rules: &Rules, wanted: bool) {
        trial.given(format!(
            "size {size}, strain {strain}, holding 3 particles\nburst_size {}, patience {}",
            rules.burst_size, rules.patience
        ));
        trial.equal("is_due", wanted, (self.is_due)(&strained(size, 3, strain), rules));
    }

    fn check_burst(self, trial: &mut Trial, before: &World) {
        let Rules { newborn_size, youth, burst_slowest, burst_fastest, .. } = before.rules;
        let (burster, mut world) = (&before.particles[1], before.clone());
        trial.given(format!(
            "burst particle 1: at (10, 7), size 32, strain 2, holding {:?}\n\
             the held particles still have their old values: size 9, leg 7, strain 2, and some are scouts\n\
             newborn_size {newborn_size}, youth {youth}, speeds {burst_slowest} to {burst_fastest}",
            burster.held
        ));
        trial.equal("returned", sorted(burster.held.clone()), sorted((self.burst)(&mut world, 1)));
        trial.end_if_failed();
        let emptied =
            Particle { size: newborn_size, strain: 0, held: Vec::new(), ..burster.clone() };
        compare_particles(trial, "0's ", &before.particles[0], &world.particles[0]);
        // Its generator comes last, because a sample from the wrong one shows best in a velocity.
        let wanted = Particle { chance: world.particles[1].chance.clone(), ..emptied.clone() };
        compare_particles(trial, "1's ", &wanted, &world.particles[1]);
        (2..before.particles.len()).for_each(|id| check_freed(trial, id, before, &world));
        compare_particles(trial, "1's ", &emptied, &world.particles[1]);
    }
}

impl Answer for BurstRules {
    fn section(&self) -> &'static str {
        "burst"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("is_giant");
        suite.generated("a giant is above the giant size", move |trial, inputs| {
            let (rules, over) = (some_rules(inputs), inputs.pick(&[-1.0, 0.0, 0.5, 20.0]));
            answer.check_giant(trial, rules.giant_size + over, &rules, over > 0.0);
        });

        suite.topic("add_strain");
        let property = "strain grows only when three or more particles are held";
        suite.generated(property, move |trial, inputs| {
            let (held, strain) =
                (inputs.length(2..=6) - inputs.count(0..=2), inputs.pick(&[0, 5, 899]));
            trial.given(format!("length of held {held}, strain {strain}"));
            trial.input("held.len()", held);
            let mut particle = strained(9.0, held as usize, strain);
            (answer.add_strain)(&mut particle);
            // With two or fewer there never is any strain, so an answer may as well clear it.
            let wanted = if held >= 3 { strain + 1 } else { particle.strain.min(strain) };
            compare_particles(trial, "", &strained(9.0, held as usize, wanted), &particle);
        });

        suite.topic("is_due");
        suite.table("due.csv", |row| {
            let (state, wanted) =
                ((row.number("size")?, row.count("strain", 0..=1_000_000)?), row.flag("want_due")?);
            Ok(move |trial: &mut Trial| answer.check_due(trial, state, &Rules::USUAL, wanted))
        })?;
        let property = "a particle must burst if it is too large, or has reached the time limit";
        suite.generated(property, move |trial, inputs| {
            let (rules, over, to_go) =
                (some_rules(inputs), inputs.pick(&[-1.0, 0.0, 0.5]), inputs.count(0..=3));
            let size_and_strain = (rules.burst_size + over, rules.patience + 1 - to_go);
            answer.check_due(trial, size_and_strain, &rules, over > 0.0 || to_go < 2);
        });

        suite.topic("burst");
        for (name, held) in [
            ("one particle is released", &[2][..]),
            ("three particles are released, and two of them are scouts", &[4, 2, 3]),
            ("a particle that holds nothing bursts", &[]),
        ] {
            suite.single(name, move |trial| answer.check_burst(trial, &ready_to_burst(held)));
        }
        let property = "every held particle is released and reset";
        suite.generated_few(property, 40, move |trial, inputs| {
            let mut held: Vec<_> = (2..inputs.length(3..=9) as usize).collect();
            held.sort_by_cached_key(|_| inputs.bits());
            answer
                .check_burst(trial, &World { rules: some_rules(inputs), ..ready_to_burst(&held) });
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let rules = Rules {
            giant_size: 18.0,
            burst_size: 28.0,
            patience: 90,
            newborn_size: 4.0,
            youth: 50,
            burst_slowest: 90.0,
            ..Rules::USUAL
        };
        probes.add("is_giant", [5.0, 18.0, 19.0, 25.0, 40.0], move |size| {
            (answer.is_giant)(&strained(size, 0, 0), &rules)
        });
        probes.add(
            "add_strain",
            [(0, 0), (1, 0), (2, 0), (3, 0), (4, 5)],
            move |(held, strain)| {
                let mut particle = strained(9.0, held, strain);
                (answer.add_strain)(&mut particle);
                particle.strain
            },
        );
        probes.add(
            "is_due",
            [
                (9.0, 0),
                (25.0, 0),
                (28.0, 0),
                (29.0, 0),
                (9.0, 90),
                (9.0, 91),
                (40.0, 95),
                (9.0, 900),
            ],
            move |(size, strain)| (answer.is_due)(&strained(size, 3, strain), &rules),
        );
        probes.add("burst", [&[5, 6, 4, 2, 3][..], &[2], &[], &[2, 0]], move |held| {
            let mut world = World { rules, ..ready_to_burst(held) };
            (
                sorted((answer.burst)(&mut world, 1)),
                world.particles.iter().map(outline).collect::<Vec<_>>(),
            )
        });
    }
}
