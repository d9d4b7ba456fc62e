use std::{sync::LazyLock, time::Duration};

use particle_check::{Answer, InputError, Inputs, Meeting, Probes, Suite, Trial, plain, tuple};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{
    support::samples::{LONGEST, compare, numbered},
    types::{Columns, Kernel, Span},
};

static POOLS: LazyLock<[ThreadPool; 3]> = LazyLock::new(|| {
    [1, 2, 7].map(|threads| {
        ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started")
    })
});
/// What each list holds from the last step.
const LEFTOVER: usize = 900;
/// The test kernel reports a particle with this y as dead.
const MARK: f32 = -1.0;

type Advance = fn(Span<'_>, usize, Kernel<'_>, &mut [Vec<usize>], &mut Vec<usize>);

#[derive(Clone, Copy)]
pub struct Cores {
    pub advance: Advance,
    pub total: fn(&[f32], usize) -> f32,
}

fn marked(count: usize, dying: &[usize]) -> Columns {
    let mut columns = numbered(count, &[]);
    dying.iter().for_each(|&index| columns.y[index] = MARK);
    columns
}

/// The test kernel. It counts its calls in x, and reports the marked particles as dead.
fn kernel(span: Span<'_>, dead: &mut Vec<usize>) {
    span.x.iter_mut().for_each(|x| *x += 1.0);
    dead.extend((0..span.y.len()).filter(|&index| span.y[index] == MARK));
}

/// Runs `work` in a pool, and repeats any panic on this thread, where a check can report it.
fn within<T: Send>(pool: &ThreadPool, work: impl FnOnce() -> T + Send) -> T {
    pool.install(|| particle_check::catch(work)).unwrap_or_else(|panic| panic.resume())
}

/// Adding these in another grouping gives another sum.
fn uneven(count: usize) -> Vec<f32> {
    (1..=count)
        .map(|index| (index * index % 97) as f32 / 7.0 * if index % 5 == 0 { 1000.0 } else { 1.0 })
        .collect()
}

/// More than one chunk of values, with a known total that no other grouping gives.
///
/// From 2²⁵ on, an `f32` holds only multiples of 4. The first chunk is 2²⁵ and then ones, which
/// rounding removes. The sum of every later chunk is a multiple of 4 plus 1, and that 1 is lost too.
fn with_known_total(inputs: &mut Inputs, count: usize, block: usize) -> (Vec<f32>, f32) {
    let (mut values, mut total) = (vec![1.0; block], 1_u32 << 25);
    values[0] = total as f32;
    while values.len() < count {
        let kept = 4 * inputs.count(1..=999);
        let mut left = kept + 1;
        for _ in 1..block.min(count - values.len()) {
            let part = inputs.count(0..=left / 2);
            values.push(part as f32);
            left -= part;
        }
        values.push(left as f32);
        total += kept;
    }
    (values, total as f32)
}

impl Cores {
    fn stepped(
        self,
        pool: &ThreadPool,
        before: &Columns,
        block: usize,
        kernel: Kernel<'_>,
    ) -> (Columns, Vec<usize>) {
        let (mut columns, mut dead) = (before.clone(), Vec::new());
        let mut lists = vec![vec![LEFTOVER]; before.x.len().div_ceil(block)];
        within(pool, || (self.advance)(columns.span(), block, kernel, &mut lists, &mut dead));
        (columns, dead)
    }

    fn check_advance(self, trial: &mut Trial, count: usize, block: usize, dying: &[usize]) {
        let (before, mut wanted) = (marked(count, dying), marked(count, dying));
        kernel(wanted.span(), &mut Vec::new());
        for pool in &*POOLS {
            let threads = pool.current_num_threads();
            trial.given(format!("length {count}, block {block}, threads {threads}\na kernel that only adds 1 to x, and reports the particles {dying:?} as dead\neach list still holds [{LEFTOVER}] from the previous step"));
            let (got, dead) = self.stepped(pool, &before, block, &kernel);
            compare(trial, &before, &wanted, &got);
            trial.equal("dead", dying, &dead);
        }
    }

    fn works_at_once(self, patience: Duration) -> bool {
        let meeting = Meeting::of(2, patience);
        self.stepped(&POOLS[1], &numbered(2, &[]), 1, &|_, _| meeting.attend());
        meeting.took_place()
    }

    fn check_total(self, trial: &mut Trial, values: &[f32], block: usize, wanted: f32) {
        let shown = if values.len() <= 12 {
            tuple(values)
        } else {
            format!("({} numbers, some large and some small)", values.len())
        };
        for pool in &*POOLS {
            let threads = pool.current_num_threads();
            trial.given(format!("values {shown}, block {block}, threads {threads}"));
            let got = within(pool, || (self.total)(values, block));
            trial.expect("total", got == wanted, || {
                [format!("exactly {}", plain(wanted)), plain(got)]
            });
        }
    }
}

impl Answer for Cores {
    fn section(&self) -> &'static str {
        "cores"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("advance");
        for (name, count, dying) in [
            ("one chunk", 3, &[1][..]),
            ("two whole chunks", 8, &[1, 5, 6]),
            ("a short chunk at the end", 10, &[3, 4, 9]),
        ] {
            suite.single(name, move |trial| answer.check_advance(trial, count, 4, dying));
        }
        let property = "every length gives the same result on 1, 2 and 7 threads";
        suite.generated_few(property, 2, move |trial, inputs| {
            for count in 0..=LONGEST {
                let dying: Vec<_> = (0..count).filter(|_| inputs.count(0..=3) == 0).collect();
                answer.check_advance(trial, count, inputs.count(1..=9) as usize, &dying);
            }
        });
        suite.single("the chunks are stepped at the same time", move |trial| {
            trial.given("two chunks, two threads, and a kernel that waits until both chunks have started");
            if !answer.works_at_once(Meeting::PATIENCE) {
                let fault = "the chunks never ran at the same time. The result may be right, but one core did all the work";
                trial.fault("together", fault);
            }
        });

        suite.topic("total");
        suite.table("total.csv", |row| {
            let (values, block, wanted) = (
                row.list("values")?,
                row.count("block", 1..=1_000_000)? as usize,
                row.number("want_total")?,
            );
            Ok(move |trial: &mut Trial| answer.check_total(trial, &values, block, wanted))
        })?;
        let property = "the sum is grouped by chunks, on 1, 2 and 7 threads";
        suite.generated_few(property, 12, move |trial, inputs| {
            let (count, block) = (inputs.length(20..=900) as usize, inputs.count(2..=16) as usize);
            let (values, wanted) = with_known_total(inputs, count, block);
            answer.check_total(trial, &values, block, wanted);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("advance", [4, 2], move |block| {
            let (columns, dead) =
                answer.stepped(&POOLS[0], &marked(10, &[3, 4, 5, 9]), block, &kernel);
            (columns.x, dead)
        });
        probes.add("advance", [Meeting::PROBE_PATIENCE], move |patience| {
            answer.works_at_once(patience)
        });
        // On one thread, where even a wrong grouping is the same every time.
        probes.add(
            "total",
            [(0, 3), (301, 3), (500, 7), (700, 16), (900, 5), (50, 50), (333, 111)],
            move |(count, block)| {
                within(&POOLS[0], || (answer.total)(&uneven(count), block)).to_bits()
            },
        );
    }
}
