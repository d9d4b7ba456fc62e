//! The mesh, held to brute force.

use particle_model::{
    Vec2,
    mesh::{
        Cell, Grid, Mesh, Sorted, block_around, cell_of, closest, nearby, place, rebuild, refresh,
        remove, slack,
    },
    vec2,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

fn grid(cell_size: f32) -> Grid {
    Grid::covering(vec2(-30.0, -20.0), vec2(30.0, 40.0), cell_size).unwrap()
}

/// Often on a border or on another point, and now and then outside the grid.
fn point() -> impl Strategy<Value = Vec2> {
    let part = || prop_oneof![(-4..=4).prop_map(|n| n as f32 * 10.0), -45.0_f32..45.0];
    (part(), part()).prop_map(Vec2::from)
}

fn filled(cell_size: f32, positions: &[Vec2]) -> Mesh {
    let mut mesh = Mesh::new(grid(cell_size), positions.len());
    positions.iter().enumerate().for_each(|(id, &position)| place(&mut mesh, id, position));
    mesh
}

fn assert_finds_as_brute_force(
    mesh: &Mesh,
    positions: &[Vec2],
    centre: Vec2,
    radius: f32,
    slack: f32,
) {
    let distance = |id: usize| positions[id].distance_squared(centre);
    let is_close = |&id: &usize| distance(id) <= radius * radius;
    let mut wanted: Vec<_> = (0..positions.len()).filter(is_close).collect();
    let mut got: Vec<_> = nearby(mesh, centre, radius + slack).filter(is_close).collect();
    got.sort_unstable();
    assert_eq!(wanted, got);
    wanted.retain(|id| id % 3 != 0);
    wanted.sort_by(|&one, &other| distance(one).total_cmp(&distance(other)));
    let found =
        closest(nearby(mesh, centre, radius + slack), positions, centre, radius, |id| id % 3 != 0);
    assert_eq!(
        found.map(|found| (found.id, found.distance_squared)),
        wanted.first().map(|&id| (id, distance(id)))
    );
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_fresh_mesh_finds_what_brute_force_finds(
        journeys in prop::collection::vec((point(), point()), 0..40),
        centre in point(),
        radius in prop_oneof![Just(0.0), Just(10.0), Just(f32::INFINITY), 0.0_f32..50.0],
        cell_size in prop::sample::select(&[3.0_f32, 10.0, 500.0]),
    ) {
        let (before, now): (Vec<_>, Vec<_>) = journeys.into_iter().unzip();
        let mut mesh = filled(cell_size, &before);
        now.iter().enumerate().for_each(|(id, &position)| place(&mut mesh, id, position));
        assert_finds_as_brute_force(&mesh, &now, centre, radius, 0.0);
        (0..now.len()).chain(0..now.len()).for_each(|id| remove(&mut mesh, id));
        prop_assert_eq!(mesh, Mesh::new(grid(cell_size), now.len()));
    }

    #[test]
    fn so_does_a_stale_one_with_its_slack(
        movers in prop::collection::vec((point(), prop::sample::select(&Vec2::AXES), any::<bool>()), 0..40),
        slices in 1_usize..6,
        radius in 0.0_f32..20.0,
    ) {
        let mut positions: Vec<_> = movers.iter().map(|mover| mover.0).collect();
        let mut mesh = filled(10.0, &positions);
        for step in 0..8 {
            for (position, &(_, axis, is_back)) in positions.iter_mut().zip(&movers) {
                *position += axis * if is_back { -4.0 } else { 4.0 };
            }
            refresh(&mut mesh, &positions, step, slices);
            for &centre in &positions {
                assert_finds_as_brute_force(&mesh, &positions, centre, radius, slack(8.0, 0.5, slices));
            }
        }
    }

    #[test]
    fn a_sorted_grid_lists_what_the_mesh_lists(
        before in prop::collection::vec(point(), 0..40),
        now in prop::collection::vec(point(), 0..40),
        centre in (-3..3, -2..4).prop_map(|(x, y)| vec2(x as f32, y as f32) * 10.0 + 5.0),
        rings in 0_usize..8,
    ) {
        let mut sorted = Sorted::new(grid(10.0), 3);
        prop_assert_eq!((sorted.starts.len(), sorted.xs.len()), (37, 3 + Sorted::SPARE));
        rebuild(&mut sorted, &before);
        rebuild(&mut sorted, &now);
        let entries: Vec<_> = sorted.runs(centre, rings).flatten().collect();
        let reach = rings as f32 * 10.0;
        prop_assert!(sorted.runs_of(block_around(&sorted.grid, centre, reach)).flatten().eq(entries.iter().copied()));
        let got = entries.iter().map(|&at| (sorted.ids[at] as usize, vec2(sorted.xs[at], sorted.ys[at])));
        prop_assert!(got.eq(nearby(&filled(10.0, &now), centre, reach).map(|id| (id, now[id]))));
        prop_assert_eq!((&sorted.ys[now.len()..], sorted.ids.len()), (&[f32::INFINITY; 8][..], now.len() + 8));
    }

    #[test]
    fn a_point_inside_the_grid_is_inside_its_cell(x in -30.0_f32..30.0, y in -20.0_f32..40.0) {
        let Cell { column, row } = cell_of(&grid(8.0), vec2(x, y));
        let inside = vec2(x, y) - vec2(column as f32, row as f32) * 8.0;
        prop_assert!(inside.min_element() >= 0.0 && inside.max_element() < 8.0);
    }
}

#[test]
fn a_search_leaves_far_cells_alone_and_a_refresh_the_other_slices() {
    let mut mesh = filled(10.0, &[vec2(5.0, 5.0), vec2(15.0, 5.0), vec2(25.0, 5.0)]);
    assert_eq!(nearby(&mesh, vec2(5.0, 5.0), 14.0).collect::<Vec<_>>(), [0, 1]);
    assert_eq!(mesh.homes, [15, 16, 17].map(Some));
    refresh(&mut mesh, &[vec2(-25.0, -15.0); 3], 7, 3);
    assert_eq!(mesh.homes, [15, 0, 17].map(Some));
}

#[test]
fn a_point_that_only_rounding_brings_within_the_radius_is_found() {
    // 1e-7 is lost in the distance, and puts the point in the column to the left.
    let positions = [Vec2::MAX, vec2(-1e-7, 5.0)];
    assert_finds_as_brute_force(&filled(10.0, &positions), &positions, vec2(20.0, 5.0), 20.0, 0.0);
}

#[test]
fn a_senseless_grid_is_refused_and_a_flat_box_gets_a_row() {
    let (zero, one) = (Vec2::ZERO, Vec2::ONE);
    let far = Vec2::splat(1e9);
    for (min, max, cell_size) in [
        (zero, one, 0.0),
        (zero, one, -1.0),
        (zero, one, f32::INFINITY),
        (one, zero, 1.0),
        (zero, Vec2::NAN, 1.0),
        (zero, one * 4097.0, 1.0),
        (far, far, 1.0),
        (one * -2049.0, one * 2049.0, 1.0),
    ] {
        assert_eq!(Grid::covering(min, max, cell_size), None);
    }
    let size = |max| Grid::covering(zero, max, 1.0).map(|grid| (grid.columns(), grid.rows()));
    assert_eq!([size(vec2(3.0, 0.0)), size(one * 4096.0)], [Some((3, 1)), Some((4096, 4096))]);
    assert_eq!(cell_of(&grid(10.0), Vec2::NAN), grid(10.0).first);
}
