use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_model::{Body, vec2};

use crate::types::Particle;

#[derive(Clone, Copy)]
pub struct Expiry {
    pub is_dead: fn(&Particle) -> bool,
    pub remove_dead: fn(&mut Vec<Particle>),
}

/// In mid-flight, on a path of its own, so that any change to it shows.
fn particle(id: u64, age: f32, lifetime: f32) -> Particle {
    let path = [5.0, 6.0, 7.0].map(|y| vec2(id as f32, y));
    let mut particle = Particle { id, lifetime, ..Particle::default() };
    particle.body = Body { position: path[2], velocity: -path[2], age };
    particle.history.extend(path);
    particle
}

fn aged(ages: &[f32], lifetime: f32) -> Vec<Particle> {
    (1..).zip(ages).map(|(id, &age)| particle(id, age, lifetime)).collect()
}

fn ids(particles: &[Particle]) -> Vec<u64> {
    particles.iter().map(|particle| particle.id).collect()
}

impl Expiry {
    fn cull(self, trial: &mut Trial, start: &[Particle], wanted: &[u64]) {
        let lives = start
            .iter()
            .map(|p| format!("(id {}, age {}, lifetime {})", p.id, p.body.age, p.lifetime));
        trial.given(format!("particles [{}]", lives.collect::<Vec<_>>().join(", ")));
        let mut got = start.to_vec();
        (self.remove_dead)(&mut got);
        trial.equal("remaining ids", wanted, &ids(&got));
        if let Some(changed) = got.iter().find(|particle| !start.contains(particle)) {
            trial.fault(
                "changed",
                format!("particle {} is alive, so it must not change", changed.id),
            );
        }
    }
}

impl Answer for Expiry {
    fn section(&self) -> &'static str {
        "expiry"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let expiry = *self;
        suite.topic("is_dead");
        let property = "a particle is dead when its age reaches its lifetime";
        suite.generated(property, move |trial, inputs| {
            let lifetime = inputs.number(0.5..=9.0);
            let ages = [0.0, lifetime / 2.0, lifetime * 2.0, lifetime, lifetime.next_down()];
            for (age, is_dead) in ages.into_iter().zip([false, false, true, true, false]) {
                trial.given(format!("age {age}, lifetime {lifetime}"));
                trial.equal("is_dead", is_dead, (expiry.is_dead)(&particle(1, age, lifetime)));
            }
        });

        suite.topic("remove_dead");
        suite.table("expiry.csv", |row| {
            let start = aged(&row.list("ages")?, row.number("lifetime")?);
            let wanted: Vec<_> = row.counts("want_ids")?.into_iter().map(u64::from).collect();
            Ok(move |trial: &mut Trial| expiry.cull(trial, &start, &wanted))
        })?;

        let property = "living particles keep their order, with any lifetimes";
        suite.generated(property, move |trial, inputs| {
            let (mut start, mut living) = (Vec::new(), Vec::new());
            for _ in 0..inputs.length(2..=16) {
                // Out of order, so that sorting by id is no way to put them back.
                let id = u64::from(inputs.count(1..=9)) * 100 + start.len() as u64;
                let lifetime = inputs.count(1..=9) as f32;
                let (share, lives) =
                    inputs.pick(&[(0.0, true), (0.75, true), (1.0, false), (1.5, false)]);
                start.push(particle(id, lifetime * share, lifetime));
                living.extend(lives.then_some(id));
            }
            expiry.cull(trial, &start, &living);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { is_dead, remove_dead } = *self;
        probes.add("is_dead", [0.5, 2.0, 7.0], move |lifetime: f32| {
            let ages = [0.0, 0.25, 1.0, lifetime.next_down(), lifetime, lifetime + 0.25, 3.0, 20.0];
            ages.map(|age| is_dead(&particle(1, age, lifetime)))
        });
        let lists: [&[f32]; 8] = [
            &[2.0, 1.0, 1.0, 1.0],
            &[],
            &[3.0],
            &[1.0, 1.0],
            &[1.0, 3.0, 3.0, 1.0],
            &[3.0, 1.0, 1.0, 1.0],
            &[1.0, 2.0],
            &[3.0, 1.0, 3.0, 0.5, 1.0, 3.0],
        ];
        probes.add("remove_dead", lists, move |ages| {
            let mut particles = aged(ages, 2.0);
            remove_dead(&mut particles);
            ids(&particles)
        });
    }
}
