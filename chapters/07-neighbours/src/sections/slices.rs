use std::cell::RefCell;

use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vectors};
use particle_model::{
    Vec2,
    mesh::{Mesh, Neighbour, closest, nearby},
    vec2,
};

use crate::{
    support::{
        self, SMALL, brute_force, compare_finds, compare_homes, mesh_of, show_grid, show_lists,
        show_points, sorted_lists,
    },
    types::NearestWithin,
};

#[derive(Clone, Copy)]
pub struct SliceRules {
    pub refresh: fn(&mut Mesh, &[Vec2], u64, usize),
    pub slack: fn(f32, f32, usize) -> f32,
    pub nearest_stale: fn(f32, f32, NearestWithin<'_>) -> Option<Neighbour>,
}

impl SliceRules {
    fn check_refresh(
        self,
        trial: &mut Trial,
        mut mesh: Mesh,
        now: &[Vec2],
        (step, slices): (u64, usize),
        wanted: &[Option<usize>],
    ) {
        let (grid, lists) =
            (show_grid(&mesh.grid), show_lists(mesh.lists.iter().cloned().enumerate()));
        let shown = show_points(now);
        trial.given(format!(
            "{grid}\n{lists}\ncurrent positions: {shown}\nstep {step}, slices {slices}"
        ));
        (self.refresh)(&mut mesh, now, step, slices);
        if wanted != mesh.homes && mesh.homes == mesh_of(mesh.grid, now).homes {
            let fault = "lists outside this portion were refreshed too. That is safe, but it is brute force";
            trial.fault("portion", fault);
        }
        compare_homes(trial, wanted, &mesh);
    }

    /// The result, and the radius of each search.
    fn search(
        self,
        mesh: &Mesh,
        now: &[Vec2],
        centre: Vec2,
        radius: f32,
        slack: f32,
    ) -> (Option<Neighbour>, Vec<f32>) {
        let asked = RefCell::new(Vec::new());
        let found = (self.nearest_stale)(radius, slack, &|radius| {
            asked.borrow_mut().push(radius);
            closest(nearby(mesh, centre, radius.max(0.0)), now, centre, radius, |_| true)
        });
        (found, asked.into_inner())
    }

    fn check_search(
        self,
        trial: &mut Trial,
        mesh: &Mesh,
        now: &[Vec2],
        centre: Vec2,
        (radius, slack): (f32, f32),
    ) {
        let (grid, lists) = (show_grid(&mesh.grid), show_lists(sorted_lists(mesh)));
        trial.given(format!(
            "{grid}\n{lists}\ncurrent positions: {}\ncentre {}, radius {radius}, slack {slack}",
            show_points(now),
            pair(centre)
        ));
        let (found, asked) = self.search(mesh, now, centre, radius, slack);
        compare_finds(trial, brute_force(now, centre, radius, |_| true), found);
        match asked[..] {
            [wide] if wide > (radius + slack) * 1.001 => {
                trial.fault("search", format!("the answer is correct, but radius {wide} is larger than necessary, so the search is closer to brute force"));
            }
            [wide] => trial.near("radius searched", radius + slack, wide),
            _ => trial.fault("searches", format!("wanted one, got {}", asked.len())),
        }
    }
}

impl Answer for SliceRules {
    fn section(&self) -> &'static str {
        "slices"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("refresh");
        suite.table("refresh.csv", |row| {
            let (placed, now) = (vectors(row, "old_")?, vectors(row, "")?);
            let wanted: Vec<_> = row.indices("want_homes", 15)?.into_iter().map(Some).collect();
            if placed.len() != now.len() {
                return Err(row.error("`old_xs` and `xs` must be equally long"));
            } else if wanted.len() != now.len() && !row.is_changed() {
                return Err(row.error("`xs` and `want_homes` must be equally long"));
            }
            let turn =
                (row.count("step", 0..=u32::MAX)?.into(), row.count("slices", 1..=1000)? as usize);
            Ok(move |trial: &mut Trial| {
                answer.check_refresh(trial, mesh_of(SMALL, &placed), &now, turn, &wanted)
            })
        })?;
        let property = "this step's portion is refreshed, and the other lists are not";
        suite.generated(property, move |trial, inputs| {
            let grid = support::grid(inputs);
            let mut mesh = mesh_of(grid, &support::points(inputs, &grid));
            mesh.homes.extend(inputs.pick(&[None, None, Some(None)]));
            let now: Vec<_> = mesh.homes.iter().map(|_| support::point(inputs, &grid)).collect();
            let (step, slices) = (inputs.count(0..=40), inputs.pick(&[1, 2, 2, 3, 4, 30]));
            let is_due = |home: usize| home.abs_diff(step as usize).is_multiple_of(slices);
            let both = mesh.homes.iter().zip(mesh_of(grid, &now).homes);
            let wanted: Vec<_> =
                both.map(|(&old, new)| if old.is_some_and(is_due) { new } else { old }).collect();
            answer.check_refresh(trial, mesh, &now, (step.into(), slices), &wanted);
        });

