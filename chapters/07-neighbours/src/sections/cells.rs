use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial, pair, vector};
use particle_model::{
    Vec2,
    mesh::{Cell, Grid, Mesh},
    vec2,
};

use crate::support::{
    self, SMALL, compare_homes, corner, mesh_of, show_grid, show_lists, sorted_lists,
};

#[derive(Clone, Copy)]
pub struct CellRules {
    pub cell_of: fn(&Grid, Vec2) -> Cell,
    pub index_of: fn(&Grid, Cell) -> usize,
    pub remove: fn(&mut Mesh, usize),
    pub place: fn(&mut Mesh, usize, Vec2),
}

/// In the order of their lists.
fn cells(&Grid { first, last, .. }: &Grid) -> Vec<Cell> {
    let row = |row| (first.column..=last.column).map(move |column| Cell { column, row });
    (first.row..=last.row).flat_map(row).collect()
}

fn describe(mesh: &Mesh) -> String {
    format!("{}\n{}", show_grid(&mesh.grid), show_lists(mesh.lists.iter().cloned().enumerate()))
}

/// A mesh with a few particles, and one of their ids. The last particle may be in no list.
fn some_mesh(inputs: &mut Inputs) -> (Mesh, usize) {
    let grid = support::grid(inputs);
    let spots = [(); 2].map(|()| support::point(inputs, &grid));
    let positions: Vec<_> = (0..inputs.length(1..=6)).map(|_| inputs.pick(&spots)).collect();
    let mut mesh = mesh_of(grid, &positions);
    mesh.homes.extend(inputs.pick(&[Some(None), None]));
    let id = inputs.count(0..=mesh.homes.len() as u32 - 1) as usize;
    (mesh, id)
}

/// Particles 0 to 2 in list 7, 3 in list 8, and 4 in none.
fn fixed_mesh() -> Mesh {
    let mut mesh = mesh_of(SMALL, &[Vec2::ONE, Vec2::ONE, Vec2::ONE, vec2(11.0, 1.0)]);
    mesh.homes.push(None);
    mesh
}

/// Whether `change` takes particle 1 out of lists that are not its home.
fn searches_everywhere(change: impl FnOnce(&mut Mesh)) -> bool {
    let mut mesh = fixed_mesh();
    [0, 14].into_iter().for_each(|index| mesh.lists[index].push(1));
    change(&mut mesh);
    mesh.lists[0].is_empty() || mesh.lists[14].is_empty()
}

fn check_is_direct(trial: &mut Trial, call: &str, change: impl FnOnce(&mut Mesh)) {
    trial.given(format!(
        "the home of particle 1 is list 7; to test your code, its id was also put in lists 0 and 14\n{call}"
    ));
    if searches_everywhere(change) {
        trial.fault(
            "lists 0 and 14",
            "the id was removed here too. Searching all the lists gives the correct result, but it is brute force",
        );
    }
}

