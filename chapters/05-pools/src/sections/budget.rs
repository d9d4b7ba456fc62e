use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_model::weather::{Emitter, Particle, Stream, Weather};

use crate::{support::published::Rain, types::Pool};

#[derive(Clone, Copy)]
pub struct Budget(pub fn(&mut Emitter, u32, u64, &mut dyn Pool));

/// A simple pool that the checks use instead of the student's pools.
struct Bounded {
    particles: Vec<Particle>,
    budget: usize,
}

impl Pool for Bounded {
    fn is_full(&self) -> bool {
        self.particles.len() >= self.budget
    }

    fn add(&mut self, particle: Particle) -> bool {
        let has_room = !self.is_full();
        self.particles.extend(has_room.then_some(particle));
        has_room
    }
}

fn emitter(seed: u64, born: u64, refused: u64) -> Emitter {
    Emitter {
        born,
        refused,
        carried: 0.25,
        ..Emitter::new(Weather::RAIN, Stream::xoshiro(seed, 0))
    }
}

/// The number of calls of `draw` between two states of an emitter, if it is less than 200.
fn draws(before: &Emitter, after: &Emitter) -> Option<usize> {
    let mut emitter = before.clone();
    (0..200).find(|_| {
        let has_arrived = emitter.stream == after.stream;
        emitter.draw(0, 0);
        has_arrived
    })
}

impl Budget {
    fn tick(self, before: &Emitter, due: u32, tick: u64, room: usize) -> (Emitter, Vec<Particle>) {
        let (mut emitter, mut pool) =
            (before.clone(), Bounded { particles: Vec::new(), budget: room });
        (self.0)(&mut emitter, due, tick, &mut pool);
        (emitter, pool.particles)
    }

    fn check(
        self,
        trial: &mut Trial,
        before: &Emitter,
        tick: u64,
        births: u32,
        refusals: u32,
        room: u32,
    ) {
        let Emitter { born, refused, .. } = *before;
        let due = births + refusals;
        trial.given(format!(
            "born {born}, refused {refused}; tick {tick}, due {due}, free slots {room}"
        ));
        trial.input("free slots", room);
        let (after, newborns) = self.tick(before, due, tick, room as usize);
        let serials = born + 1..=born + u64::from(births);
        let wanted = serials.clone().collect::<Vec<_>>();
        trial.equal("serial numbers", wanted, newborns.iter().map(|one| one.serial).collect());
        trial.equal("born", born + u64::from(births), after.born);
        trial.equal("refused", refused + u64::from(refusals), after.refused);
        match draws(before, &after) {
            Some(drawn) => trial.equal("calls of draw", births as usize, drawn),
            None => trial.fault("emitter.stream", "only `draw` may sample its random numbers"),
        }
        trial.equal("carried", before.carried, after.carried);
        trial.end_if_failed();
        let mut twin = before.clone();
        if !serials.map(|serial| twin.draw(tick, serial)).eq(newborns) {
            trial.fault(
                "new particles",
                format!("they differ from the results of `draw` for tick {tick}"),
            );
        }
    }
}

impl Answer for Budget {
    fn section(&self) -> &'static str {
        "budget"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.single("the first births", move |trial| {
            answer.check(trial, &emitter(5, 0, 0), 1, 3, 0, 9)
        });
        suite.single("the pool is already full", move |trial| {
            answer.check(trial, &emitter(5, 600, 0), 16, 0, 3, 0)
        });
        suite.generated(
            "every birth that is due is counted as born or as refused",
            move |trial, inputs| {
                let before =
                    emitter(inputs.bits(), inputs.count(0..=90).into(), inputs.count(0..=9).into());
                let (births, more) = (inputs.length(0..=9), inputs.count(0..=4));
                let (refusals, room) = inputs.pick(&[(more, births), (0, births + more)]);
                answer.check(trial, &before, inputs.count(1..=99).into(), births, refusals, room);
            },
        );
        suite.table("budget.csv", |row| {
            let rain = Rain::read(row)?;
            Ok(move |trial: &mut Trial| {
                let (mut emitter, mut pool) =
                    (rain.start(trial), Bounded { particles: Vec::new(), budget: rain.budget });
                for tick in 1..=rain.ticks {
                    let due = emitter.due();
                    (answer.0)(&mut emitter, due, tick, &mut pool);
                    pool.particles.retain(|particle| particle.dies > tick);
                }
                rain.check(trial, &emitter, &pool.particles);
            })
        })
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("emit", [9, 2, 0], move |room| {
            let before = emitter(5, 10, 20);
            let (after, newborns) = answer.tick(&before, 5, 7, room);
            let serials: Vec<_> = newborns.iter().map(|one| (one.serial, one.born)).collect();
            (serials, after.born, after.refused, draws(&before, &after))
        });
    }
}
