use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial, pair, vectors};
use particle_model::{
    Vec2,
    mesh::{self, Cell, Grid, Sorted, cell_of, closest, index_of},
    vec2,
};

/// The grid of the tables and of the lesson: four cells in a row.
const ROW: Grid =
    Grid { cell_size: 10.0, first: Cell { column: 0, row: 0 }, last: Cell { column: 3, row: 0 } };
const WIDE: Grid =
    Grid { cell_size: 10.0, first: Cell { column: -4, row: -2 }, last: Cell { column: 4, row: 3 } };

#[derive(Clone, Copy)]
pub struct SortRules {
    pub rebuild: fn(&mut Sorted, &[Vec2]),
    pub nearest_each: fn(&Sorted, &mut [Option<u32>]),
}

fn describe(&Grid { cell_size, first, last }: &Grid, positions: &[Vec2]) -> String {
    let ids: Vec<_> = (0..positions.len()).collect();
    let spot = |ids: &[usize]| match ids {
        [first, .., last] => format!("{first} to {last} at {}", pair(positions[*first])),
        _ => format!("{} at {}", ids[0], pair(positions[ids[0]])),
    };
    let points: Vec<_> =
        ids.chunk_by(|&one, &other| positions[one] == positions[other]).map(spot).collect();
    let points = if points.is_empty() { "no particles".to_owned() } else { points.join(", ") };
    format!(
        "cell_size {cell_size}, columns {} to {}, rows {} to {}\n{points}",
        first.column, last.column, first.row, last.row
    )
}

fn finished(grid: Grid, positions: &[Vec2]) -> Sorted {
    let mut sorted = Sorted::new(grid, positions.len());
    mesh::rebuild(&mut sorted, positions);
    sorted
}

/// Whole numbers, so that ties are exact. Some are on borders, at the same point, or outside the grid.
fn some_points(inputs: &mut Inputs, count: usize) -> (Grid, Vec<Vec2>) {
    let tall = Grid { last: Cell { column: 0, row: 8 }, ..ROW };
    let (grid, spread) =
        (inputs.pick(&[WIDE, WIDE, ROW, tall]), inputs.pick(&[1.0, 2.0, 5.0, 5.0]));
    let mut along = || (inputs.count(0..=22) as f32 - 10.0) * spread;
    (grid, (0..count).map(|_| vec2(along(), along())).collect())
}

/// Each entry's id and position, in the order of the ids within a cell.
fn entries(sorted: &Sorted, positions: &[Vec2]) -> Vec<(u32, Vec2)> {
    let mut entries: Vec<_> = (0..positions.len())
        .map(|at| (sorted.ids[at], vec2(sorted.xs[at], sorted.ys[at])))
        .collect();
    let home = |id: u32| {
        positions.get(id as usize).map(|&at| index_of(&sorted.grid, cell_of(&sorted.grid, at)))
    };
    entries
        .chunk_by_mut(|one, other| home(one.0) == home(other.0))
        .for_each(|cell| cell.sort_by_key(|entry| entry.0));
    entries
}

/// Particle 0 finds 1 in its first ring, while 2 is nearer and two rings away. The others come
/// before 2 in the entries, so that a group of lanes that reads past its run does not find 2.
fn beyond_the_first_ring() -> Vec<Vec2> {
    [vec2(5.0, 9.5), vec2(5.0, -1.25), vec2(5.0, 20.0)]
        .into_iter()
        .chain([vec2(45.0, 15.0); 9])
        .collect()
}

/// In no order, with some in one cell, and some far from all others.
fn scattered() -> Vec<Vec2> {
    let at = |id: i16| Vec2::from([id * id * 7 % 89 - 40, id * 23 % 59 - 20].map(f32::from));
    (0..14).map(at).chain([vec2(2.0, 3.0), vec2(8.0, 1.0), vec2(11.0, 2.0)]).collect()
}

