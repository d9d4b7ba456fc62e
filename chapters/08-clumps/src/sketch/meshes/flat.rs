//! Chapter 10's sorted grid as a [`Tracker`], rebuilt in every step.
//!
//! Only particles of one colour can meet, so each colour has a grid of its own. Those are small enough
//! to stay in the cache, and need nothing from each other, so the cores share them out.

use std::{num::NonZero, thread};

use particle_check::catch;
use particle_model::{
    Vec2,
    mesh::{Grid, Neighbour, Sorted, block_around, cell_of, rebuild},
    vec2,
};
use wide::f32x4;

use super::prefetch::for_each_live;
use crate::types::{Choose, Finder, Particle, Tracker, World};

/// The sweep lets through all that `choose` could take, however it rounds.
const ROUNDING: f32 = 0.01;
/// Fewer particles than this are not worth a thread.
const LEAST_FOR_THREADS: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listing {
    Nowhere,
    Sorted,
    /// Since the sort.
    Inserted,
}

/// The particles of one colour.
struct Plane {
    /// After a sort, its ids are the particles' own.
    sorted: Sorted,
    /// Each one's id and size. A newborn's size is NaN, so that it meets nobody.
    members: Vec<(u32, f32)>,
    positions: Vec<Vec2>,
    /// In the order of the entries.
    sizes: Vec<f32>,
}

pub struct Flat {
    grid: Grid,
    planes: Vec<Plane>,
    listings: Vec<Listing>,
    inserted: Vec<(usize, Vec2)>,
    /// None has been removed since the sort.
    is_fresh: bool,
    largest: f32,
    threads: usize,
}

/// What `choose` is given in place of the whole mesh: a few of its planes.
struct View<'a>(&'a Flat, &'a [Plane]);

fn four(list: &[f32], at: usize) -> f32x4 {
    f32x4::from(<[f32; 4]>::try_from(&list[at..at + 4]).expect("four were taken"))
}

/// The most threads that work on so many particles.
pub fn threads_for(count: usize) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    if count < LEAST_FOR_THREADS { 1 } else { cores }
}

/// Does `work` on each share, the first on this thread, and passes on any panic.
fn in_parallel<S: Send, T: Send>(
    mut shares: impl Iterator<Item = S>,
    work: impl Fn(S) -> T + Sync,
) -> Vec<T> {
    let (own, work) = (shares.next(), &work);
    thread::scope(|scope| {
        let helpers: Vec<_> =
            shares.map(|share| scope.spawn(move || catch(|| work(share)))).collect();
        let ends = helpers.into_iter().map(|helper| helper.join().expect("its panic was caught"));
        own.map(work)
            .into_iter()
            .chain(ends.map(|end| end.unwrap_or_else(|panic| panic.resume())))
            .collect()
    })
}

impl Plane {
    fn sort(&mut self) {
        rebuild(&mut self.sorted, &self.positions);
        self.sizes.clear();
        self.sizes.resize(self.sorted.ids.len(), f32::NAN);
        for (id, size) in self.sorted.ids[..self.members.len()].iter_mut().zip(&mut self.sizes) {
            (*id, *size) = self.members[*id as usize];
        }
    }

    /// The adults whose rims are within `gap` of another's. Nobody else can have a choice to make.
    fn sweep(&self, largest: f32, gap: f32) -> Vec<usize> {
        let Sorted { grid, ids, xs, ys, .. } = &self.sorted;
        let (mut has_met, mut found) = (vec![false; ids.len()], Vec::new());
        for entry in (0..self.members.len()).filter(|&entry| !self.sizes[entry].is_nan()) {
            let (centre, rim) = (vec2(xs[entry], ys[entry]), self.sizes[entry] + gap);
            // Each looks only at later entries, and a meeting marks both.
            let block = (
                cell_of(grid, centre - vec2(rim + largest, 0.0)),
                cell_of(grid, centre + (rim + largest)),
            );
            for run in self.sorted.runs_of(block) {
                let mut at = run.start.max(entry + 1);
                // Even an empty run gets one look, which is cheaper than guessing wrong whether it is.
                loop {
                    let (dx, dy, touch) = (
                        four(xs, at) - centre.x,
                        four(ys, at) - centre.y,
                        four(&self.sizes, at) + rim,
                    );
                    let bits = (dx * dx + dy * dy).simd_le(touch * touch).to_bitmask();
                    if bits != 0 {
                        has_met[entry] = true;
                        (0..4).for_each(|lane| has_met[at + lane] |= bits >> lane & 1 == 1);
                    }
                    at += 4;
                    if at >= run.end {
                        break;
                    }
                }
            }
            found.extend(has_met[entry].then_some(ids[entry] as usize));
        }
        found
    }
}

