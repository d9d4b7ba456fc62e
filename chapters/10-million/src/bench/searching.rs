//! Index evenly scattered points and find each one's nearest, on one thread.

use kiddo::{Eytzinger, KdTree, SquaredEuclidean, VecOfArenas};
use particle_model::{
    Vec2,
    mesh::{Grid, Sorted},
    vec2,
};
use particle_sketch::{Contender, Hash, Random};

use crate::sketch::store::Usable;

/// The side of a cell, and the radius that kiddo tries first. There is one point to each such square.
const SPACING: f32 = 30.0;

type FindAll = Box<dyn FnMut(&[Vec2], &mut [Option<u32>])>;

struct Runner {
    name: &'static str,
    find_all: FindAll,
    positions: Vec<Vec2>,
    nearest: Vec<Option<u32>>,
    random: Random,
}

fn side(count: usize) -> f32 {
    SPACING * (count as f32).sqrt()
}

pub fn contenders(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    let grid = Grid::covering(Vec2::ZERO, Vec2::splat(side(count)), SPACING)
        .expect("it has a cell for each point");
    let mut sorted = Sorted::new(grid, count);
    let with_grid = usable.sorted.map(|answer| -> FindAll {
        Box::new(move |positions, nearest| {
            (answer.rebuild)(&mut sorted, positions);
            (answer.nearest_each)(&sorted, nearest);
        })
    });
    let runner = |(name, find_all): (_, Option<FindAll>)| {
        let (positions, nearest, random) =
            (vec![Vec2::ZERO; count], vec![None; count], Random::new(1));
        Some(Box::new(Runner { name, find_all: find_all?, positions, nearest, random }) as _)
    };
    [("kiddo", Some(Box::new(with_kiddo) as _)), ("grid", with_grid)]
        .into_iter()
        .filter_map(runner)
        .collect()
}

/// The quickest of the ways that were tried, which the performance page lists.
fn with_kiddo(positions: &[Vec2], nearest: &mut [Option<u32>]) {
    type Tree = KdTree<f32, u32, Eytzinger, VecOfArenas<f32, u32, 2, 64>, 2, 64>;
    let points: Vec<_> = positions.iter().map(Vec2::to_array).collect();
    let tree = Tree::new_from_slice(&points).expect("the points are finite");
    for (id, point) in tree.iter() {
        let (mut best, mut squared) = ((f32::INFINITY, u32::MAX), SPACING * SPACING);
        while best.1 == u32::MAX && points.len() > 1 {
            tree.query(&point).within::<SquaredEuclidean<f32>>(squared).unsorted().visit(|found| {
                if found.item != id && (found.distance, found.item) < best {
                    best = (found.distance, found.item);
                }
            });
            squared *= 4.0;
        }
        nearest[id as usize] = (points.len() > 1).then_some(best.1);
    }
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        self.name
    }

    fn sections(&self) -> &'static [&'static str] {
        if self.name == "grid" { &["sorted"] } else { &[] }
    }

    fn prepare(&mut self) {
        let side = side(self.positions.len());
        self.positions.fill_with(|| vec2(self.random.unit(), self.random.unit()) * side);
    }

    fn round(&mut self) -> u64 {
        (self.find_all)(&self.positions, &mut self.nearest);
        self.nearest.len() as u64
    }

    /// Of the distances, since an answer that rounds them otherwise may see a tie where there is none.
    fn fingerprints(&self) -> Vec<u64> {
        let mut hash = Hash::default();
        for (own, other) in self.positions.iter().zip(&self.nearest) {
            hash.add_bytes(
                other
                    .map_or(-1.0, |other| own.distance(self.positions[other as usize]))
                    .to_le_bytes(),
            );
        }
        vec![hash.0]
    }
}