impl SortRules {
    /// Sorts into lists that hold an earlier sort, of the same points rotated by 180°.
    fn resorted(
        self,
        grid: Grid,
        positions: &[Vec2],
        run: impl FnOnce(&mut dyn FnMut()),
    ) -> Sorted {
        let mut sorted =
            finished(grid, &positions.iter().map(|&at| vec2(31.0, 7.0) - at).collect::<Vec<_>>());
        run(&mut || (self.rebuild)(&mut sorted, positions));
        sorted
    }

    fn check_rebuild(self, trial: &mut Trial, grid: Grid, positions: &[Vec2], starts: &[u32]) {
        trial
            .given(format!("{}\nthe lists still hold an earlier sort", describe(&grid, positions)));
        let (wanted, got) = (
            finished(grid, positions),
            self.resorted(grid, positions, |rebuild| trial.without_allocating(rebuild)),
        );
        trial.equal("starts", starts, &got.starts);
        let lengths = |sorted: &Sorted| [sorted.ids.len(), sorted.xs.len(), sorted.ys.len()];
        trial.equal("lengths of ids, xs and ys", lengths(&wanted), lengths(&got));
        trial.end_if_failed();
        let [wanted_entries, got_entries] =
            [&wanted, &got].map(|sorted| entries(sorted, positions));
        let ids = |entries: &[(u32, Vec2)]| entries.iter().map(|entry| entry.0).collect::<Vec<_>>();
        trial.equal(
            "ids (after the check has sorted them within each cell)",
            ids(&wanted_entries),
            ids(&got_entries),
        );
        trial.end_if_failed();
        if let Some((&(id, wanted), &(_, got))) =
            wanted_entries.iter().zip(&got_entries).find(|(wanted, got)| wanted != got)
        {
            let label = format!("the entry of particle {id}");
            trial.fault(&label, format!("wanted the position {}, got {}", pair(wanted), pair(got)));
        }
        trial.equal(
            "the spare entries of xs",
            &wanted.xs[positions.len()..],
            &got.xs[positions.len()..],
        );
    }

    fn nearest_of(self, sorted: &Sorted) -> Vec<Option<u32>> {
        let mut nearest = vec![Some(99); sorted.homes.len()];
        (self.nearest_each)(sorted, &mut nearest);
        nearest
    }

    fn check_nearest(
        self,
        trial: &mut Trial,
        grid: Grid,
        positions: &[Vec2],
        wanted: &[Option<u32>],
    ) {
        let sorted = finished(grid, positions);
        trial.given(format!(
            "{}\nthe check has sorted the particles itself, and its `ids` are {:?}",
            describe(&grid, positions),
            &sorted.ids[..positions.len()]
        ));
        let got = self.nearest_of(&sorted);
        trial.result("nearest", || format!("{got:?}"));
        match (0..wanted.len()).find(|&id| wanted[id] != got[id]) {
            Some(id) => trial.equal(&format!("nearest[{id}]"), wanted[id], got[id]),
            None => {
                trial.expect("nearest", true, || [wanted, &got].map(|list| format!("{list:?}")))
            }
        }
    }

    /// Particle 0's nearest, when the last entry of a far cell has a false position beside it.
    fn beside_a_decoy(self, apart: f32) -> Option<u32> {
        let positions: Vec<_> = [vec2(-35.0, -15.0), vec2(apart - 35.0, -15.0)]
            .into_iter()
            .chain([vec2(45.0, 35.0); 20])
            .collect();
        let mut sorted = finished(WIDE, &positions);
        (sorted.xs[21], sorted.ys[21]) = (-35.0, -14.0);
        self.nearest_of(&sorted)[0]
    }
}

