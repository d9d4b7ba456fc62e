//! The sections that are written, as plain functions that any thread may call.

use particle_model::{
    Vec2,
    mesh::{self, Mesh, Neighbour},
};
use particle_sketch::{Cast, IN_A_BROWSER};

use super::scene::{Method, Scene};
use crate::{
    sections::{
        cells::CellRules, nearest::Nearest, pairs::Pairs, slices::SliceRules, thread::ThreadRules,
    },
    support::{SMALL, mesh_of},
    types::{Meshes, Meter, Points, Row, Search},
};

#[derive(Clone, Copy)]
pub struct Usable {
    /// `close_pairs` may still be a gap.
    pub pairs: Option<Pairs>,
    pub cells: Option<CellRules>,
    pub nearest: Option<Nearest>,
    pub slices: Option<SliceRules>,
    /// `share` may still be a gap.
    pub threads: Option<ThreadRules>,
}

impl Usable {
    pub fn of(cast: &Cast) -> Self {
        let (positions, meter) = (&[Vec2::ONE, Vec2::ONE][..], &Meter::default());
        let mesh = || mesh_of(SMALL, positions);
        let search = Search { centre: Vec2::ONE, radius: 1.0, positions, filter: &|_| true, meter };
        Self {
            pairs: cast
                .tried(|pairs: &Pairs| (pairs.nearest_to)(&Points { positions, meter }, 0, 1.0)),
            cells: cast.tried(|cells: &CellRules| (cells.place)(&mut mesh(), 0, Vec2::splat(15.0))),
            nearest: cast.tried(|nearest: &Nearest| (nearest.nearest)(&mesh(), &search)),
            slices: cast.tried(|slices: &SliceRules| {
                (slices.refresh)(&mut mesh(), positions, 1, 2);
                (slices.nearest_stale)(1.0, (slices.slack)(1.0, 1.0, 2), &|_| None)
            }),
            threads: (!IN_A_BROWSER).then_some(cast).and_then(|cast| {
                cast.tried(|threads: &ThreadRules| {
                    let mut meshes = Meshes { front: mesh(), back: mesh() };
                    (threads.overlap)(&mut meshes, &|_| (), &mut |_| ())
                })
            }),
        }
    }

    /// Whether the section that a method is about is written. `particle_model` stands in for the
    /// ones before it.
    pub fn has(&self, method: Method) -> bool {
        match method {
            Method::Brute => self.pairs.is_some(),
            Method::Cells => self.nearest.is_some(),
            Method::Sliced => self.slices.is_some(),
            Method::Thread => self.threads.is_some(),
        }
    }

    pub fn place_all(&self, mesh: &mut Mesh, positions: &[Vec2]) {
        let place =
            self.cells.map_or(mesh::place as fn(&mut Mesh, usize, Vec2), |cells| cells.place);
        positions.iter().enumerate().for_each(|(id, &position)| place(mesh, id, position));
    }
}

/// All that the searches of one step have in common.
#[derive(Clone, Copy)]
pub struct Searcher<'a> {
    pub usable: &'a Usable,
    pub positions: &'a [Vec2],
    pub radius: f32,
    /// `None` for a fresh mesh.
    pub slack: Option<f32>,
}

impl<'a> Searcher<'a> {
    pub fn new(usable: &'a Usable, method: Method, scene: &Scene, positions: &'a [Vec2]) -> Self {
        let (speed, dt) = (scene.top_speed, scene.limits.dt());
        let slack = match (method, usable.slices) {
            (Method::Sliced, Some(rules)) => Some((rules.slack)(speed, dt, scene.slices)),
            (Method::Thread, _) => Some(speed * dt),
            _ => None,
        };
        Self { usable, positions, radius: scene.radius, slack }
    }

    pub fn by_brute_force(&self, id: usize, meter: &Meter) -> Option<Neighbour> {
        let points = Points { positions: self.positions, meter };
        (self.usable.pairs?.nearest_to)(&points, id, self.radius)
    }

    pub fn in_mesh(&self, mesh: &Mesh, id: usize, meter: &Meter) -> Option<Neighbour> {
        let Self { usable, positions, radius, slack } = *self;
        let (centre, filter) = (positions[id], &|other| other != id);
        let within = |reach, radius| {
            meter.reach.set(reach);
            match usable.nearest.filter(|_| reach == radius) {
                Some(answer) => {
                    (answer.nearest)(mesh, &Search { centre, radius, positions, filter, meter })
                }
                None => {
                    let candidates =
                        mesh::nearby(mesh, centre, reach).inspect(|&id| meter.count(id));
                    mesh::closest(candidates, positions, centre, radius, filter)
                }
            }
        };
        match slack.zip(usable.slices) {
            Some((slack, rules)) => {
                (rules.nearest_stale)(radius, slack, &|wide| within(wide, wide))
            }
            None => within(radius + slack.unwrap_or(0.0), radius),
        }
    }

    /// Going cell by cell keeps the lists that are searched in the processor's cache.
    pub fn fill(&self, mesh: &Mesh, row: &mut Row) {
        let (meter, columns) = (Meter::default(), mesh.grid.columns());
        let ids = mesh.lists[row.number * columns..][..columns].iter().flatten();
        row.found.clear();
        row.found.extend(ids.map(|&id| (id, self.in_mesh(mesh, id, &meter))));
        row.tests = meter.tests.get();
    }
}
