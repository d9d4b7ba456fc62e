//! Worlds for the checks. Coordinates are multiples of 0.5, so distances and ties are exact.

use particle_check::{Inputs, Trial, pair, plain};
use particle_model::{
    Vec2,
    mesh::{Cell, Grid, Mesh, Neighbour, closest, place},
    vec2,
};

/// The grid of the tables and the lessons: x from −20 to 30, and y from −10 to 20.
pub const SMALL: Grid =
    Grid { cell_size: 10.0, first: Cell { column: -2, row: -1 }, last: Cell { column: 2, row: 1 } };

/// A verdict with longer lists would be hard to read.
const MOST_SHOWN: usize = 12;

/// From `least` to `most`, in steps of `step`.
fn stepped(inputs: &mut Inputs, least: f32, most: f32, step: f32) -> f32 {
    least + inputs.count(0..=((most - least) / step) as u32) as f32 * step
}

pub fn grid(inputs: &mut Inputs) -> Grid {
    let mut along = || {
        let first = inputs.count(0..=4) as i32 - 3;
        (first, first + inputs.count(0..=4) as i32)
    };
    let ((left, right), (top, bottom)) = (along(), along());
    let (first, last) = (Cell { column: left, row: top }, Cell { column: right, row: bottom });
    Grid { cell_size: inputs.pick(&[10.0, 10.0, 8.0, 20.0]), first, last }
}

pub fn corner(grid: &Grid, cell: Cell) -> Vec2 {
    vec2(cell.column as f32, cell.row as f32) * grid.cell_size
}

/// Anywhere in the grid, on one of its borders, or just outside it.
pub fn point(inputs: &mut Inputs, grid: &Grid) -> Vec2 {
    let (min, max) = (corner(grid, grid.first), corner(grid, grid.last) + grid.cell_size);
    Vec2::from([0, 1].map(|axis| match inputs.count(0..=5) {
        0 => stepped(inputs, min[axis], max[axis], grid.cell_size),
        1 => stepped(inputs, min[axis] - 4.0, max[axis] + 4.0, 0.5),
        _ => stepped(inputs, min[axis], max[axis], 2.0),
    }))
}

/// There may be no points, or all may be in one cell. Often some have the same position.
pub fn points(inputs: &mut Inputs, grid: &Grid) -> Vec<Vec2> {
    let one_cell = Grid { last: grid.first, ..*grid };
    let (region, mut points) = (inputs.pick(&[grid, grid, grid, &one_cell]), Vec::new());
    for _ in 0..inputs.length(0..=MOST_SHOWN as u32) {
        let is_twin = !points.is_empty() && inputs.count(0..=5) == 0;
        points.push(if is_twin { inputs.pick(&points) } else { point(inputs, region) });
    }
    points
}

/// From 0 to the width of several cells.
pub fn radius(inputs: &mut Inputs) -> f32 {
    inputs.pick(&[0.0, 2.0, 4.0, 6.0, 10.0, 10.0, 16.0, 25.0, 40.0])
}

pub fn mesh_of(grid: Grid, positions: &[Vec2]) -> Mesh {
    let mut mesh = Mesh::new(grid, positions.len());
    positions.iter().enumerate().for_each(|(id, &position)| place(&mut mesh, id, position));
    // An answer must not depend on the order of the ids in a list.
    mesh.lists.iter_mut().for_each(|list| list.reverse());
    mesh
}

pub fn brute_force(
    positions: &[Vec2],
    centre: Vec2,
    radius: f32,
    accepts: impl Fn(usize) -> bool,
) -> Option<Neighbour> {
    closest(0..positions.len(), positions, centre, radius, accepts)
}

pub fn show_points(positions: &[Vec2]) -> String {
    let each = positions.iter().enumerate().map(|(id, &at)| format!("{id} at {}", pair(at)));
    match positions.len() {
        0 => "no particles".to_owned(),
        1..=MOST_SHOWN => each.collect::<Vec<_>>().join(", "),
        count => format!("{count} particles"),
    }
}

pub fn show_grid(&Grid { cell_size, first, last }: &Grid) -> String {
    format!(
        "cell_size {cell_size}, columns {} to {}, rows {} to {}",
        first.column, last.column, first.row, last.row
    )
}

/// The lists that are not empty, each sorted by id.
pub fn sorted_lists(mesh: &Mesh) -> Vec<(usize, Vec<usize>)> {
    let mut lists: Vec<_> =
        mesh.lists.iter().cloned().enumerate().filter(|(_, ids)| !ids.is_empty()).collect();
    lists.iter_mut().for_each(|(_, ids)| ids.sort_unstable());
    lists
}

pub fn show_lists(lists: impl IntoIterator<Item = (usize, Vec<usize>)>) -> String {
    let filled = lists.into_iter().filter(|(_, ids)| !ids.is_empty());
    let each: Vec<_> = filled.map(|(index, ids)| format!("lists[{index}] = {ids:?}")).collect();
    if each.is_empty() { "every list is empty".to_owned() } else { each.join(", ") }
}

/// Checks that both `mesh.lists` and `mesh.homes` agree with `homes`.
pub fn compare_homes(trial: &mut Trial, homes: &[Option<usize>], mesh: &Mesh) {
    let mut wanted = Mesh::new(mesh.grid, 0);
    for (id, home) in homes.iter().enumerate() {
        home.iter().for_each(|&home| wanted.lists[home].push(id));
    }
    let (wanted, got) = (sorted_lists(&wanted), sorted_lists(mesh));
    if wanted != got {
        trial.fault("lists", format!("wanted {}", show_lists(wanted)));
        trial.fault("", format!("got {}", show_lists(got)));
    }
    trial.equal("homes", homes, &mesh.homes);
}

pub fn compare_finds(trial: &mut Trial, wanted: Option<Neighbour>, got: Option<Neighbour>) {
    let show = |find: Option<Neighbour>| match find {
        Some(Neighbour { id, distance_squared }) => {
            format!("particle {id} (distance_squared {})", plain(distance_squared))
        }
        None => "None".to_owned(),
    };
    trial.result("nearest", || show(got));
    let both = wanted.zip(got);
    let is_same_id = both.is_some_and(|(wanted, got)| wanted.id == got.id);
    trial.equal_shown("nearest", &wanted, if is_same_id { &wanted } else { &got }, |&find| {
        show(find)
    });
    trial.end_if_failed();
    if let Some((wanted, got)) = both {
        trial.near("distance_squared", wanted.distance_squared, got.distance_squared);
    }
    trial.end_if_failed();
}
