use particle_check::{Answer, InputError, Probes, Suite, Trial, allocations, tuple};

use crate::{
    support::samples::{Stepper, numbered, some_columns},
    types::{Columns, Motion, Span},
};

#[derive(Clone, Copy)]
pub struct ColumnRules {
    pub advance: fn(Span<'_>, Motion, &mut Vec<usize>),
    pub remove: fn(&mut Columns, &[usize]),
}

impl Stepper for ColumnRules {
    fn step(self, columns: &mut Columns, motion: Motion, dead: &mut Vec<usize>) {
        (self.advance)(columns.span(), motion, dead);
    }
}

impl ColumnRules {
    /// A particle's serial must be its index plus 1.
    fn check_remove(self, trial: &mut Trial, before: &Columns, dead: &[usize]) {
        trial.given(format!("serials {:?}, dead indices {dead:?}", before.serial));
        let (mut got, rows): (_, Vec<_>) = (before.clone(), before.rows().collect());
        trial.without_allocating(|| (self.remove)(&mut got, dead));
        let wanted: Vec<_> = before
            .serial
            .iter()
            .copied()
            .filter(|&serial| !dead.contains(&(serial as usize - 1)))
            .collect();
        trial.equal("lengths of the seven columns", [wanted.len(); 7], got.lengths());
        trial.end_if_failed();
        let mut serials = got.serial.clone();
        serials.sort_unstable();
        if serials != wanted {
            return trial
                .fault("serials", format!("wanted {wanted:?} in any order, got {:?}", got.serial));
        }
        for (index, (serial, fields)) in got.rows().enumerate() {
            let was = serial as usize - 1;
            if fields != rows[was].1 {
                let fault = format!(
                    "wanted the numbers that it had before, {}, got {}",
                    tuple(&rows[was].1),
                    tuple(&fields)
                );
                return trial.fault(&format!("serial {serial}"), fault);
            } else if was != index && was < wanted.len() {
                let fault = format!(
                    "got {:?}: serial {serial} has moved, but only particles from the end may move",
                    got.serial
                );
                return trial.fault("order", fault);
            }
        }
    }
}

impl Answer for ColumnRules {
    fn section(&self) -> &'static str {
        "columns"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("advance");
        answer.add_checks(
            suite,
            "every length gives exactly the same numbers as the plain version",
        )?;

        suite.topic("remove");
        let cases = [
            ("one from the middle", &[1][..]),
            ("two, including the last particle", &[1, 4]),
            ("all of them", &[0, 1, 2, 3, 4]),
            ("none", &[]),
        ];
        for (name, dead) in cases {
            suite.single(name, move |trial| answer.check_remove(trial, &numbered(5, &[]), dead));
        }
        let property = "the dead particles are removed, and each living particle keeps its numbers";
        suite.generated(property, move |trial, inputs| {
            let count = inputs.length(2..=12) as usize;
            let dead: Vec<_> = (0..count).filter(|_| inputs.count(0..=2) == 0).collect();
            answer.check_remove(trial, &some_columns(inputs, count).0, &dead);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        answer.add_probes(probes, "advance");
        probes.add("remove", [&[1][..], &[0, 2], &[1, 4]], move |dead| {
            let mut columns = numbered(5, &[]);
            let ((), heap) = allocations(|| (answer.remove)(&mut columns, dead));
            (columns.lengths(), columns.serial, columns.x, heap.count > 0)
        });
    }
}
