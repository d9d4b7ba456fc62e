use particle_check::{Answer, InputError, Probes, Suite, Trial, allocations};
use particle_model::weather::Particle;

use crate::{
    support::{
        numbered::{numbered, serial},
        published::Rain,
    },
    types::{IsDone, Slots},
};

#[derive(Clone, Copy)]
pub struct SlotRules {
    pub new: fn(usize) -> Slots,
    pub take: fn(&mut Slots, Particle) -> Option<usize>,
    pub release: fn(&mut Slots, usize),
    pub retire: fn(&mut Slots, IsDone<'_>),
}

/// A valid pool with this free list. Slot 0 holds particle 1, and so on, even if the slot is free.
fn pool(budget: usize, free: &[usize]) -> Slots {
    let mut stack = Vec::with_capacity(budget + 1);
    stack.extend(free);
    let alive = (0..budget).map(|index| !free.contains(&index)).collect();
    Slots { particles: (1..=budget as u64).map(numbered).collect(), alive, free: stack }
}

/// The slots that are in use, with the serial number in each.
fn in_use(slots: &Slots) -> Vec<(usize, u64)> {
    let flagged =
        slots.particles.iter().zip(&slots.alive).enumerate().filter(|(_, (_, alive))| **alive);
    flagged.map(|(index, (particle, _))| (index, serial(particle))).collect()
}

fn describe(slots: &Slots) -> String {
    format!("alive {:?}, free {:?}", slots.alive, slots.free)
}

fn compare(trial: &mut Trial, wanted: &Slots, got: &Slots) {
    trial.equal("alive", &wanted.alive, &got.alive);
    trial.equal("free", &wanted.free, &got.free);
    trial.equal("particles.len()", wanted.particles.len(), got.particles.len());
    trial.end_if_failed();
    if let Some(((slot, _), _)) =
        in_use(wanted).into_iter().zip(in_use(got)).find(|(wanted, got)| wanted != got)
    {
        trial.fault("particles", format!("slot {slot} holds the wrong particle"));
    }
}

impl SlotRules {
    fn check_take(self, trial: &mut Trial, budget: usize, free: &[usize]) {
        let (top, rest) = free.split_last().map_or((None, free), |(&top, rest)| (Some(top), rest));
        let (mut got, mut wanted) = (pool(budget, free), pool(budget, rest));
        top.iter().for_each(|&top| wanted.particles[top] = numbered(99));
        trial.given(format!("{}, take a slot for particle 99", describe(&got)));
        let taken = trial.without_allocating(|| (self.take)(&mut got, numbered(99)));
        trial.equal("slot", top, taken);
        compare(trial, &wanted, &got);
    }

    fn check_release(
        self,
        trial: &mut Trial,
        budget: usize,
        free: &[usize],
        index: usize,
        stack: &[usize],
    ) {
        let mut got = pool(budget, free);
        trial.given(format!("{}, release slot {index}", describe(&got)));
        trial.without_allocating(|| (self.release)(&mut got, index));
        compare(trial, &pool(budget, stack), &got);
    }

    fn retire_slots(self, slots: &mut Slots, done: &[usize]) {
        (self.retire)(slots, &|particle| {
            done.iter().any(|&slot| slot as u64 + 1 == particle.serial)
        });
    }
}

impl Answer for SlotRules {
    fn section(&self) -> &'static str {
        "slots"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("new");
        suite.single("in a new pool all slots are free, and slot 0 is on top", move |trial| {
            for free in [&[2, 1, 0][..], &[0], &[]] {
                trial.given(format!("budget {}", free.len()));
                compare(trial, &pool(free.len(), free), &(answer.new)(free.len()));
            }
        });

        suite.topic("take");
        suite.single("a particle gets the slot that is on top of the free list", move |trial| {
            answer.check_take(trial, 4, &[3, 0, 2])
        });
        suite.single("only one slot is free", move |trial| answer.check_take(trial, 2, &[1]));
        suite.single("a full pool does not change", move |trial| answer.check_take(trial, 2, &[]));