impl Answer for CellRules {
    fn section(&self) -> &'static str {
        "cells"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("cell_of");
        suite.table("cells.csv", |row| {
            let point = vector(row, "")?;
            let whole = |column| row.number_in(column, -2.0..=2.0).map(|number| number as i32);
            let wanted = (whole("want_column")?, whole("want_row")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}\npoint {}", show_grid(&SMALL), pair(point)));
                let got = (answer.cell_of)(&SMALL, point);
                trial.equal("column", wanted.0, got.column);
                trial.equal("row", wanted.1, got.row);
            })
        })?;
        let property = "a point gets its own cell, or the nearest cell if it is outside the grid";
        suite.generated(property, move |trial, inputs| {
            let grid = support::grid(inputs);
            let wanted = inputs.pick(&cells(&grid));
            let mut along = |at: i32, first: i32, last: i32| {
                let beyond = inputs.pick(&[0.0, 0.0, grid.cell_size, 1e12]);
                let outwards = if at == last { 1.0 } else { -f32::from(at == first) };
                inputs.pick(&[0.0, 0.5, 4.0, grid.cell_size - 0.5]) + beyond * outwards
            };
            let right = along(wanted.column, grid.first.column, grid.last.column);
            let point = corner(&grid, wanted)
                + vec2(right, along(wanted.row, grid.first.row, grid.last.row));
            trial.given(format!("{}\npoint {}", show_grid(&grid), pair(point)));
            trial.equal("cell", wanted, (answer.cell_of)(&grid, point));
        });

        suite.topic("index_of");
        suite.generated("the lists are numbered row after row", move |trial, inputs| {
            for grid in [SMALL, support::grid(inputs)] {
                let cells = cells(&grid);
                let index = inputs.count(0..=cells.len() as u32 - 1) as usize;
                trial.given(format!("{}\n{:?}", show_grid(&grid), cells[index]));
                trial.input("cell.column", cells[index].column);
                trial.input("cell.row", cells[index].row);
                trial.input("first.column", grid.first.column);
                trial.input("first.row", grid.first.row);
                trial.equal("index", index, (answer.index_of)(&grid, cells[index]));
            }
        });

        suite.topic("remove");
        let property = "a removed particle is in no list, and the other particles stay";
        suite.generated(property, move |trial, inputs| {
            let (mut mesh, id) = some_mesh(inputs);
            trial.given(format!(
                "{}\nremove particle {id}, whose home is {:?}",
                describe(&mesh),
                mesh.homes[id]
            ));
            let mut wanted = mesh.homes.clone();
            wanted[id] = None;
            (answer.remove)(&mut mesh, id);
            compare_homes(trial, &wanted, &mesh);
        });
        suite.single("remove looks in only one list", move |trial| {
            check_is_direct(trial, "remove particle 1", |mesh| (answer.remove)(mesh, 1));
        });

        suite.topic("place");
        let property = "a placed particle is only in the list of its cell";
        suite.generated(property, move |trial, inputs| {
            let (mut mesh, id) = some_mesh(inputs);
            let position = support::point(inputs, &mesh.grid);
            trial.given(format!(
                "{}\nplace particle {id}, whose home is {:?}, at {}",
                describe(&mesh),
                mesh.homes[id],
                pair(position)
            ));
            let mut wanted = mesh.homes.clone();
            wanted[id] = mesh_of(mesh.grid, &[position]).homes[0];
            (answer.place)(&mut mesh, id, position);
            compare_homes(trial, &wanted, &mesh);
        });
        suite.single("a move inside a cell changes nothing", move |trial| {
            let mut mesh = fixed_mesh();
            trial.given(format!("{}\nplace particle 1 at (8, 8)", describe(&mesh)));
            (answer.place)(&mut mesh, 1, vec2(8.0, 8.0));
            trial.equal("lists[7]", &fixed_mesh().lists[7], &mesh.lists[7]);
        });
        suite.single("place looks in only one old list", move |trial| {
            check_is_direct(trial, "place particle 1 at (15, 5)", |mesh| {
                (answer.place)(mesh, 1, vec2(15.0, 5.0))
            });
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let points =
            [(17.0, 3.0), (-3.0, -7.0), (-10.0, 10.0), (30.0, 20.0), (-45.0, -45.0), (25.0, 15.0)];
        probes.add("cell_of", points, move |point| (answer.cell_of)(&SMALL, point.into()));
        probes.add("index_of", [(-2, -1), (1, 0), (2, 1), (-1, 1)], move |(column, row)| {
            (answer.index_of)(&SMALL, Cell { column, row })
        });
        probes.add("index_of", [Cell { column: 2, row: 1 }], move |cell| {
            (answer.index_of)(&Grid { first: Cell { column: 1, row: 1 }, ..SMALL }, cell)
        });
        probes.add("remove", [0, 1, 3, 4], move |id| {
            let mut mesh = fixed_mesh();
            (answer.remove)(&mut mesh, id);
            (sorted_lists(&mesh), mesh.homes, searches_everywhere(|mesh| (answer.remove)(mesh, 1)))
        });
        // The id 7 is also the index of its list.
        let eight = || mesh_of(SMALL, &[Vec2::ONE; 8]);
        probes.add("remove", [2], move |id| {
            let mut mesh = eight();
            (answer.remove)(&mut mesh, id);
            sorted_lists(&mesh)
        });
        probes.add("place", [7], move |id| {
            let mut mesh = eight();
            (answer.place)(&mut mesh, id, vec2(15.0, 15.0));
            sorted_lists(&mesh)
        });
        probes.add("place", [(1, 15.0), (4, 15.0), (1, 8.0)], move |(id, x)| {
            let mut mesh = fixed_mesh();
            (answer.place)(&mut mesh, id, vec2(x, 5.0));
            let is_disturbed = x < 10.0 && mesh != fixed_mesh();
            let is_brute = searches_everywhere(|mesh| (answer.place)(mesh, 1, vec2(15.0, 5.0)));
            (sorted_lists(&mesh), mesh.homes, is_disturbed, is_brute)
        });
    }
}
