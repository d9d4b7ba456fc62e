use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_model::weather::Particle;

use crate::{
    support::{
        numbered::{numbered, serial},
        published::Rain,
    },
    types::{IsDone, Packed},
};

/// The serial numbers of the old data after the live particles start here.
const LEFTOVERS: u64 = 900_000;

#[derive(Clone, Copy)]
pub struct SwapRules {
    pub add: fn(&mut Packed, Particle) -> bool,
    pub remove: fn(&mut Packed, usize),
    pub retire: fn(&mut Packed, IsDone<'_>),
}

fn pool(len: usize, spare: usize) -> Packed {
    let serials = (1..=len as u64).chain(LEFTOVERS..LEFTOVERS + spare as u64);
    Packed { particles: serials.map(numbered).collect(), len }
}

fn living(pool: &Packed) -> Vec<u64> {
    pool.particles.iter().take(pool.len).map(serial).collect()
}

fn describe(pool: &Packed) -> String {
    let leftovers = if pool.len < pool.particles.len() {
        format!(" (the other slots hold old data, numbered from {LEFTOVERS})")
    } else {
        String::new()
    };
    format!("budget {}, live particles {:?}{leftovers}", pool.particles.len(), living(pool))
}

fn compare(trial: &mut Trial, budget: usize, wanted: &[u64], pool: &Packed) {
    trial.equal("live particles", wanted, &living(pool));
    trial.equal("len", wanted.len(), pool.len);
    trial.equal("particles.len()", budget, pool.particles.len());
}

impl SwapRules {
    fn check_add(self, trial: &mut Trial, spare: usize, wanted: &[u64]) {
        let mut pool = pool(2, spare);
        trial.given(format!("{}\nadd particle 9", describe(&pool)));
        let had_room = trial.without_allocating(|| (self.add)(&mut pool, numbered(9)));
        trial.equal("return value", spare > 0, had_room);
        compare(trial, 2 + spare, wanted, &pool);
    }

    /// Old data counts as done, as it would in a real pool.
    fn retire_serials(self, pool: &mut Packed, done: &[u64]) {
        (self.retire)(pool, &|particle| {
            done.contains(&particle.serial) || particle.serial >= LEFTOVERS
        });
    }

    fn check_retire(self, trial: &mut Trial, mut pool: Packed, done: &[u64], wanted: &[u64]) {
        trial.given(format!("{}\nis_done returns true for particles {done:?}", describe(&pool)));
        let budget = pool.particles.len();
        trial.without_allocating(|| self.retire_serials(&mut pool, done));
        let (order, mut sorted) = (living(&pool), living(&pool));
        sorted.sort_unstable();
        trial.result("live particles", || format!("{order:?}"));
        trial.result("len", || pool.len.to_string());
        if sorted != wanted {
            return trial
                .fault("live particles", format!("wanted {wanted:?} in any order, got {order:?}"));
        }
        compare(trial, budget, &order, &pool);
        trial.end_if_failed();
        let has_moved =
            |&&serial: &&u64| order.get(serial as usize - 1).is_some_and(|&there| there != serial);
        if let Some(serial) = wanted.iter().find(has_moved) {
            trial.fault(
                "order",
                format!("got {order:?}: particle {serial} has moved, but it was never the last live particle"),
            );
        }
    }
}

impl Answer for SwapRules {
    fn section(&self) -> &'static str {
        "swap"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("add");
        suite.single("a new particle goes after the last live particle", move |trial| {
            answer.check_add(trial, 3, &[1, 2, 9])
        });
        suite.single("only one slot is free", move |trial| answer.check_add(trial, 1, &[1, 2, 9]));
        suite.single("a full pool does not change", move |trial| {
            answer.check_add(trial, 0, &[1, 2])
        });

        suite.topic("remove");
        suite.generated("the last live particle fills the hole", move |trial, inputs| {
            let (len, spare) = (inputs.count(1..=6), inputs.pick(&[2, 2, 0]));
            let (mut pool, index) = (pool(len as usize, spare), inputs.count(0..=len - 1));
            trial.given(format!("{}\nremove index {index}", describe(&pool)));
            trial.without_allocating(|| (answer.remove)(&mut pool, index as usize));
            let wanted: Vec<_> = (1..len)
                .map(|serial| if serial == index + 1 { len } else { serial }.into())
                .collect();
            compare(trial, len as usize + spare, &wanted, &pool);
        });

        suite.topic("retire");
        suite.table("swap.csv", |row| {
            let serials = |column| {
                row.counts(column)
                    .map(|counts| counts.into_iter().map(u64::from).collect::<Vec<_>>())
            };
            let (len, done, mut wanted) =
                (row.count("living", 0..=10_000)?, serials("done")?, serials("want_survivors")?);
            wanted.sort_unstable();
            Ok(move |trial: &mut Trial| {
                answer.check_retire(trial, pool(len as usize, 2), &done, &wanted)
            })
        })?;
        suite.generated(
            "every particle that is done is removed, and only the last particle moves",
            move |trial, inputs| {
                let len = inputs.length(2..=16);
                let (done, wanted): (Vec<u64>, Vec<u64>) =
                    (1..=len.into()).partition(|_| inputs.pick(&[true, false]));
                answer.check_retire(
                    trial,
                    pool(len as usize, inputs.pick(&[0, 3])),
                    &done,
                    &wanted,
                );
            },
        );
        suite.table("rain.csv", |row| {
            let rain = Rain::read(row)?;
            Ok(move |trial: &mut Trial| {
                let mut pool = Packed::new(rain.budget);
                let emitter = rain.run(trial, &mut pool, answer.add, |pool, tick| {
                    (answer.retire)(pool, &|one| one.dies <= tick)
                });
                rain.check(trial, &emitter, &pool.particles[..pool.len]);
            })
        })
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let state = |pool: Packed| (living(&pool), pool.len, pool.particles.len());
        probes.add("add", [3, 1, 0], move |spare| {
            let mut pool = pool(2, spare);
            ((answer.add)(&mut pool, numbered(9)), state(pool))
        });
        probes.add("remove", [1], move |index| {
            let mut pool = pool(5, 2);
            (answer.remove)(&mut pool, index);
            state(pool)
        });
        probes.add("retire", [&[2][..], &[2, 5], &[1], &[5]], move |done| {
            let mut pool = pool(5, 2);
            answer.retire_serials(&mut pool, done);
            state(pool)
        });
    }
}