        suite.topic("slack");
        let check_slack = move |trial: &mut Trial, top_speed, dt, slices, wanted| {
            trial.given(format!("top_speed {top_speed}, dt {dt}, slices {slices}"));
            trial.near("slack", wanted, (answer.slack)(top_speed, dt, slices));
        };
        suite.table("slack.csv", |row| {
            let (top_speed, dt, wanted) =
                (row.number("top_speed")?, row.number("dt")?, row.number("want_slack")?);
            let slices = row.count("slices", 1..=1000)? as usize;
            Ok(move |trial: &mut Trial| check_slack(trial, top_speed, dt, slices, wanted))
        })?;
        let property = "each extra portion adds the distance of one step";
        suite.generated(property, move |trial, inputs| {
            let (top_speed, dt) = (inputs.number(0.0..=300.0), inputs.number(0.01..=0.5));
            let mut travelled = 0.0;
            for slices in 1..=inputs.length(2..=12) as usize {
                check_slack(trial, top_speed, dt, slices, travelled);
                travelled += top_speed * dt;
            }
        });

        suite.topic("nearest_stale");
        for (name, x) in [
            ("a particle has entered the circle from a cell outside it", 7.0),
            ("a particle is exactly on the circle", 8.0),
            ("a particle is inside only the larger circle", 9.0),
        ] {
            suite.single(name, move |trial| {
                let stale_mesh = mesh_of(SMALL, &[vec2(11.0, 5.0)]);
                let centre = vec2(3.0, 5.0);
                answer.check_search(trial, &stale_mesh, &[vec2(x, 5.0)], centre, (5.0, 4.0));
            });
        }
        suite.generated("a stale mesh finds what brute force finds", move |trial, inputs| {
            let (grid, slack) = (support::grid(inputs), inputs.pick(&[0.0, 4.0, 4.0, 12.0]));
            let now = support::points(inputs, &grid);
            let placed = now
                .iter()
                .map(|&at| at + inputs.pick(&Vec2::AXES) * inputs.pick(&[-slack, 0.0, slack]));
            let mesh = mesh_of(grid, &placed.collect::<Vec<_>>());
            let centre = support::point(inputs, &grid);
            answer.check_search(trial, &mesh, &now, centre, (support::radius(inputs), slack));
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("refresh", [(1, 3), (7, 3), (0, 1), (14, 20)], move |(step, slices)| {
            let placed = [
                (5.0, 5.0),
                (5.0, 5.0),
                (5.0, 5.0),
                (15.0, 5.0),
                (-5.0, -5.0),
                (25.0, 15.0),
                (15.0, 15.0),
                (5.0, 5.0),
                (-15.0, -5.0),
            ];
            let mut mesh = mesh_of(SMALL, &placed.map(Vec2::from));
            let mut now = [vec2(-15.0, -5.0); 9];
            (now[4], now[7], now[8]) = (vec2(25.0, -5.0), vec2(6.0, 6.0), vec2(-5.0, 15.0));
            (answer.refresh)(&mut mesh, &now, step, slices);
            (sorted_lists(&mesh), mesh.homes)
        });
        // Each list has one id, which is not its place in the list.
        probes.add("refresh", [1], move |slices| {
            let mut mesh = mesh_of(SMALL, &[vec2(25.0, 15.0), vec2(5.0, 5.0), vec2(15.0, 5.0)]);
            (answer.refresh)(
                &mut mesh,
                &[vec2(-5.0, 5.0), vec2(-15.0, -5.0), vec2(5.0, -5.0)],
                0,
                slices,
            );
            mesh.homes
        });
        probes.add("slack", [1, 5], move |slices| (answer.slack)(60.0, 0.25, slices));
        probes.add("nearest_stale", [7.0, 7.75, 8.0, 9.0, 4.0], move |x| {
            let mesh = mesh_of(SMALL, &[vec2(11.0, 5.0)]);
            answer.search(&mesh, &[vec2(x, 5.0)], vec2(3.0, 5.0), 5.0, 4.0)
        });
    }
}
