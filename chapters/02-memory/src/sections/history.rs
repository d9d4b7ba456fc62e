use std::collections::VecDeque;

use particle_check::{Answer, InputError, Probes, Suite, Trial, ends, pair};
use particle_model::{Body, Vec2, vec2};

use crate::types::Particle;

/// The most that a scene may ask for.
pub const LARGEST_CAP: u32 = 300;

#[derive(Clone, Copy)]
pub struct History {
    pub newborn: fn(u64, Vec2, Vec2, f32) -> Particle,
    pub remember: fn(&mut VecDeque<Vec2>, Vec2, usize),
}

fn points(xs: impl IntoIterator<Item = f32>) -> VecDeque<Vec2> {
    xs.into_iter().map(|x| vec2(x, 0.0)).collect()
}

fn show(history: &VecDeque<Vec2>) -> String {
    ends(history.iter().map(|&point| pair(point)).collect())
}

fn compare(trial: &mut Trial, wanted: &VecDeque<Vec2>, got: &VecDeque<Vec2>) {
    let [wanted, got] = [wanted, got].map(|history| Vec::from(history.clone()));
    trial.equal_lists("history", &wanted, &got, |&point| pair(point));
}

impl History {
    fn add(self, trial: &mut Trial, history: &mut VecDeque<Vec2>, point: Vec2, cap: usize) {
        trial.given(format!("history {}\npoint {}, cap {cap}", show(history), pair(point)));
        trial.input("history.len()", history.len());
        (self.remember)(history, point, cap);
    }
}

impl Answer for History {
    fn section(&self) -> &'static str {
        "history"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("newborn");
        suite.generated(
            "a new particle has age 0 and one point in its history",
            move |trial, inputs| {
                let (id, lifetime) = (inputs.count(1..=999).into(), inputs.number(0.5..=9.0));
                let (position, velocity) =
                    (inputs.vector(0.0..=900.0), inputs.vector(-300.0..=300.0));
                let (at, going) = (pair(position), pair(velocity));
                trial.given(format!(
                    "id {id}, position {at}, velocity {going}, lifetime {lifetime}"
                ));
                let got = (answer.newborn)(id, position, velocity, lifetime);
                trial.equal("id", id, got.id);
                trial.near_body(Body::new(position, velocity), got.body, 0.0);
                trial.near("lifetime", lifetime, got.lifetime);
                compare(trial, &[position].into(), &got.history);
            },
        );

        suite.topic("remember");
        suite.table("history.csv", |row| {
            let (start, wanted) = (points(row.list("history")?), points(row.list("want_history")?));
            let (point, cap) = (vec2(row.number("point")?, 0.0), row.count("cap", 0..=1_000_000)?);
            Ok(move |trial: &mut Trial| {
                let mut got = start.clone();
                answer.add(trial, &mut got, point, cap as usize);
                compare(trial, &wanted, &got);
            })
        })?;

        suite.single("the largest cap removes no points", move |trial| {
            let mut history = points([1.0, 2.0]);
            answer.add(trial, &mut history, vec2(3.0, 0.0), usize::MAX);
            compare(trial, &points([1.0, 2.0, 3.0]), &history);
        });

        suite.generated("the newest points are kept when the cap changes", move |trial, inputs| {
            let length = inputs.length(2..=90) as usize;
            let path: Vec<_> =
                (0..length + 4).map(|x| vec2(x as f32, inputs.count(0..=9) as f32)).collect();
            let mut history: VecDeque<_> = path[..length].iter().copied().collect();
            for newest in length..path.len() {
                let cap = inputs.count(0..=history.len() as u32 + 3) as usize;
                let oldest = newest + 1 - cap.min(history.len() + 1).min(newest + 1);
                answer.add(trial, &mut history, path[newest], cap);
                compare(trial, &path[oldest..=newest].iter().copied().collect(), &history);
            }
        });

        suite.single("a history becomes full with every cap that a scene allows", move |trial| {
            let path: Vec<_> = (0..LARGEST_CAP + 2).map(|x| vec2(x as f32, 0.0)).collect();
            for cap in 1..=LARGEST_CAP as usize {
                let mut history = VecDeque::from(path[..cap - 1].to_vec());
                for &point in &path[cap - 1..cap + 2] {
                    trial.given(format!("a history of {} points, cap {cap}", history.len()));
                    (answer.remember)(&mut history, point, cap);
                }
                compare(trial, &path[2..cap + 2].to_vec().into(), &history);
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { newborn, remember } = *self;
        probes.add("newborn", [7], move |id| {
            let Particle { id, body, lifetime, history } =
                newborn(id, vec2(1.0, 2.0), vec2(3.0, 4.0), 5.0);
            (id, body.position, body.velocity, body.age, lifetime, history)
        });
        let call = move |(x, cap)| {
            let mut history = points([1.0, 2.0, 3.0, 4.0]);
            remember(&mut history, vec2(x, 0.0), cap);
            history.iter().map(|point| point.x).collect::<Vec<_>>()
        };
        probes.add("remember", [9, 5, 4, 2, 0].map(|cap| (5.0, cap)), call);
        probes.add("remember", [(4.0, 9)], call);
    }
}
