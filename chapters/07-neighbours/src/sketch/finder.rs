//! One method of finding everybody's nearest, with what it keeps from step to step.

use particle_check::Panic;
use particle_model::{
    Vec2,
    mesh::{Mesh, Neighbour},
};
use particle_sketch::supervised;

use super::{
    scene::{Method, Scene},
    usable::{Searcher, Usable},
};
use crate::{
    support::mesh_of,
    types::{Meshes, Meter, Row},
};

pub struct Finder {
    pub method: Method,
    meshes: Meshes,
    rows: Vec<Row>,
    /// Brute force stops after this many particles.
    pub most_searches: usize,
    /// The threads that share the searches of a fresh mesh, if any do.
    pub threads: Option<usize>,
}

impl Finder {
    pub fn new(method: Method, scene: &Scene, positions: &[Vec2]) -> Self {
        // The cells' own method starts empty, so that all its lists are the answer's work.
        let front = match method {
            Method::Brute | Method::Cells => Mesh::new(scene.grid(), positions.len()),
            Method::Sliced | Method::Thread => mesh_of(scene.grid(), positions),
        };
        let rows = (0..front.grid.rows()).map(|number| Row { number, ..Row::default() }).collect();
        let back = if method == Method::Thread { front.clone() } else { Mesh::new(front.grid, 0) };
        Self {
            method,
            meshes: Meshes { front, back },
            rows,
            most_searches: usize::MAX,
            threads: None,
        }
    }

    /// The mesh that the last step searched.
    pub fn mesh(&self) -> &Mesh {
        if self.method == Method::Thread { &self.meshes.back } else { &self.meshes.front }
    }

    pub fn tests(&self) -> u64 {
        self.rows.iter().map(|row| row.tests).sum()
    }

    /// Each particle's nearest. One that was not searched has none.
    pub fn finds(&self) -> Vec<Option<Neighbour>> {
        let mut finds = vec![None; self.meshes.front.homes.len()];
        self.rows.iter().flat_map(|row| &row.found).for_each(|&(id, found)| finds[id] = found);
        finds
    }

    /// Keeps the mesh up, and searches it. The error is the panic of the mesh's thread.
    pub fn step(
        &mut self,
        usable: &Usable,
        scene: &Scene,
        positions: &[Vec2],
        tick: u64,
    ) -> Result<(), Panic> {
        let (searcher, rows) =
            (Searcher::new(usable, self.method, scene, positions), &mut self.rows);
        let search_all = |rows: &mut [Row], mesh: &Mesh| {
            rows.iter_mut().for_each(|row| searcher.fill(mesh, row))
        };
        let mesh = &mut self.meshes.front;
        match self.method {
            Method::Brute => {
                let (meter, row) = (Meter::default(), &mut rows[0]);
                let ids = (0..positions.len()).take(self.most_searches);
                row.found.clear();
                row.found.extend(ids.map(|id| (id, searcher.by_brute_force(id, &meter))));
                row.tests = meter.tests.get();
            }
            Method::Cells => {
                supervised(&["cells"], &[], || usable.place_all(mesh, positions));
                match self.threads.zip(usable.threads) {
                    Some((threads, rules)) => {
                        (rules.share)(rows, threads, &|row| searcher.fill(mesh, row))
                    }
                    None => search_all(rows, mesh),
                }
            }
            Method::Sliced => {
                usable.slices.inspect(|rules| (rules.refresh)(mesh, positions, tick, scene.slices));
                search_all(rows, mesh);
            }
            Method::Thread => {
                let upkeep = |mesh: &mut Mesh| usable.place_all(mesh, positions);
                let ended = usable.threads.map(|rules| {
                    (rules.overlap)(&mut self.meshes, &upkeep, &mut |mesh| search_all(rows, mesh))
                });
                ended.transpose().map_err(|payload| Panic::of_thread(&*payload))?;
            }
        }
        Ok(())
    }
}
