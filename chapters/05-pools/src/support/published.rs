//! The rain from the article, as it is described in the tables of three sections.

use particle_check::{InputError, Row, Trial};
use particle_model::weather::{Emitter, Particle, Stream, Weather};

/// A run of the rain, and the results that it should have.
#[derive(Clone, Copy)]
pub struct Rain {
    seed: u64,
    pub budget: usize,
    pub ticks: u64,
    wanted: [u32; 5],
}

impl Rain {
    pub fn read(row: Row<'_>) -> Result<Self, InputError> {
        let want = |name: &str| row.count(&format!("want_{name}"), 0..=u32::MAX);
        Ok(Self {
            seed: row.count("seed", 0..=u32::MAX)?.into(),
            budget: row.count("budget", 0..=10_000)? as usize,
            ticks: row.count("tick", 1..=1000)?.into(),
            wanted: [
                want("live")?,
                want("born")?,
                want("refused")?,
                want("oldest_age")?,
                want("oldest_life")?,
            ],
        })
    }

    /// Describes the run for the verdict, and returns its emitter.
    pub fn start(self, trial: &mut Trial) -> Emitter {
        let Self { seed, budget, ticks, .. } = self;
        trial.given(format!(
            "{ticks} ticks of rain with --rng go-pcg, seed {seed}, budget {budget}"
        ));
        Emitter::new(Weather::RAIN, Stream::go_pcg(seed, Weather::RAIN.stream))
    }

    /// Runs the rain in an answer's pool, which must not allocate.
    pub fn run<P>(
        self,
        trial: &mut Trial,
        pool: &mut P,
        add: impl Fn(&mut P, Particle) -> bool,
        retire: impl Fn(&mut P, u64),
    ) -> Emitter {
        let mut emitter = self.start(trial);
        trial.without_allocating(|| {
            // A refused drop is kept for the next birth, so it uses no extra random numbers.
            let mut waiting = None;
            for tick in 1..=self.ticks {
                for _ in 0..emitter.due() {
                    let next = waiting.take().unwrap_or_else(|| emitter.draw(0, emitter.born + 1));
                    if add(pool, Particle { born: tick, dies: tick + next.dies, ..next }) {
                        emitter.born += 1;
                    } else {
                        (waiting, emitter.refused) = (Some(next), emitter.refused + 1);
                    }
                }
                retire(pool, tick);
            }
        });
        emitter
    }

    pub fn check(self, trial: &mut Trial, emitter: &Emitter, living: &[Particle]) {
        let oldest = living.iter().min_by_key(|particle| particle.serial);
        let (age, life) =
            oldest.map_or((0, 0), |oldest| (self.ticks - oldest.born, oldest.dies - oldest.born));
        let got = [living.len() as u64, emitter.born, emitter.refused, age, life];
        let labels = ["live", "born", "refused", "oldest_age", "oldest_life"];
        for ((label, wanted), got) in labels.into_iter().zip(self.wanted).zip(got) {
            trial.equal(label, wanted.into(), got);
        }
    }
}
