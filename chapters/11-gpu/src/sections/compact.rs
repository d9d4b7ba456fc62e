use particle_check::{Answer, InputError, Inputs, Probes, Row, Suite, Trial, ends, plain};
use particle_shader::{Fault, Order};

use crate::{
    support::{
        orders::{FIXED, sampled},
        samples::{MOST, changed, live_and_slots, numbered, only_the_first},
        shader::{Buffers, Dispatch, Shader},
    },
    types::{GROUP, Particle},
};

pub struct Compact(pub Shader);

const RANKS: usize = 3;
const TOTALS: usize = 4;
const KEPT: usize = 6;
const SIZE: usize = GROUP as usize;
const LIFETIME: f32 = 2.0;
/// Left from an earlier step.
const STALE: u32 = 999;
/// The numbers of the particles that `kept` has from an earlier step begin here.
const FIRST_STALE: usize = 5_000;

#[derive(Clone)]
struct Case {
    ages: Vec<f32>,
    slots: usize,
    /// Workgroups beyond those that the particles need.
    idle: usize,
}

impl Case {
    fn of(ages: Vec<f32>) -> Self {
        Self { slots: ages.len().max(1), ages, idle: 0 }
    }

    fn of_row(row: Row<'_>) -> Result<Self, InputError> {
        let (ages, times) = (row.list("ages")?, row.count("times", 1..=MOST)? as usize);
        if ages.len() * times > MOST as usize {
            return Err(row.error(format!(
                "`ages`, repeated so many `times`, may have at most {MOST} numbers"
            )));
        }
        Ok(Self::of(ages.repeat(times)))
    }

    fn sampled(inputs: &mut Inputs) -> Self {
        let (live, slots) = live_and_slots(inputs);
        let ages = (0..live).map(|_| inputs.pick(&[0.0, 1.0, 1.5, LIFETIME, 3.0])).collect();
        Self { ages, slots, idle: inputs.pick(&[0, 0, 1]) }
    }

    fn flags(&self) -> Vec<u32> {
        self.ages.iter().map(|&age| u32::from(age < LIFETIME)).collect()
    }

    fn survivors(&self) -> Vec<usize> {
        (0..self.ages.len()).filter(|&index| self.ages[index] < LIFETIME).collect()
    }

    fn workgroups(&self) -> usize {
        self.ages.len().div_ceil(SIZE).max(1) + self.idle
    }

    /// The slots past the live particles hold young ones, which must not be counted.
    fn particle(&self, index: usize) -> Particle {
        Particle {
            age: self.ages.get(index).copied().unwrap_or(0.5),
            lifetime: LIFETIME,
            ..numbered(index)
        }
    }

    fn given(&self) -> String {
        let ages: Vec<_> = self.ages.iter().map(|&age| plain(age)).collect();
        let ages = if ages.len() <= 8 { format!("[{}]", ages.join(", ")) } else { ends(ages) };
        let old =
            if self.slots > self.ages.len() { ". Past `live` it holds old particles" } else { "" };
        format!(
            "live {}, ages {ages}, lifetime {LIFETIME}\n`pool` has the length {}{old}",
            self.ages.len(),
            self.slots
        )
    }

    fn count(&self) -> Dispatch<'static> {
        let pool = Vec::from_iter((0..self.slots).map(|index| self.particle(index)));
        let stale = Vec::from_iter((FIRST_STALE..).take(self.slots).map(numbered));
        let buffers = vec![
            Vec::new(),
            vec![self.ages.len() as u32],
            Particle::words(&pool),
            vec![STALE; self.slots],
            vec![STALE; self.workgroups()],
            vec![STALE; self.workgroups()],
            Particle::words(&stale),
        ];
        Dispatch {
            kernel: "count",
            invocations: SIZE * self.workgroups(),
            buffers,
            outputs: &[RANKS, TOTALS],
        }
    }

    /// With the results of a correct `count`.
    fn scatter(&self) -> Dispatch<'static> {
        let (survivors, mut buffers) = (self.survivors(), self.count().buffers);
        let before = |index: usize| survivors.partition_point(|&survivor| survivor < index) as u32;
        for (index, rank) in buffers[RANKS].iter_mut().enumerate() {
            *rank = before(index) - before(index - index % SIZE);
        }
        let groups = 0..self.workgroups();
        buffers[TOTALS] =
            groups.clone().map(|at| before((at + 1) * SIZE) - before(at * SIZE)).collect();
        buffers[TOTALS + 1] = groups.map(|at| before(at * SIZE)).collect();
        Dispatch {
            kernel: "scatter",
            invocations: SIZE * self.workgroups(),
            buffers,
            outputs: &[KEPT],
        }
    }

    fn ranks_and_totals(&self, after: &Buffers) -> [Vec<u32>; 2] {
        [after[RANKS][..self.ages.len()].to_vec(), after[TOTALS].clone()]
    }

    /// The slots of `kept` that have changed, and which particle of `pool` each now holds.
    fn kept(&self, before: &Buffers, after: &Buffers) -> (Vec<usize>, Vec<Option<usize>>) {
        let (slots, kept) =
            (changed(&before[KEPT], &after[KEPT], Particle::WORDS), Particle::read(&after[KEPT]));
        let origin = |&slot: &usize| {
            Some(kept[slot].position.x as usize).filter(|&index| kept[slot] == self.particle(index))
        };
        let origins = slots.iter().map(origin).collect();
        (slots, origins)
    }

    fn check<T: PartialEq>(
        &self,
        (shader, trial): (&Shader, &mut Trial),
        (dispatch, orders): (&Dispatch<'_>, &[Order]),
        read: impl Fn(&Buffers) -> T,
        judge: impl Fn(&mut Trial, &T),
    ) {
        match shader.module().and_then(|module| module.workgroup_size(dispatch.kernel)) {
            Ok(size) if size != [GROUP, 1, 1] => {
                let why = format!("the workgroup size of `{}` must stay {GROUP}", dispatch.kernel);
                trial.stop(Fault::Mismatch(why).lines());
            }
            _ => shader.check((trial, &self.given()), (dispatch, orders), read, judge),
        }
    }

    fn check_scatter(
        &self,
        shader: &Shader,
        trial: &mut Trial,
        orders: &[Order],
        wanted: &[usize],
    ) {
        let dispatch = self.scatter();
        let read = |after: &Buffers| self.kept(&dispatch.buffers, after);
        self.check((shader, trial), (&dispatch, orders), read, |trial, (slots, origins)| {
            let show =
                |origin: &Option<usize>| origin.map_or("?".to_owned(), |index| index.to_string());
            trial.result("kept", || {
                format!("[{}]", Vec::from_iter(origins.iter().map(show)).join(", "))
            });
            only_the_first(trial, wanted.len(), slots);
            compare(
                trial,
                "kept",
                &Vec::from_iter(wanted.iter().copied().map(Some)),
                origins,
                show,
            );
        });
    }
}