        suite.topic("release");
        suite.single("a released slot goes on top of the free list", move |trial| {
            answer.check_release(trial, 3, &[2], 0, &[2, 0])
        });
        suite.single("a free slot is not released again", move |trial| {
            answer.check_release(trial, 3, &[2, 1], 2, &[2, 1])
        });

        suite.topic("retire");
        let property = "slots are released from the lowest index to the highest";
        suite.generated(property, move |trial, inputs| {
            let (budget, mut free, mut done, mut freed) =
                (inputs.length(2..=12) as usize, Vec::new(), Vec::new(), Vec::new());
            for slot in 0..budget {
                let (is_free, is_done) = (inputs.count(0..=2) == 0, inputs.count(0..=1) == 0);
                if is_free {
                    free.insert(inputs.count(0..=free.len() as u32) as usize, slot);
                }
                done.extend(is_done.then_some(slot));
                freed.extend((is_done && !is_free).then_some(slot));
            }
            let mut got = pool(budget, &free);
            let shown = describe(&got);
            trial.given(format!("{shown}\nis_done returns true for the data in slots {done:?}"));
            trial.without_allocating(|| answer.retire_slots(&mut got, &done));
            compare(trial, &pool(budget, &[free, freed].concat()), &got);
        });
        suite.table("slots.csv", |row| {
            let (budget, first) =
                (row.count("budget", 0..=10_000)?, row.count("first", 0..=10_000)?);
            let indices = |column| {
                row.counts(column).map(|counts| {
                    counts.into_iter().map(|count| count as usize).collect::<Vec<_>>()
                })
            };
            let (done, then, wanted) =
                (indices("done")?, row.count("then", 0..=10_000)?, indices("want_slots")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!(
                    "budget {budget}; take {first} slots, retire the particles in slots {done:?},\n\
                     then try to take {then} more"
                ));
                let mut slots = (answer.new)(budget as usize);
                (1..=first)
                    .for_each(|serial| _ = (answer.take)(&mut slots, numbered(serial.into())));
                answer.retire_slots(&mut slots, &done);
                let got: Vec<_> =
                    (0..then).filter_map(|_| (answer.take)(&mut slots, numbered(99))).collect();
                trial.equal("new slots", &wanted, &got);
            })
        })?;
        suite.table("rain.csv", |row| {
            let rain = Rain::read(row)?;
            Ok(move |trial: &mut Trial| {
                let mut slots = (answer.new)(rain.budget);
                let add = |slots: &mut Slots, particle| (answer.take)(slots, particle).is_some();
                let emitter = rain.run(trial, &mut slots, add, |slots, tick| {
                    (answer.retire)(slots, &|one| one.dies <= tick)
                });
                let living: Vec<_> =
                    in_use(&slots).iter().map(|&(index, _)| slots.particles[index]).collect();
                rain.check(trial, &emitter, &living);
                trial.equal("live + free", rain.budget, living.len() + slots.free.len());
            })
        })
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let state =
            |slots: Slots| (slots.particles.len(), in_use(&slots), slots.alive.len(), slots.free);
        probes.add("new", [3], move |budget| state((answer.new)(budget)));
        probes.add("take", [&[3, 0, 2][..], &[]], move |free| {
            let mut slots = pool(4, free);
            ((answer.take)(&mut slots, numbered(99)), state(slots))
        });
        probes.add("release", [0, 2], move |index| {
            let mut slots = pool(3, &[2]);
            (answer.release)(&mut slots, index);
            state(slots)
        });
        probes.add("retire", [&[0, 1, 2, 5]], move |done| {
            let mut slots = pool(6, &[4, 1]);
            let ((), heap) = allocations(|| answer.retire_slots(&mut slots, done));
            (heap.count > 0, state(slots))
        });
    }
}