impl Answer for SortRules {
    fn section(&self) -> &'static str {
        "sorted"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("rebuild");
        suite.table("sorted.csv", |row| {
            let (positions, starts) = (vectors(row, "")?, row.counts("want_starts")?);
            Ok(move |trial: &mut Trial| answer.check_rebuild(trial, ROW, &positions, &starts))
        })?;
        suite.generated_few(
            "the entries of each cell are its particles",
            40,
            move |trial, inputs| {
                let count = inputs.length(2..=12) as usize;
                let (grid, positions) = some_points(inputs, count);
                let before = |cell| {
                    positions
                        .iter()
                        .filter(|&&at| index_of(&grid, cell_of(&grid, at)) < cell)
                        .count() as u32
                };
                let starts = (0..=grid.columns() * grid.rows()).map(before).collect::<Vec<_>>();
                answer.check_rebuild(trial, grid, &positions, &starts);
            },
        );

        suite.topic("nearest_each");
        suite.table("sorted.csv", |row| {
            let positions = vectors(row, "")?;
            let mut wanted: Vec<_> = row.counts("want_nearest")?.into_iter().map(Some).collect();
            wanted.resize(positions.len(), None);
            Ok(move |trial: &mut Trial| answer.check_nearest(trial, ROW, &positions, &wanted))
        })?;
        suite.single(
            "a particle that is more than one cell away may not be the nearest",
            move |trial| {
                answer.check_nearest(trial, WIDE, &beyond_the_first_ring(), &[Some(2)]);
            },
        );
        suite.generated_few(
            "every length gives the same results as testing all pairs",
            8,
            move |trial, inputs| {
                for count in 0..=17 {
                    let (grid, positions) = some_points(inputs, count);
                    let nearest = |id: usize| {
                        Some(
                            closest(0..count, &positions, positions[id], f32::INFINITY, |other| {
                                other != id
                            })?
                            .id as u32,
                        )
                    };
                    let wanted = (0..count).map(nearest).collect::<Vec<_>>();
                    answer.check_nearest(trial, grid, &positions, &wanted);
                }
            },
        );
        suite.single("a search stops when its result is certain", move |trial| {
            trial.given("cell_size 10, with particles 0 and 1 in one corner, 9 pixels apart\na test entry in the opposite corner has a false position, which is even nearer to particle 0");
            if answer.beside_a_decoy(9.0) != Some(1) {
                trial.fault("nearest[0]", "is the test entry, so the search went too far. That gives right results with real positions, but it is as slow as testing all pairs");
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let on_a_line = |xs: &[f32]| xs.iter().map(|&x| vec2(x, 5.0)).collect::<Vec<_>>();
        probes.add("rebuild", [&[25.0, 3.0, 22.0, 38.0, 7.0, 29.0][..]], move |xs| {
            let positions = on_a_line(xs);
            let sorted = answer.resorted(ROW, &positions, |rebuild| rebuild());
            (entries(&sorted, &positions), sorted.starts)
        });
        // Most slips panic on an earlier sort. So one of these starts with zeros, and one is already right.
        probes.add("rebuild", [false, true], move |is_sorted| {
            let positions = scattered();
            let mut sorted = if is_sorted {
                finished(WIDE, &positions)
            } else {
                Sorted::new(WIDE, positions.len())
            };
            (answer.rebuild)(&mut sorted, &positions);
            (entries(&sorted, &positions), sorted.starts)
        });
        let later = [beyond_the_first_ring(), vec![vec2(-35.0, -15.0); 3]].concat();
        probes.add("nearest_each", [scattered(), later], move |positions| {
            answer.nearest_of(&finished(WIDE, &positions))
        });
        let lines: [&[f32]; 7] = [
            &[25.0, 3.0, 22.0, 7.0],
            &[1.0, 38.0],
            &[9.0, -5.0, 21.0],
            &[15.0, 20.0, 10.0],
            &[15.0, 10.0, 20.0],
            &[4.0, 4.0, 6.0],
            &[5.0],
        ];
        probes.add("nearest_each", lines, move |xs| {
            answer.nearest_of(&finished(ROW, &on_a_line(xs)))
        });
        probes.add("nearest_each", [()], move |()| {
            (
                answer.nearest_of(&finished(WIDE, &beyond_the_first_ring()))[0],
                [3.0, 5.0, 9.0].map(|apart| answer.beside_a_decoy(apart)),
            )
        });
    }
}