impl Flat {
    pub fn new(grid: Grid, particles: &[Particle]) -> Self {
        let listing =
            |particle: &Particle| if particle.is_live { Listing::Sorted } else { Listing::Nowhere };
        let threads = threads_for(particles.len());
        let listings = particles.iter().map(listing).collect();
        let mut flat = Self {
            grid,
            planes: Vec::new(),
            listings,
            inserted: Vec::new(),
            is_fresh: true,
            largest: 0.0,
            threads,
        };
        flat.follow(particles);
        flat
    }

    /// How many planes a thread gets.
    fn share(&self) -> usize {
        self.planes.len().div_ceil(self.threads).max(1)
    }
}

impl View<'_> {
    /// Each that is listed within `radius`, with the square of its distance.
    fn visit(&self, centre: Vec2, radius: f32, mut visitor: impl FnMut(usize, f32)) {
        let Self(flat, planes) = self;
        let block = block_around(&flat.grid, centre, radius);
        for plane in *planes {
            for entry in plane.sorted.runs_of(block).flatten() {
                let squared =
                    vec2(plane.sorted.xs[entry], plane.sorted.ys[entry]).distance_squared(centre);
                let id = plane.sorted.ids[entry] as usize;
                if squared <= radius * radius
                    && (flat.is_fresh || flat.listings[id] == Listing::Sorted)
                {
                    visitor(id, squared);
                }
            }
        }
        let inserted = flat.inserted.iter().map(|&(id, at)| (id, at.distance_squared(centre)));
        inserted
            .filter(|&(_, squared)| squared <= radius * radius)
            .for_each(|(id, squared)| visitor(id, squared));
    }
}

impl Finder for View<'_> {
    fn nearest(
        &self,
        centre: Vec2,
        radius: f32,
        accepts: &dyn Fn(usize) -> bool,
    ) -> Option<Neighbour> {
        let mut best: Option<(f32, usize)> = None;
        self.visit(centre, radius, |id, squared| {
            if best.is_none_or(|best| (squared, id) < best) && accepts(id) {
                best = Some((squared, id));
            }
        });
        best.map(|(distance_squared, id)| Neighbour { id, distance_squared })
    }

    fn within(&self, centre: Vec2, radius: f32) -> Vec<usize> {
        let mut ids = Vec::new();
        self.visit(centre, radius, |id, _| ids.push(id));
        ids
    }
}

impl Finder for Flat {
    fn nearest(
        &self,
        centre: Vec2,
        radius: f32,
        accepts: &dyn Fn(usize) -> bool,
    ) -> Option<Neighbour> {
        View(self, &self.planes).nearest(centre, radius, accepts)
    }

    fn within(&self, centre: Vec2, radius: f32) -> Vec<usize> {
        View(self, &self.planes).within(centre, radius)
    }
}

impl Tracker for Flat {
    fn ask_all(&self, world: &World, choose: Choose) -> Vec<Option<usize>> {
        let made = in_parallel(self.planes.chunks(self.share()), |planes| {
            let mut made = Vec::new();
            for plane in planes {
                let (ids, view) = (
                    plane.sweep(self.largest, world.rules.gap + ROUNDING),
                    View(self, std::slice::from_ref(plane)),
                );
                for_each_live(world, &ids, |id| {
                    made.push((id, choose(world, id, self.largest, &view)))
                });
            }
            made
        });
        let mut choices = vec![None; self.listings.len()];
        made.into_iter().flatten().for_each(|(id, choice)| choices[id] = choice);
        choices
    }

    fn follow(&mut self, particles: &[Particle]) {
        self.inserted.drain(..).for_each(|(id, _)| self.listings[id] = Listing::Sorted);
        for plane in &mut self.planes {
            plane.members.clear();
            plane.positions.clear();
        }
        let mut largest = 0.0;
        for (id, particle) in
            particles.iter().enumerate().filter(|&(id, _)| self.listings[id] == Listing::Sorted)
        {
            let color = usize::from(particle.color);
            while self.planes.len() <= color {
                self.planes.push(Plane {
                    sorted: Sorted::new(self.grid, 0),
                    members: Vec::new(),
                    positions: Vec::new(),
                    sizes: Vec::new(),
                });
            }
            self.planes[color]
                .members
                .push((id as u32, if particle.is_adult() { particle.size } else { f32::NAN }));
            self.planes[color].positions.push(particle.position);
            largest = if particle.size > largest { particle.size } else { largest };
        }
        (self.largest, self.is_fresh) = (largest, true);
        let share = self.share();
        in_parallel(self.planes.chunks_mut(share), |planes| {
            planes.iter_mut().for_each(Plane::sort)
        });
    }

    fn remove(&mut self, id: usize) {
        self.is_fresh = false;
        if std::mem::replace(&mut self.listings[id], Listing::Nowhere) == Listing::Inserted {
            self.inserted.retain(|&(other, _)| other != id);
        }
    }

    fn insert(&mut self, id: usize, position: Vec2) {
        self.remove(id);
        self.listings[id] = Listing::Inserted;
        self.inserted.push((id, position));
    }
}
