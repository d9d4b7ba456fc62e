//! Two libraries at the mesh's work, on one thread. Each builds its tree afresh, which beats moving
//! every point in it, and searches in its tree's order, as the meshes do in theirs.

use kiddo::{ImmutableKdTree, SquaredEuclidean};
use particle_model::Vec2;
use particle_sketch::Contender;
use rstar::{RTree, primitives::GeomWithData};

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
    let points: Vec<_> = positions.iter().map(Vec2::to_array).collect();
    let tree = ImmutableKdTree::<f32, 2>::new_from_slice(&points).expect("the points are finite");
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

fn with_rstar(positions: &[Vec2], radius: f32, nearest: &mut [Option<usize>]) {
    let entries = positions.iter().enumerate().map(|(id, at)| GeomWithData::new(at.to_array(), id));
    let tree = RTree::bulk_load(entries.collect());
    for entry in &tree {
        let mut found = tree.nearest_neighbor_iter_with_distance_2(*entry.geom());
        let other = found.find(|(other, _)| other.data != entry.data);
        nearest[entry.data] =
            other.filter(|&(_, squared)| squared <= radius * radius).map(|(other, _)| other.data);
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
