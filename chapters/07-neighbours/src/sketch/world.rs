//! The world on the right of the page: the grid, the crowd, and one particle's search.

use particle_draw::{Canvas, Color};
use particle_model::{
    Vec2,
    mesh::{Cell, Mesh, block_around},
    vec2,
};
use particle_sketch::{INK, MUTED, NIGHT, Page, SKY, View, cover_outside, supervised};

use super::{
    scene::{Method, Scene},
    state::{Run, State},
    usable::Searcher,
};
use crate::{support::corner, types::Meter};

pub const PAGE: Page = Page {
    size: vec2(960.0, 600.0),
    smallest_text: COUNT_TEXT,
    stage: (vec2(364.0, 4.0), vec2(956.0, 596.0)),
    lines: 5,
};
const COUNT_TEXT: f32 = 14.0;
pub const CENTRE: Vec2 = vec2(660.0, 300.0);
const HALF: f32 = 288.0;
const BACKDROP: Color = Color::hex(0x131A2A);
const RULE: Color = Color::hex(0x2A3550);
const DOT: Color = SKY;
pub const TESTED: Color = Color::hex(0xF7D774);
pub const STALE: Color = Color::hex(0xD7A6FF);
pub const WRONG: Color = Color::hex(0xFF7A6B);
/// More lines than this would be a fog, and slow to draw.
const MOST_PAIRS: usize = 6000;
/// A cell has room for its count if its side is this many times the text's size.
const LEAST_LABELLED: f32 = 2.5;

/// The page's pixels for each of the world's.
pub fn scale(scene: &Scene) -> f32 {
    HALF / scene.half_side()
}

struct Painter<'a> {
    state: &'a State,
    scene: &'a Scene,
    canvas: &'a mut Canvas,
    scale: f32,
    text: f32,
}

pub fn draw(canvas: &mut Canvas, state: &State, scene: &Scene, view: View) {
    canvas.background = BACKDROP;
    let mut painter =
        Painter { state, scene, canvas, scale: scale(scene), text: view.text(COUNT_TEXT) };
    painter.canvas.rectangle(CENTRE - HALF, CENTRE + HALF, NIGHT);
    // The cells are there to see before any search uses them.
    let has_cells = state.chosen == Method::Cells && state.usable.cells.is_some();
    let meshed = state.running(state.chosen).filter(|run| run.finder.method != Method::Brute);
    let meshed = meshed.or(has_cells.then(|| &state.runs[Method::Cells as usize]));
    meshed.inspect(|run| painter.grid(run.finder.mesh()));
    painter.pair_lines();
    state.shown().inspect(|run| painter.search(run));
    meshed.inspect(|run| painter.stale_lines(run));

    for &position in &state.crowd.positions {
        painter.canvas.disc(painter.place(position), painter.dot(), DOT);
    }
    for id in state.shown().into_iter().flat_map(|run| state.wrong(run)) {
        let at = painter.at(id);
        cross(painter.canvas, at);
    }
    cover_outside(painter.canvas, CENTRE - HALF - 4.0, CENTRE + HALF + 4.0, BACKDROP);
}

pub fn cross(canvas: &mut Canvas, at: Vec2) {
    for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
        canvas.line(at - arm, at + arm, 2.5, WRONG);
    }
}

