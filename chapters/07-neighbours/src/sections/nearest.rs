use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector, vectors};
use particle_model::{
    Vec2,
    mesh::{Cell, Grid, Mesh, Neighbour, nearby},
    vec2,
};

use crate::{
    support::{
        self, SMALL, brute_force, compare_finds, mesh_of, show_grid, show_lists, show_points,
    },
    types::{Meter, Search},
};

/// How many extra cells a search may visit on each side of the search area.
const SPARE_RINGS: f32 = 2.0;
const WIDE: Grid = Grid {
    cell_size: 10.0,
    first: Cell { column: -15, row: -15 },
    last: Cell { column: 14, row: 14 },
};

#[derive(Clone, Copy)]
pub struct Nearest {
    pub nearest: fn(&Mesh, &Search<'_>) -> Option<Neighbour>,
}

struct Case {
    mesh: Mesh,
    positions: Vec<Vec2>,
    centre: Vec2,
    radius: f32,
    refused: Vec<usize>,
}

impl Case {
    fn new(grid: Grid, positions: Vec<Vec2>, centre: Vec2, radius: f32) -> Self {
        Self { mesh: mesh_of(grid, &positions), positions, centre, radius, refused: Vec::new() }
    }

    /// One particle in each of 900 cells.
    fn crowded(centre: Vec2, radius: f32) -> Self {
        let at = |id: usize| vec2((id % 30) as f32, (id / 30) as f32) * 10.0 - 147.0;
        Self::new(WIDE, (0..900).map(at).collect(), centre, radius)
    }

    /// Particle 0 was placed near the centre, and has moved away. Particle 1 did the opposite.
    fn out_of_date(side: Vec2) -> Self {
        let centre = vec2(5.0, 5.0);
        let placed = vec![centre + side.perp(), centre + side * 12.0];
        Self {
            positions: vec![centre + side.perp() * 3.0, centre + side * 2.0],
            ..Self::new(SMALL, placed, centre, 14.0)
        }
    }

    fn describe(&self) -> String {
        let refused = match &self.refused[..] {
            [] => "all ids".to_owned(),
            ids => format!("all ids except {ids:?}"),
        };
        let (grid, mut points) = (show_grid(&self.mesh.grid), show_points(&self.positions));
        if self.mesh.grid != WIDE {
            points += &format!("\n{}", show_lists(self.mesh.lists.iter().cloned().enumerate()));
        }
        let (centre, radius) = (pair(self.centre), self.radius);
        format!("{grid}\n{points}\ncentre {centre}, radius {radius}, the filter accepts {refused}")
    }

    fn wanted(&self) -> Option<Neighbour> {
        brute_force(&self.positions, self.centre, self.radius, |id| !self.refused.contains(&id))
    }

    fn enough_tests(&self) -> usize {
        nearby(&self.mesh, self.centre, self.radius + SPARE_RINGS * self.mesh.grid.cell_size)
            .count()
    }
}

fn tested_twice(tested: &[usize]) -> Option<usize> {
    (1..tested.len()).find(|&at| tested[..at].contains(&tested[at])).map(|at| tested[at])
}

impl Nearest {
    /// The result, and the ids that were tested.
    fn search(self, case: &Case) -> (Option<Neighbour>, Vec<usize>) {
        let (meter, filter) = (Meter::noting(), &|id| !case.refused.contains(&id));
        let Case { centre, radius, .. } = *case;
        let search = Search { centre, radius, positions: &case.positions, filter, meter: &meter };
        let found = (self.nearest)(&case.mesh, &search);
        (found, meter.into_tested())
    }

