//! Index some points and find each one's nearest, on one thread. Both sides get only the points,
//! and allocate all that they need while they are timed.

use kiddo::{Eytzinger, KdTree, SquaredEuclidean, VecOfArenas};
use particle_model::{
    Vec2,
    mesh::{Grid, Sorted},
    vec2,
};
use particle_sketch::{Contender, Hash, Random};

use crate::sketch::store::Usable;

/// The points' square has a square with this side for each of them.
const SPACING: f32 = 30.0;
const CLUMPS: usize = 10;
const OUTLIERS: usize = 10;

type FindAll = Box<dyn Fn(&[Vec2], &mut [Option<u32>])>;
/// Puts new points in a square with this side.
pub type Scatter = fn(&mut [Vec2], f32, &mut Random);

struct Runner {
    name: &'static str,
    find_all: FindAll,
    scatter: Scatter,
    positions: Vec<Vec2>,
    nearest: Vec<Option<u32>>,
    random: Random,
}

pub fn evenly(positions: &mut [Vec2], side: f32, random: &mut Random) {
    positions.fill_with(|| vec2(random.unit(), random.unit()) * side);
}

/// Each clump is a normal distribution. Their deviations go from 1/132 to 1/44 of the side. The
/// outliers are 10 to 1,000 sides away.
pub fn in_clumps(positions: &mut [Vec2], side: f32, random: &mut Random) {
    let mut centres = [Vec2::ZERO; CLUMPS];
    evenly(&mut centres, side, random);
    positions.fill_with(|| {
        let clump = (random.unit() * CLUMPS as f32) as usize;
        let deviation = side / 66.0 * (0.5 + clump as f32 / (CLUMPS - 1) as f32);
        centres[clump] + random.heading() * deviation * (-2.0 * (1.0 - random.unit()).ln()).sqrt()
    });
    for _ in 0..OUTLIERS {
        let id = (random.unit() * positions.len() as f32) as usize;
        positions[id] = random.heading() * side * random.between(10.0, 1000.0);
    }
}

pub fn contenders(count: usize, usable: Usable, scatter: Scatter) -> Vec<Box<dyn Contender>> {
    let with_grid = usable.sorted.map(|answer| -> FindAll {
        Box::new(move |positions, nearest| {
            let mut sorted = Sorted::new(Grid::fitting(positions), positions.len());
            (answer.rebuild)(&mut sorted, positions);
            (answer.nearest_each)(&sorted, nearest);
        })
    });
    let runner = |(name, find_all): (_, Option<FindAll>)| {
        let (positions, nearest, random) =
            (vec![Vec2::ZERO; count], vec![None; count], Random::new(1));
        Some(Box::new(Runner { name, find_all: find_all?, scatter, positions, nearest, random })
            as _)
    };
    [("kiddo", Some(Box::new(with_kiddo) as _)), ("grid", with_grid)]
        .into_iter()
        .filter_map(runner)
        .collect()
}

/// The quickest of the ways that were tried, which the performance page lists.
fn with_kiddo(positions: &[Vec2], nearest: &mut [Option<u32>]) {
    type Tree = KdTree<f32, u32, Eytzinger, VecOfArenas<f32, u32, 2, 64>, 2, 64>;
    let tree = Tree::new_from_source(positions, |at, axis| at[axis], |id, _| id as u32);
    let tree = tree.expect("the points are finite");
    // The squared distance that the last few searches found. They were in the same region.
    let mut usual = 1.0_f32;
    for (id, point) in tree.iter() {
        let (mut best, mut squared) = ((f32::INFINITY, u32::MAX), 2.0 * usual);
        while best.1 == u32::MAX && positions.len() > 1 {
            tree.query(&point).within::<SquaredEuclidean<f32>>(squared).unsorted().visit(|found| {
                if found.item != id && (found.distance, found.item) < best {
                    best = (found.distance, found.item);
                }
            });
            squared *= 4.0;
        }
        usual += (best.0.clamp(1e-9, 8.0 * usual) - usual) / 8.0;
        nearest[id as usize] = (positions.len() > 1).then_some(best.1);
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
        let side = SPACING * (self.positions.len() as f32).sqrt();
        (self.scatter)(&mut self.positions, side, &mut self.random);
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
