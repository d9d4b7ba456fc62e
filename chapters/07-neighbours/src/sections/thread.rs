use std::{collections::HashMap, panic, sync::Mutex, thread, time::Duration};

use particle_check::{Answer, InputError, Meeting, Probes, Suite, Trial};
use particle_model::mesh::Mesh;

use crate::{
    support::SMALL,
    types::{Meshes, Row, SearchRow, Step, Upkeep},
};

#[derive(Clone, Copy)]
pub struct ThreadRules {
    pub overlap: fn(&mut Meshes, Upkeep<'_>, Step<'_>) -> thread::Result<()>,
    pub share: fn(&mut [Row], usize, SearchRow<'_>),
}

/// What happened in a call to `overlap`. The length of `homes` identifies each mesh.
#[derive(Debug)]
struct Overlap {
    stepped_on: Vec<usize>,
    /// The upkeep adds 100.
    front_and_back: (usize, usize),
    is_ok: bool,
}

/// What happened in a call to `share`.
struct Shares {
    /// For each row.
    searches: Vec<u64>,
    /// The rows of each thread, most first.
    loads: Vec<usize>,
}

impl ThreadRules {
    fn run_overlap(self, (front, back): (usize, usize), panics: bool) -> Overlap {
        let mut meshes = Meshes { front: Mesh::new(SMALL, front), back: Mesh::new(SMALL, back) };
        let upkeep = |mesh: &mut Mesh| match panics {
            // Unlike `panic!`, this prints nothing.
            true => panic::resume_unwind(Box::new("trouble in the upkeep")),
            false => mesh.homes.extend([None; 100]),
        };
        let mut stepped_on = Vec::new();
        let result =
            (self.overlap)(&mut meshes, &upkeep, &mut |mesh| stepped_on.push(mesh.homes.len()));

        Overlap {
            stepped_on,
            front_and_back: (meshes.front.homes.len(), meshes.back.homes.len()),
            is_ok: result.is_ok(),
        }
    }

    fn overlaps(self, patience: Duration) -> bool {
        let meeting = Meeting::of(2, patience);
        let mut meshes = Meshes { front: Mesh::new(SMALL, 0), back: Mesh::new(SMALL, 0) };
        drop((self.overlap)(&mut meshes, &|_| meeting.attend(), &mut |_| meeting.attend()));
        meeting.took_place()
    }

    fn run_share(self, rows: usize, threads: usize, meanwhile: &(dyn Fn() + Sync)) -> Shares {
        let mut rows: Vec<_> = (0..rows).map(|number| Row { number, ..Row::default() }).collect();
        let loads = Mutex::new(HashMap::new());
        (self.share)(&mut rows, threads, &|row| {
            row.tests += 1;
            *loads
                .lock()
                .expect("no thread panics with this lock")
                .entry(thread::current().id())
                .or_default() += 1;
            meanwhile();
        });
        let mut loads: Vec<usize> =
            loads.into_inner().expect("no thread panics with this lock").into_values().collect();
        loads.sort_unstable_by(|one, other| other.cmp(one));
        Shares { searches: rows.iter().map(|row| row.tests).collect(), loads }
    }

    fn shares_at_once(self, patience: Duration) -> bool {
        let meeting = Meeting::of(3, patience);
        self.run_share(3, 3, &|| meeting.attend());
        meeting.took_place()
    }

    fn check_share(self, trial: &mut Trial, rows: usize, threads: usize, share: usize) {
        trial.given(format!("rows {rows}, threads {threads}"));
        let Shares { searches, loads } = self.run_share(rows, threads, &|| ());
        trial.result("searches of each row", || format!("{searches:?}"));
        trial.result("rows per thread", || format!("{loads:?}"));
        trial.equal("searches of each row", vec![1; rows], searches);
        trial.end_if_failed();
        if loads.len() > threads {
            trial.fault(
                "threads",
                format!(
                    "wanted at most {threads}, got {}; the rows per thread were {loads:?}",
                    loads.len()
                ),
            );
        } else if loads.first() > Some(&share) {
            trial.fault("rows per thread", format!("wanted at most {share}, got {loads:?}"));
        }
    }
}

impl Answer for ThreadRules {
    fn section(&self) -> &'static str {
        "thread"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("overlap");
        suite.generated_few("step gets the front mesh, and then the meshes are swapped", 4, move |trial, inputs| {
            let (front, back) = (inputs.count(1..=4) as usize, inputs.count(5..=9) as usize);
            trial.given(format!("a front mesh of {front} particles, and a back mesh of {back} particles\nupkeep adds 100 particles to its mesh; below, each mesh is shown as its number of particles"));
            let got = answer.run_overlap((front, back), false);
            trial.equal("meshes that step got", vec![front], got.stepped_on);
            trial.equal("front and back", (back + 100, front), got.front_and_back);
            trial.equal("is_ok()", true, got.is_ok);
        });
        suite.single("upkeep and step run at the same time", move |trial| {
            trial.given("upkeep and step each wait until the other closure has started");
            if !answer.overlaps(Meeting::PATIENCE) {
                trial.fault("timing", "one closure did not start until the other had ended");
            }
        });
        suite.single("a panic in upkeep is returned as an error", move |trial| {
            trial
                .given("a front mesh of 1 particle, and a back mesh of 2 particles\nupkeep panics; below, each mesh is shown as its number of particles");
            let got = answer.run_overlap((1, 2), true);
            match got.is_ok {
true => trial.fault("result", "wanted Err, got Ok"),
false => trial.equal("front and back", (1, 2), got.front_and_back),
}
});

        suite.topic("share");
        suite.table("share.csv", |row| {
            let count = |column, least| row.count(column, least..=500).map(|count| count as usize);
            let (rows, threads, share) =
                (count("rows", 0)?, count("threads", 1)?, count("want_share", 0)?);
            Ok(move |trial: &mut Trial| answer.check_share(trial, rows, threads, share))
        })?;
        let property = "every row is searched once, and no thread gets too many rows";
        suite.generated_few(property, 12, move |trial, inputs| {
            let (threads, share) = (inputs.count(1..=5), inputs.length(1..=6));
            let rows = threads * share - inputs.count(0..=threads - 1);
            answer.check_share(trial, rows as usize, threads as usize, share as usize);
        });
        suite.single("the threads work at the same time", move |trial| {
            trial.given(
                "rows 3, threads 3; each search waits until all three searches have started",
            );
            if !answer.shares_at_once(Meeting::PATIENCE) {
                trial.fault("timing", "one search did not start until another had ended");
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("overlap", [false, true], move |panics| answer.run_overlap((1, 2), panics));
        probes.add("overlap", [Meeting::PROBE_PATIENCE], move |patience| answer.overlaps(patience));
        probes.add("share", [(7, 2), (8, 2), (2, 5), (0, 2)], move |(rows, threads)| {
            let Shares { searches, loads } = answer.run_share(rows, threads, &|| ());
            (searches, loads)
        });
        probes.add("share", [Meeting::PROBE_PATIENCE], move |patience| {
            answer.shares_at_once(patience)
        });
    }
}