    fn check(self, trial: &mut Trial, case: &Case, wanted: Option<Neighbour>) -> Vec<usize> {
        trial.given(case.describe());
        let (found, tested) = self.search(case);
        compare_finds(trial, wanted, found);
        tested
    }
}

impl Answer for Nearest {
    fn section(&self) -> &'static str {
        "nearest"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.table("nearest.csv", |row| {
            let (positions, centre) = (vectors(row, "")?, vector(row, "centre_")?);
            let refused = row.indices("refused", positions.len())?;
            let wanted = row.indices("want_nearest", positions.len())?.first().map(|&id| {
                Neighbour { id, distance_squared: positions[id].distance_squared(centre) }
            });
            let case = Case {
                refused,
                ..Case::new(SMALL, positions, centre, row.number_in("radius", 0.0..=1e9)?)
            };
            Ok(move |trial: &mut Trial| _ = answer.check(trial, &case, wanted))
        })?;
        let property =
            "the result is the same as with brute force, and no particle is tested twice";
        suite.generated(property, move |trial, inputs| {
            let grid = support::grid(inputs);
            let positions = support::points(inputs, &grid);
            let refused = (0..positions.len()).filter(|_| inputs.count(0..=3) == 0).collect();
            let (centre, radius) = (support::point(inputs, &grid), support::radius(inputs));
            let case = Case { refused, ..Case::new(grid, positions, centre, radius) };
            if let Some(id) = tested_twice(&answer.check(trial, &case, case.wanted())) {
                trial.fault(
                    "tests",
                    format!("the answer is correct, but particle {id} was tested more than once"),
                );
            }
        });
        suite.single("an infinite radius", move |trial| {
            let case = Case::new(SMALL, vec![vec2(900.0, 900.0)], vec2(-15.0, -5.0), f32::INFINITY);
            answer.check(trial, &case, case.wanted());
        });
        suite.generated_few("distant cells are not searched", 6, move |trial, inputs| {
            let case = Case::crowded(support::point(inputs, &WIDE), inputs.pick(&[6.0, 10.0, 25.0]));
            let (tests, enough) = (answer.check(trial, &case, case.wanted()).len(), case.enough_tests());
            if tests >= case.positions.len() {
                trial.fault("tests", format!("the answer is correct, but it is brute force: it used {tests} tests, and the limit is {enough}"));
            } else if tests > enough {
                trial.fault("tests", format!("the answer is correct, but it used {tests} tests, and the limit is {enough}"));
            }
        });
        suite.single("the nearest particle is in the list of a more distant cell", move |trial| {
            for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
                let case = Case::out_of_date(side);
                trial.given(format!(
                    "{}\nparticle 1 is still in the list of the cell that contains {}",
                    case.describe(),
                    pair(case.centre + side * 12.0)
                ));
                compare_finds(trial, case.wanted(), answer.search(&case).0);
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let searches = [
            (9.0, 5.0, 10.0),
            (5.0, 9.0, 3.0),
            (2.0, 9.0, 4.0),
            (7.0, 5.0, 6.0),
            (1.0, 5.0, 4.0),
            (11.0, 5.0, 3.0),
            (-15.0, -5.0, 25.0),
            (29.0, 19.0, 5.0),
            (-5.0, 15.0, 6.0),
            (15.0, 15.0, 3.0),
            (15.0, -6.0, 5.0),
            (21.0, 5.0, 12.0),
            (5.0, -5.0, 12.0),
            (-11.0, -1.0, 6.0),
            (21.0, -5.0, 3.0),
            (15.0, -1.0, 8.0),
        ];
        probes.add("nearest", searches, move |(x, y, radius)| {
            let points = [
                (2.0, 5.0),
                (12.0, 5.0),
                (30.0, 20.0),
                (0.0, 15.0),
                (-10.0, 15.0),
                (15.0, 15.0),
                (15.0, -1.0),
                (17.0, 15.0),
                (19.0, -5.0),
                (11.0, 19.0),
            ];
            let case = Case::new(SMALL, points.map(Vec2::from).into(), vec2(x, y), radius);
            let (found, tested) = answer.search(&Case { refused: vec![5], ..case });
            (found, tested_twice(&tested).is_some())
        });
        let cases = [(4.0, 0), (4.0, 1), (f32::INFINITY, 0)];
        probes.add("nearest", cases, move |(radius, refused)| {
            let case =
                Case::new(SMALL, vec![vec2(13.0, 5.0), vec2(16.0, 5.0)], vec2(15.0, 5.0), radius);
            answer.search(&Case { refused: vec![refused], ..case }).0
        });
        probes.add("nearest", [()], move |()| {
            let case = Case::crowded(Vec2::ZERO, 10.0);
            let ((found, tested), stale) =
                (answer.search(&case), answer.search(&Case::out_of_date(Vec2::X)).0);
            (found, tested.len() > case.enough_tests(), stale)
        });
    }
}
