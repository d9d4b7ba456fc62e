//! Chooses a grid that suits a set of points.

use glam::Vec2;

use super::grid::{Cell, Grid, cell_of, index_of};

/// How many points are looked at.
const SAMPLE: usize = 1024;
/// One point in so many may be far from the others, on each side.
const STRAY: usize = 200;
/// The cells of the coarse grid that measures crowding.
const COARSE_CELLS: usize = 4096;
const MOST_CELLS_PER_POINT: f32 = 8.0;

impl Grid {
    /// A grid for finding the nearest neighbours of `points`. It is chosen from a sample of them.
    ///
    /// It leaves out the few points that lie far from the others. They belong to the cells on its
    /// edge, so a search still finds them. Evenly spread points get about one cell each, and points
    /// in clumps get smaller cells.
    ///
    /// ```
    /// use particle_model::{mesh::Grid, vec2};
    ///
    /// let mut points: Vec<_> = (0..900).map(|n| vec2((n % 30) as f32, (n / 30) as f32)).collect();
    /// points.push(vec2(1e9, -1e9));
    /// assert_eq!(Grid::fitting(&points).cell_size.round(), 1.0);
    /// ```
    #[must_use]
    pub fn fitting(points: &[Vec2]) -> Self {
        let stride = points.len().div_ceil(SAMPLE).max(1);
        // Not always the first of its stretch, because the points may repeat a pattern.
        let pick = |(number, stretch): (usize, &[Vec2])| stretch[number % stretch.len()];
        let sample = points.chunks(stride).enumerate().map(pick).filter(|point| point.is_finite());
        let sample: Vec<_> = sample.collect();
        let [(left, right), (top, bottom)] =
            [0, 1].map(|axis| usual_range(sample.iter().map(|point| point[axis]).collect()));
        let (min, max) = (Vec2::new(left, top), Vec2::new(right, bottom));
        // More cells take longer to sort, and fewer take longer to search.
        let cells_per_point =
            libm::sqrtf(crowding(&sample, min, max)).clamp(1.0, MOST_CELLS_PER_POINT);
        with_cells(min, max, cells_per_point * points.len() as f32)
    }
}

/// The range of all but the stray numbers, with a small margin for those that were not sampled.
fn usual_range(mut numbers: Vec<f32>) -> (f32, f32) {
    numbers.sort_unstable_by(f32::total_cmp);
    let stray = numbers.len() / STRAY;
    let Some((low, high)) = numbers.get(stray).zip(numbers.iter().nth_back(stray)) else {
        return (0.0, 0.0);
    };
    let margin = (high - low) * 1.5 / STRAY as f32;
    (low - margin, high + margin)
}

/// A grid from `min` to `max` with about `cells` cells.
fn with_cells(min: Vec2, max: Vec2, cells: f32) -> Grid {
    let (size, cells) = (max - min, cells.clamp(1.0, Grid::MAX_CELLS as f32 / 4.0));
    // The second is for points on a line, and the third for points far from the origin.
    let cell_size = libm::sqrtf(size.element_product() / cells)
        .max(size.max_element() / cells)
        .max(min.abs().max(max.abs()).max_element() * 2.0 / Grid::MAX_CELLS as f32);
    let origin = Cell { column: 0, row: 0 };
    Grid::covering(min, max, cell_size).unwrap_or(Grid {
        cell_size: 1.0,
        first: origin,
        last: origin,
    })
}

/// How many times as often two points share a cell as evenly spread points would.
fn crowding(sample: &[Vec2], min: Vec2, max: Vec2) -> f32 {
    let grid = with_cells(min, max, COARSE_CELLS as f32);
    let (mut counts, mut sharing) = (vec![0_u32; grid.columns() * grid.rows()], 0);
    for &point in sample {
        let count = &mut counts[index_of(&grid, cell_of(&grid, point))];
        sharing += *count;
        *count += 1;
    }
    let pairs = (sample.len() * sample.len().saturating_sub(1) / 2).max(1);
    sharing as f32 * counts.len() as f32 / pairs as f32
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use proptest::{collection::vec, num::f32::ANY, prelude::*, test_runner::RngSeed};

    use super::*;

    fn cells(points: &[Vec2]) -> usize {
        let grid = Grid::fitting(points);
        grid.columns() * grid.rows()
    }

    fn spiral(count: usize) -> impl Iterator<Item = Vec2> {
        (0..count).map(|n| Vec2::from_angle(2.4 * n as f32) * libm::sqrtf(n as f32))
    }

    #[test]
    fn outliers_change_little_and_clumps_get_smaller_cells() {
        let mut even: Vec<_> = spiral(20_000).collect();
        let size = Grid::fitting(&even).cell_size;
        even.splice(0..0, [vec2(1e9, 3.0), vec2(-1e6, 1e30), Vec2::NAN, Vec2::INFINITY]);
        assert!((Grid::fitting(&even).cell_size / size - 1.0).abs() < 0.1);
        assert!((18_000..26_000).contains(&cells(&even)));
        // They alternate, which a sample with an even stride would not notice.
        let clumps: Vec<_> = spiral(10_240).flat_map(|at| [at, at + 3000.0]).collect();
        assert!((140_000..170_000).contains(&cells(&clumps)));
    }

    #[test]
    fn points_with_no_area_get_a_grid_too() {
        let line: Vec<_> = (0..1000).map(|n| vec2(n as f32, 5.0)).collect();
        assert!((1000..1100).contains(&cells(&line)));
        assert_eq!([cells(&[]), cells(&[vec2(3.0, 4.0); 50]), cells(&[Vec2::NAN])], [1; 3]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_points_get_a_grid_of_a_size_that_suits_their_number(points in vec((ANY, ANY), 0..40)) {
            let points: Vec<_> = points.into_iter().map(Vec2::from).collect();
            prop_assert!(cells(&points) <= 20 * points.len() + 4);
        }
    }
}
