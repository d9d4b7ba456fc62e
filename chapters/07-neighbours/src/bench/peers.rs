//! Two libraries at the mesh's work, on one thread. Each builds its tree afresh, which beats moving
//! every point in it, and searches in its tree's order, as the meshes do in theirs.

use std::ops::ControlFlow;

use kiddo::{Eytzinger, KdTree, SquaredEuclidean, VecOfArenas};
use particle_model::Vec2;
use particle_sketch::Contender;
use rstar::{AABB, RStarInsertionStrategy, RTree, RTreeParams, primitives::GeomWithData};

use super::workload::Workload;

struct Peer {
    name: &'static str,
    find_all: fn(&[Vec2], f32, &mut [Option<usize>]),
    workload: Workload,
    nearest: Vec<Option<usize>>,
}

pub fn all(count: usize) -> [Box<dyn Contender>; 2] {
    let peer = |name, find_all| {
        Box::new(Peer {
            name,
            find_all,
            workload: Workload::new(count),
            nearest: vec![None; count],
        }) as _
    };
    [peer("kiddo", with_kiddo), peer("rstar", with_rstar)]
}

fn with_kiddo(positions: &[Vec2], radius: f32, nearest: &mut [Option<usize>]) {
    type Tree = KdTree<f32, u32, Eytzinger, VecOfArenas<f32, u32, 2, 64>, 2, 64>;
    let tree = Tree::new_from_source(positions, |at, axis| at[axis], |id, _| id as u32);
    let tree = tree.expect("the points are finite");
    for (id, point) in tree.iter() {
        let mut best = None;
        tree.query(&point).within::<SquaredEuclidean<f32>>(radius * radius).unsorted().visit(
            |found| {
                if found.item != id && best.is_none_or(|best| (found.distance, found.item) < best) {
                    best = Some((found.distance, found.item));
                }
            },
        );
        nearest[id as usize] = best.map(|(_, other)| other as usize);
    }
}

/// Nodes of 12 are faster here than its usual 6.
struct Wide;

impl RTreeParams for Wide {
    const MIN_SIZE: usize = 6;
    const MAX_SIZE: usize = 12;
    const REINSERTION_COUNT: usize = 1;
    type DefaultInsertionStrategy = RStarInsertionStrategy;
}

/// Visiting a square is faster than its searches of a circle, or for the nearest.
fn with_rstar(positions: &[Vec2], radius: f32, nearest: &mut [Option<usize>]) {
    let entries = positions.iter().enumerate().map(|(id, at)| GeomWithData::new(at.to_array(), id));
    let tree = RTree::<_, Wide>::bulk_load_with_params(entries.collect());
    // As in the meshes, rounding must not leave out a point on the circle.
    let reach = radius * (1.0 + 4.0 * f32::EPSILON);
    for entry in &tree {
        let (own, mut best) = (Vec2::from(*entry.geom()), (radius * radius, usize::MAX));
        let square = AABB::from_corners((own - reach).into(), (own + reach).into());
        let _: ControlFlow<()> = tree.locate_in_envelope_int(square, |other| {
            let found = (own.distance_squared((*other.geom()).into()), other.data);
            if other.data != entry.data && found < best {
                best = found;
            }
            ControlFlow::Continue(())
        });
        nearest[entry.data] = Some(best.1).filter(|&other| other != usize::MAX);
    }
}

impl Contender for Peer {
    fn name(&self) -> &'static str {
        self.name
    }

    fn prepare(&mut self) {
        self.workload.step();
    }

    fn round(&mut self) -> u64 {
        (self.find_all)(
            &self.workload.crowd.positions,
            self.workload.scene.radius,
            &mut self.nearest,
        );
        self.nearest.len() as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        self.workload.fingerprints(self.nearest.iter().copied())
    }
}
