use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_shader::Order;

use crate::{
    support::{
        orders::{FIXED, sampled},
        samples::{MOST, changed, numbered, pool, runs},
        shader::{Buffers, Dispatch, Shader},
    },
    types::Particle,
};

pub struct Births(pub Shader);

const COUNTS: usize = 1;
const POOL: usize = 2;
/// The number of the first newborn. The particles in the pool have lower ones.
const FIRST_NEWBORN: usize = 5_000;

#[derive(Clone, Copy)]
struct Case {
    live: u32,
    cap: u32,
    due: u32,
    dropped: u32,
    /// The slots that both arrays have beyond those that are needed.
    spare: u32,
}

/// All that the contract fixes.
#[derive(Debug, PartialEq)]
struct Outcome {
    live: u32,
    dropped: u32,
    /// Slots that had a particle before.
    overwritten: Vec<usize>,
    /// Slots that have been counted, and hold no newborn.
    unfilled: Vec<usize>,
    /// The number of slots that hold the same newborn as an earlier slot.
    repeats: usize,
}

impl Case {
    fn dispatch(self) -> Dispatch<'static> {
        let slots = |needed: u32| (needed + self.spare).max(1) as usize;
        let newborns: Vec<_> = (FIRST_NEWBORN..).take(slots(self.due)).map(numbered).collect();
        let buffers = vec![
            vec![self.due, self.cap],
            vec![self.live, self.dropped],
            Particle::words(&pool(slots(self.cap))),
            Particle::words(&newborns),
        ];
        Dispatch {
            kernel: "spawn",
            invocations: self.due as usize,
            buffers,
            outputs: &[COUNTS, POOL],
        }
    }

    fn outcome(self, before: &Buffers, after: &Buffers) -> Outcome {
        let (live, dropped) = (after[COUNTS][0], after[COUNTS][1]);
        let mut overwritten = changed(&before[POOL], &after[POOL], Particle::WORDS);
        overwritten.retain(|&slot| slot < self.live as usize);
        let (mut unfilled, mut repeats, mut is_taken) =
            (Vec::new(), 0, vec![false; self.due as usize]);
        let counted = Particle::read(&after[POOL]).into_iter().enumerate().take(live as usize);
        for (slot, particle) in counted.skip(self.live as usize) {
            let number = particle.position.x as usize;
            let newborn = is_taken.get_mut(number.wrapping_sub(FIRST_NEWBORN));
            match newborn.filter(|_| particle == numbered(number)) {
                Some(is_taken) => repeats += usize::from(std::mem::replace(is_taken, true)),
                None => unfilled.push(slot),
            }
        }
        Outcome { live, dropped, overwritten, unfilled, repeats }
    }

    fn check(
        self,
        shader: &Shader,
        trial: &mut Trial,
        orders: &[Order],
        counts: impl Fn(&mut Trial, &Outcome),
    ) {
        let (Self { live, cap, due, dropped, .. }, dispatch) = (self, self.dispatch());
        let given = format!("live {live}, cap {cap}, due {due}, dropped {dropped}");
        let read = |after: &Buffers| self.outcome(&dispatch.buffers, after);
        shader.check((trial, &given), (&dispatch, orders), read, |trial, outcome| {
            counts(trial, outcome);
            for (label, slots) in [
                ("old particles changed", &outcome.overwritten),
                ("counted, but without a newborn", &outcome.unfilled),
            ] {
                trial.end_if_failed();
                trial.expect(label, slots.is_empty(), || [runs(&[]), runs(slots)]);
            }
            trial.equal("newborns stored twice", 0, outcome.repeats);
        });
    }
}

impl Answer for Births {
    fn section(&self) -> &'static str {
        "births"
    }

    fn rejection(&self) -> Option<(String, Option<String>)> {
        self.0.rejection()
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.table_by_topic("births.csv", |row| {
            let (cap, due) = (row.count("cap", 0..=MOST)?, row.count("due", 0..=MOST)?);
            let (live, dropped) =
                (row.count("live", 0..=cap)?, row.count("dropped", 0..=1_000_000)?);
            let (shader, case) = (self.0.clone(), Case { live, cap, due, dropped, spare: 0 });
            let wanted =
                (row.count("want_live", 0..=u32::MAX)?, row.count("want_dropped", 0..=u32::MAX)?);
            Ok((if live + due < cap { "room" } else { "cap" }, move |trial: &mut Trial| {
                case.check(&shader, trial, FIXED, |trial, outcome| {
                    trial.equal("live", wanted.0, outcome.live);
                    trial.equal("dropped", wanted.1, outcome.dropped);
                });
            }))
        })?;
        for (topic, name) in [
            ("room", "every birth gets a slot of its own"),
            ("cap", "no birth is dropped while a slot is free"),
        ] {
            suite.topic(topic);
            let shader = self.0.clone();
            suite.generated_few(name, 40, move |trial, inputs| {
                let (live, due) = (inputs.length(0..=40), inputs.length(1..=200));
                let free =
                    if topic == "room" { due + inputs.count(1..=9) } else { inputs.count(0..=due) };
                let (dropped, spare) = (inputs.count(0..=9), inputs.pick(&[0, 3, 70]));
                let case = Case { live, cap: live + free, due, dropped, spare };
                case.check(&shader, trial, &sampled(inputs), |trial, outcome| {
                    trial.equal("live", case.cap.min(live + due), outcome.live);
                    trial.equal(
                        "live + dropped",
                        live + dropped + due,
                        outcome.live.wrapping_add(outcome.dropped),
                    );
                });
            });
        }
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let probe: fn(&Shader, _) -> _ = |shader, [live, cap, due, spare]: [u32; 4]| {
            let case = Case { live, cap, due, dropped: 4, spare };
            let dispatch = case.dispatch();
            shader.behaviour(&dispatch, |after| {
                let Outcome { live, dropped, overwritten, unfilled, repeats } =
                    case.outcome(&dispatch.buffers, after);
                (live, dropped, overwritten.len(), unfilled.len(), repeats)
            })
        };
        self.0.probe(probes, "room", [[2, 9, 1, 0], [3, 12, 5, 0], [5, 90, 70, 70]], probe);
        self.0.probe(
            probes,
            "cap",
            [[3, 5, 6, 0], [3, 5, 6, 4], [7, 7, 2, 3], [2, 5, 3, 0]],
            probe,
        );
    }
}