fn count_or_gap(count: &u32) -> String {
    if *count == STALE { "never written".to_owned() } else { count.to_string() }
}

/// A long list is shown by its ends, so this also names the first difference.
fn compare<T: PartialEq>(
    trial: &mut Trial,
    label: &str,
    wanted: &[T],
    got: &[T],
    show: impl Fn(&T) -> String,
) {
    match wanted.iter().zip(got).position(|(wanted, got)| wanted != got) {
        Some(at) if wanted.len() > 6 => {
            trial.equal_shown(&format!("{label}[{at}]"), &wanted[at], &got[at], show)
        }
        _ => trial.equal_lists(label, wanted, got, show),
    }
}

impl Answer for Compact {
    fn section(&self) -> &'static str {
        "compact"
    }

    fn rejection(&self) -> Option<(String, Option<String>)> {
        self.0.rejection()
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("count");
        suite.table("count.csv", |row| {
            let (shader, case) = (self.0.clone(), Case::of_row(row)?);
            let wanted = [row.counts("want_ranks")?, row.counts("want_totals")?];
            Ok(move |trial: &mut Trial| {
                let read = |after: &Buffers| case.ranks_and_totals(after);
                case.check((&shader, trial), (&case.count(), FIXED), read, |trial, got| {
                    for (at, label) in ["ranks", "totals"].into_iter().enumerate() {
                        trial.result(label, || format!("{:?}", got[at]));
                        compare(trial, label, &wanted[at], &got[at], count_or_gap);
                    }
                });
            })
        })?;
        let shader = self.0.clone();
        suite.generated_few("a rank grows by 1 after each survivor", 20, move |trial, inputs| {
            let (case, orders) = (Case::sampled(inputs), sampled(inputs));
            let (flags, read) = (case.flags(), |after: &Buffers| case.ranks_and_totals(after));
            case.check(
                (&shader, trial),
                (&case.count(), &orders),
                read,
                |trial, [ranks, totals]| {
                    let after = |index: usize| ranks[index].wrapping_add(flags[index]);
                    let follows = |index: usize| {
                        if index.is_multiple_of(SIZE) { 0 } else { after(index - 1) }
                    };
                    if let Some(at) = (0..ranks.len()).find(|&at| ranks[at] != follows(at)) {
                        return trial.equal_shown(
                            &format!("ranks[{at}]"),
                            &follows(at),
                            &ranks[at],
                            count_or_gap,
                        );
                    }
                    let sums = flags.chunks(SIZE).map(|group| group.iter().sum()).chain([0; 2]);
                    trial.equal_lists(
                        "totals",
                        &Vec::from_iter(sums.take(totals.len())),
                        totals,
                        count_or_gap,
                    );
                },
            );
        });

        suite.topic("scatter");
        suite.table("scatter.csv", |row| {
            let (shader, case) = (self.0.clone(), Case::of_row(row)?);
            let wanted = row.indices("want_kept", case.ages.len())?;
            Ok(move |trial: &mut Trial| case.check_scatter(&shader, trial, FIXED, &wanted))
        })?;
        let shader = self.0.clone();
        suite.generated_few("the survivors keep their order", 30, move |trial, inputs| {
            let case = Case::sampled(inputs);
            case.check_scatter(&shader, trial, &sampled(inputs), &case.survivors());
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let short = Case::of(vec![1.0, 3.0, 0.0, LIFETIME, 1.0, 1.5, 0.5]);
        let long = Case { slots: 140, ..Case::of([1.0, 0.5, 3.0, 1.5, 0.0].repeat(14)) };
        let spare = Case { slots: 8, ..short.clone() };
        self.0.probe(probes, "count", [short.clone(), spare, long.clone()], |shader, case| {
            shader.behaviour(&case.count(), |after| {
                let [ranks, totals] = case.ranks_and_totals(after);
                (Vec::from_iter(ranks.iter().copied().step_by(1 + ranks.len() / 8)), totals)
            })
        });
        self.0.probe(probes, "scatter", [short, long], |shader, case| {
            let dispatch = case.scatter();
            shader.behaviour(&dispatch, |after| {
                let (slots, origins) = case.kept(&dispatch.buffers, after);
                (
                    slots.len(),
                    slots.last().copied(),
                    Vec::from_iter(origins.iter().copied().step_by(1 + origins.len() / 8)),
                )
            })
        });
    }
}
