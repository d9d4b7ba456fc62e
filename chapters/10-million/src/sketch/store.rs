//! The particles, and the four ways of stepping them.

use particle_draw::Color;
use particle_model::{
    Vec2,
    mesh::{Grid, Sorted},
};
use particle_sketch::{Cast, supervised};

use super::scene::Method;
use crate::{
    sections::{
        columns::ColumnRules, cores::Cores, instances::Instances, lanes::Lanes, sorted::SortRules,
    },
    support::{
        plain::Particle,
        samples::{MOTION, numbered},
    },
    types::{Columns, Look, Motion, Span},
};

/// Long enough to be worth handing to a thread, and short enough to share out evenly.
pub const BLOCK: usize = 16_384;

/// Makes the program's main thread one of rayon's. Otherwise it would sleep in each step, while as
/// many others wake up. Those often start on the same core, and a step is over before they part.
pub fn join_the_pool() {
    // This fails only if the pool has started, or no thread can. rayon works in both cases.
    let _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
}

/// The sections that get through a small case.
#[derive(Clone, Copy)]
pub struct Usable {
    pub columns: Option<ColumnRules>,
    pub lanes: Option<Lanes>,
    /// `total` may still be a gap.
    pub cores: Option<Cores>,
    pub sorted: Option<SortRules>,
    pub instances: Option<Instances>,
}

impl Usable {
    pub fn of(cast: &Cast) -> Self {
        let some = || numbered(16, &[]);
        Self {
            columns: cast.tried(|answer: &ColumnRules| {
                (answer.advance)(some().span(), MOTION, &mut Vec::new());
                (answer.remove)(&mut some(), &[0]);
            }),
            lanes: cast
                .tried(|answer: &Lanes| answer.advance(some().span(), MOTION, &mut Vec::new())),
            cores: cast.tried(|answer: &Cores| {
                (answer.advance)(some().span(), 16, &|_, _| (), &mut [Vec::new()], &mut Vec::new())
            }),
            sorted: cast.tried(|answer: &SortRules| {
                let grid = Grid::covering(Vec2::ZERO, Vec2::ONE, 1.0).expect("it is one cell");
                let mut sorted = Sorted::new(grid, 2);
                (answer.rebuild)(&mut sorted, &[Vec2::ZERO, Vec2::ONE]);
                (answer.nearest_each)(&sorted, &mut [None; 2]);
            }),
            instances: cast.tried(|answer: &Instances| {
                let look = Look {
                    start_size: 1.0,
                    end_size: 1.0,
                    palette: [(answer.pack)(Color::BLACK); 256],
                };
                (answer.fill)(&mut Vec::new(), &some(), &look);
            }),
        }
    }

    /// Every way but the plain one needs `columns`, for its `remove`.
    pub fn has(&self, method: Method) -> bool {
        match method {
            Method::Retain => true,
            Method::Columns => self.columns.is_some(),
            Method::Lanes => self.columns.is_some() && self.lanes.is_some(),
            Method::Cores => self.columns.is_some() && self.cores.is_some(),
        }
    }

    /// `method`, or the last before it that is written.
    pub fn at_most(&self, method: Method) -> Method {
        let written = Method::ALL[..=method as usize].iter().rfind(|(_, method)| self.has(*method));
        written.map_or(Method::Retain, |(_, method)| *method)
    }
}

/// Only one of its two layouts holds anything.
#[derive(Default)]
pub struct Store {
    pub structs: Vec<(u32, Particle)>,
    pub columns: Columns,
    dead: Vec<usize>,
    lists: Vec<Vec<usize>>,
}

impl Store {
    pub fn len(&self) -> usize {
        self.structs.len() + self.columns.serial.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = (u32, [f32; 6])> {
        self.structs
            .iter()
            .map(|(serial, particle)| (*serial, particle.fields()))
            .chain(self.columns.rows())
    }

    pub fn positions(&self) -> impl Iterator<Item = Vec2> {
        let of_columns = self.columns.x.iter().zip(&self.columns.y).map(|(&x, &y)| Vec2::new(x, y));
        self.structs.iter().map(|(_, particle)| particle.position).chain(of_columns)
    }

    /// Adds particles until it has `count`, in the layout of `method`.
    pub fn fill_up(
        &mut self,
        method: Method,
        count: usize,
        mut next: impl FnMut() -> (u32, Particle),
    ) {
        let missing = count.saturating_sub(self.len());
        if method == Method::Retain {
            self.structs.extend((0..missing).map(|_| next()));
        } else {
            let Columns { x, y, vx, vy, age, lifetime, serial } = &mut self.columns;
            [x, y, vx, vy, age, lifetime]
                .into_iter()
                .for_each(|column| column.reserve_exact(missing));
            serial.reserve_exact(missing);
            (0..missing)
                .map(|_| next())
                .for_each(|(serial, particle)| self.columns.push(serial, &particle));
        }
    }

    /// The same particles, in the layout of `method`.
    pub fn converted(&self, method: Method) -> Self {
        let (mut store, rows): (_, Vec<_>) = (Self::default(), self.rows().collect());
        let mut rest = rows.iter().map(|&(serial, fields)| (serial, Particle::from_fields(fields)));
        store.fill_up(method, rows.len(), || rest.next().expect("they were counted"));
        store
    }

    /// Steps them, and removes the dead. `method` must be written.
    pub fn step(&mut self, usable: &Usable, method: Method, motion: Motion) {
        let Some(rules) = usable.columns.filter(|_| method != Method::Retain) else {
            self.structs.iter_mut().for_each(|(_, particle)| particle.advance(motion));
            return self.structs.retain(|(_, particle)| particle.is_alive());
        };
        let kernel = |span: Span<'_>, dead: &mut Vec<usize>| match usable
            .lanes
            .filter(|_| method != Method::Columns)
        {
            Some(lanes) => supervised(&["lanes"], &[], || lanes.advance(span, motion, dead)),
            None => supervised(&["columns"], &[], || (rules.advance)(span, motion, dead)),
        };
        self.dead.clear();
        match usable.cores.filter(|_| method == Method::Cores) {
            Some(cores) => {
                self.lists.resize(self.columns.x.len().div_ceil(BLOCK), Vec::new());
                // The kernel runs on other threads, where it cannot be told from the sharing.
                let sections = ["cores", if usable.lanes.is_some() { "lanes" } else { "columns" }];
                supervised(&sections, &[], || {
                    (cores.advance)(
                        self.columns.span(),
                        BLOCK,
                        &kernel,
                        &mut self.lists,
                        &mut self.dead,
                    )
                });
            }
            None => kernel(self.columns.span(), &mut self.dead),
        }
        supervised(&["columns"], &[], || (rules.remove)(&mut self.columns, &self.dead));
    }
}
