use particle_check::{Answer, InputError, Probes, Suite, Trial, vectors};
use particle_model::{Vec2, mesh::Neighbour, vec2};

use crate::{
    support::{self, SMALL, brute_force, compare_finds, show_points},
    types::{Meter, Points},
};

#[derive(Clone, Copy)]
pub struct Pairs {
    pub nearest_to: fn(&Points<'_>, usize, f32) -> Option<Neighbour>,
    pub close_pairs: fn(&Points<'_>, f32) -> Vec<(usize, usize)>,
}

/// The result of `work`, and the number of distance tests that it used.
fn counted<T>(positions: &[Vec2], work: impl FnOnce(&Points<'_>) -> T) -> (T, usize) {
    let meter = Meter::default();
    (work(&Points { positions, meter: &meter }), meter.tests.get() as usize)
}

impl Pairs {
    fn sorted_pairs(self, positions: &[Vec2], radius: f32) -> (Vec<(usize, usize)>, usize) {
        let (mut pairs, tests) = counted(positions, |points| (self.close_pairs)(points, radius));
        pairs.sort_unstable();
        (pairs, tests)
    }

    /// Returns the number of tests that the answer used.
    fn check_nearest(
        self,
        trial: &mut Trial,
        positions: &[Vec2],
        id: usize,
        radius: f32,
        wanted: Option<Neighbour>,
    ) -> usize {
        trial.given(format!("{}\nid {id}, radius {radius}", show_points(positions)));
        trial.input("count()", positions.len());
        let (got, tests) = counted(positions, |points| (self.nearest_to)(points, id, radius));
        compare_finds(trial, wanted, got);
        tests
    }
}

impl Answer for Pairs {
    fn section(&self) -> &'static str {
        "pairs"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("nearest_to");
        suite.table("nearest_to.csv", |row| {
            let (positions, radius) = (vectors(row, "")?, row.number_in("radius", 0.0..=1e9)?);
            let [id] = row.indices("id", positions.len())?[..] else {
                return Err(row.error("`id` must be one number"));
            };
            let wanted =
                row.indices("want_nearest", positions.len())?.first().map(|&other| Neighbour {
                    id: other,
                    distance_squared: positions[id].distance_squared(positions[other]),
                });
            Ok(move |trial: &mut Trial| {
                _ = answer.check_nearest(trial, &positions, id, radius, wanted)
            })
        })?;
        suite.generated("the result is the nearest particle, and each particle is tested once", move |trial, inputs| {
            let mut positions = support::points(inputs, &SMALL);
            positions.push(support::point(inputs, &SMALL));
            let (id, radius) =
                (inputs.count(0..=positions.len() as u32 - 1) as usize, support::radius(inputs));
            let wanted = brute_force(&positions, positions[id], radius, |other| other != id);
            let (tests, others) =
                (answer.check_nearest(trial, &positions, id, radius, wanted), positions.len() - 1);
            if tests > others {
                let fault = format!("the answer is correct, but it used {tests} tests, and {others} would be enough");
                trial.fault("tests", fault);
            }
        });

        suite.topic("close_pairs");
        suite.table("close_pairs.csv", |row| {
            let (positions, radius) = (vectors(row, "")?, row.number_in("radius", 0.0..=1e9)?);
            let ids = row.indices("want_pairs", positions.len())?;
            let mut wanted: Vec<_> =
                ids.as_chunks().0.iter().map(|&[low, high]| (low, high)).collect();
            wanted.sort_unstable();
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}\nradius {radius}", show_points(&positions)));
                trial.input("count()", positions.len());
                trial.equal("pairs, sorted", &wanted, &answer.sorted_pairs(&positions, radius).0);
            })
        })?;
        suite.generated("only the close pairs are listed, and each pair is tested once", move |trial, inputs| {
            let (positions, radius) = (support::points(inputs, &SMALL), support::radius(inputs));
            trial.given(format!("{}\nradius {radius}", show_points(&positions)));
            trial.input("count()", positions.len());
let ((pairs, tests), count) =
                (answer.sorted_pairs(&positions, radius), positions.len());
            for (one, other) in (0..count * count).map(|both| (both / count, both % count)) {
                let is_wanted = one < other && positions[one].distance(positions[other]) <= radius;
                let times = pairs.iter().filter(|&&pair| pair == (one, other)).count();
                let label = format!("copies of ({one}, {other})");
                trial.equal(&label, usize::from(is_wanted), times);
                trial.end_if_failed();
            }
            let enough = count * count.saturating_sub(1) / 2;
            if tests > enough {
                let fault = format!("the pairs are correct, but they used {tests} tests, and {enough} would be enough");
                trial.fault("tests", fault);
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        const LINE: [Vec2; 6] = [
            vec2(0.0, 0.0),
            vec2(9.0, 0.0),
            vec2(4.0, 0.0),
            vec2(-4.0, 0.0),
            vec2(30.0, 0.0),
            vec2(30.0, 0.0),
        ];
        let answer = *self;
        let cases =
            [(0, 10.0), (1, 5.0), (1, 4.0), (2, 50.0), (4, 5.0), (5, 5.0), (3, 40.0), (5, 0.0)];
        probes.add("nearest_to", cases, move |(id, radius)| {
            let (found, tests) = counted(&LINE, |points| (answer.nearest_to)(points, id, radius));
            (found, tests > 5)
        });
        probes.add(
            "close_pairs",
            [(6, 5.0), (6, 1.0), (0, 5.0), (6, 21.0), (6, 0.0)],
            move |(count, radius)| {
                let (pairs, tests) = answer.sorted_pairs(&LINE[..count], radius);
                (pairs, tests > 15)
            },
        );
    }
}