impl Painter<'_> {
    fn place(&self, point: Vec2) -> Vec2 {
        CENTRE + point * self.scale
    }

    /// A particle's radius.
    fn dot(&self) -> f32 {
        (3.0 * self.scale).clamp(1.5, 4.0)
    }

    /// Wrong code may name a particle that is not there.
    fn at(&self, id: usize) -> Vec2 {
        self.place(self.state.crowd.positions.get(id).copied().unwrap_or(Vec2::NAN))
    }

    /// The part of a block of cells that is in the world.
    fn block(&self, mesh: &Mesh, (first, last): (Cell, Cell)) -> (Vec2, Vec2) {
        let inside = |point| self.place(point).clamp(CENTRE - HALF, CENTRE + HALF);
        (inside(corner(&mesh.grid, first)), inside(corner(&mesh.grid, last) + mesh.grid.cell_size))
    }

    fn cell(&self, mesh: &Mesh, index: usize) -> (Vec2, Vec2) {
        let (first, columns) = (mesh.grid.first, mesh.grid.columns());
        let cell = Cell {
            column: first.column + (index % columns) as i32,
            row: first.row + (index / columns) as i32,
        };
        self.block(mesh, (cell, cell))
    }

    fn grid(&mut self, mesh: &Mesh) {
        for line in mesh.grid.first.column..=mesh.grid.last.column + 1 {
            let along = (line as f32 * mesh.grid.cell_size * self.scale).clamp(-HALF, HALF);
            let width = if line == 0 { 2.5 } else { 1.0 };
            self.canvas.line(CENTRE + vec2(along, -HALF), CENTRE + vec2(along, HALF), width, RULE);
            self.canvas.line(CENTRE + vec2(-HALF, along), CENTRE + vec2(HALF, along), width, RULE);
        }
        for (index, list) in mesh.lists.iter().enumerate() {
            let (min, max) = self.cell(mesh, index);
            if (max - min).min_element() >= LEAST_LABELLED * self.text {
                let count = list.len().to_string();
                self.canvas.text(min + vec2(4.0, 1.0), self.text, count, MUTED.with_alpha(0.8));
            }
        }
    }

    fn pair_lines(&mut self) {
        for &(one, other) in self.state.pairs.iter().flat_map(|(pairs, _)| pairs).take(MOST_PAIRS) {
            let (from, to) = (self.at(one), self.at(other));
            // A line fades as it stretches, so that it does not snap in and out.
            let stretch = from.distance(to) / (self.scene.radius * self.scale).max(1.0);
            self.canvas.line(from, to, 1.2, DOT.with_alpha((0.6 - 0.5 * stretch).max(0.1)));
        }
    }

    /// Asks once more for the one particle, to see who is tested.
    fn search(&mut self, run: &Run) {
        let (State { usable, crowd, focus, .. }, scene) = (self.state, self.scene);
        let Some(&position) = crowd.positions.get(*focus) else { return };
        let (method, mesh, meter) = (run.finder.method, run.finder.mesh(), Meter::noting());
        let ask = || {
            let searcher = Searcher::new(usable, method, scene, &crowd.positions);
            match method {
                Method::Brute => searcher.by_brute_force(*focus, &meter),
                _ => searcher.in_mesh(mesh, *focus, &meter),
            }
        };
        let asked = supervised(method.sections(), &[], || particle_check::catch(ask));
        let (Ok(found), centre, reach) = (asked, self.place(position), meter.reach.get()) else {
            return;
        };
        if method != Method::Brute {
            let (min, max) = self.block(mesh, block_around(&mesh.grid, position, reach));
            self.canvas.rectangle(min, max, TESTED.with_alpha(0.12));
            self.canvas.ring(centre, reach * self.scale, 1.5, STALE);
        }
        let tested = meter.into_tested();
        let faint = (12.0 / tested.len() as f32).sqrt().clamp(0.1, 0.7);
        for &id in tested.iter().take(MOST_PAIRS) {
            self.canvas.line(centre, self.at(id), 1.0, TESTED.with_alpha(faint));
        }
        self.canvas.ring(centre, scene.radius * self.scale, 2.0, INK);
        let dot = self.dot();
        self.canvas.disc(centre, dot + 1.5, INK);
        if let Some(found) = found {
            self.canvas.line(centre, self.at(found.id), 0.7 * dot, INK);
            self.canvas.ring(self.at(found.id), dot + 2.5, 1.5, INK);
        }
    }

    /// From a particle to the cell that lists it, if that is not the one that it is in.
    fn stale_lines(&mut self, run: &Run) {
        for (id, index) in self.state.misplaced(run) {
            let ((min, max), from) = (self.cell(run.finder.mesh(), index), self.at(id));
            let to = from.clamp(min, max).move_towards(min.midpoint(max), 12.0);
            self.canvas.line(from, to, 2.0, STALE);
            self.canvas.rectangle(to - 2.5, to + 2.5, STALE);
        }
    }
}
