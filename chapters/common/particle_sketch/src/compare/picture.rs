//! Rings and dots for what is expected; diamonds and lines for what the code did.

use particle_draw::{Canvas, Color, LETTER_WIDTH, LINE_HEIGHT, text_width};
use particle_model::{Vec2, vec2};

use super::comparison::Comparison;
use crate::{
    context::View,
    overlay::{INK, MUTED, SKY, wrap},
    snapshot::Snapshot,
};

const NIGHT: Color = Color::hex(0x0B101C);
const WORLD: Color = Color::hex(0x151E31);
const WALL: Color = Color::hex(0x4B5B7C);
const WANTED: Color = SKY;
const GOT: Color = Color::hex(0xFF9E64);
const TEXT: f32 = 16.0;
/// Room for the key above the world, and for the values and the notes below it.
const ABOVE: f32 = 52.0;
const BELOW: f32 = 154.0;
const SIDE: f32 = 22.0;
const TRAIL_SNAPSHOTS: usize = 12;
/// How far past a difference the two paths are drawn, to show what it leads to.
const SNAPSHOTS_AHEAD: usize = 8;

/// Where the world lies in the viewport.
#[derive(Clone, Copy)]
struct Frame {
    corner: Vec2,
    scale: f32,
}

impl Frame {
    fn place(self, snapshot: &Snapshot, particle: u64) -> Option<Vec2> {
        let (_, values) = snapshot.particles.iter().find(|(number, _)| *number == particle)?;
        Some(self.corner + vec2(values[0] as f32, values[1] as f32) * self.scale)
    }

    fn path(self, snapshots: &[Snapshot], particle: u64) -> Vec<Vec2> {
        snapshots.iter().filter_map(|snapshot| self.place(snapshot, particle)).collect()
    }
}

pub fn draw<S>(canvas: &mut Canvas, comparison: &Comparison<S>, view: View) {
    let (wanted, got, at) = (&comparison.cast.expected, &comparison.got, comparison.at);
    canvas.background = NIGHT;
    let whole = Vec2::from(wanted[0].size);
    let letters = (((view.size.x - 2.0 * SIDE) / (TEXT * LETTER_WIDTH)) as usize).max(1);
    let headline = wrap(&headline(comparison), letters);
    let below = BELOW + headline.len() as f32 * TEXT * LINE_HEIGHT;
    let room = (view.size - vec2(24.0, ABOVE + below)).max(Vec2::ONE);
    let scale = (room / whole).min_element();
    let frame = Frame { corner: vec2(12.0, ABOVE) + (room - whole * scale) / 2.0, scale };
    let within_sight = |point: Vec2| point.max(vec2(12.0, ABOVE)).min(vec2(12.0, ABOVE) + room);
    let (min, max) = (frame.corner, frame.corner + Vec2::from(wanted[at].size) * scale);
    canvas.rectangle(min - 2.0, max + 2.0, WALL);
    canvas.rectangle(min, max, WORLD);

    let difference = comparison.difference.as_ref().filter(|difference| difference.at == at);
    if let Some(particle) = difference.and_then(|difference| difference.particle) {
        if let Some(point) = frame.place(&wanted[at], particle) {
            canvas.disc(point, 34.0, INK.with_alpha(0.12));
        }
        let ahead = at..wanted.len().min(at + SNAPSHOTS_AHEAD);
        for point in frame.path(&wanted[ahead.clone()], particle).into_iter().skip(1) {
            canvas.ring(point, 6.0, 1.5, WORLD.mix(WANTED, 0.55));
        }
        for point in frame.path(&got[ahead], particle).into_iter().skip(1) {
            diamond(canvas, point, 4.5, WORLD.mix(GOT, 0.55));
        }
    }
    // A reset gives old numbers to new particles, and a resize makes them jump.
    let is_break = |&index: &usize| {
        wanted[index].tick < wanted[index - 1].tick || wanted[index].size != wanted[index - 1].size
    };
    let run_start = (1..=at).rfind(is_break).unwrap_or(0);
    let recent =
        run_start.max(at.saturating_sub(if view.reduced_motion { 0 } else { TRAIL_SNAPSHOTS }))
            ..=at;
    for &(particle, _) in &got[at].particles {
        for pair in frame.path(&got[recent.clone()], particle).windows(2) {
            canvas.line(pair[0], pair[1], 1.5, WORLD.mix(GOT, 0.6));
        }
    }
    for &(particle, _) in &wanted[at].particles {
        let path = frame.path(&wanted[recent.clone()], particle);
        path.iter().for_each(|&point| canvas.disc(point, 2.5, WANTED));
        if let Some(&head) = path.last() {
            canvas.ring(head, 14.0, 2.5, WANTED);
            canvas.text(head + vec2(15.0, -28.0), TEXT, particle.to_string(), MUTED);
        }
    }
    for head in
        got[at].particles.iter().filter_map(|&(particle, _)| frame.place(&got[at], particle))
    {
        let in_sight = within_sight(head);
        diamond(canvas, in_sight, 10.0, GOT);
        if let Some(away) = (head - in_sight).try_normalize() {
            canvas.arrow(in_sight - away * 60.0, in_sight - away * 14.0, 2.0, GOT);
        }
    }

    let [origin, own_origin] =
        [&wanted[at], &got[at]].map(|snapshot| min + Vec2::from(snapshot.origin) * scale);
    canvas.ring(origin, 7.0, 1.5, WANTED);
    diamond(canvas, within_sight(own_origin), 4.5, GOT);
    canvas.text(origin + vec2(-68.0, -11.0), TEXT, "origin", MUTED);

    // Whatever has left the world must not run through the words.
    canvas.rectangle(Vec2::ZERO, vec2(view.size.x, ABOVE - 12.0), NIGHT);
    canvas.rectangle(vec2(0.0, view.size.y - below + 12.0), view.size, NIGHT);
    key(canvas, comparison, view.size);
    if at == comparison.end() {
        finding(canvas, comparison, &headline, vec2(SIDE, view.size.y - below + 14.0), letters);
    }
}

fn diamond(canvas: &mut Canvas, centre: Vec2, reach: f32, color: Color) {
    let (across, down) = (Vec2::X * reach, Vec2::Y * reach);
    canvas.triangle([centre - across, centre + across, centre - down], color);
    canvas.triangle([centre - across, centre + across, centre + down], color);
    // Two smooth edges that meet leave a seam.
    canvas.line(centre - across * 0.85, centre + across * 0.85, 1.5, color);
}

fn key<S>(canvas: &mut Canvas, comparison: &Comparison<S>, viewport: Vec2) {
    let (now, author) = (&comparison.cast.expected[comparison.at], comparison.cast.author());
    let width = |text: &str| text_width(text, TEXT);
    let mut x = viewport.x - 12.0 - width(author);
    canvas.text(vec2(x, 15.0), TEXT, author, GOT);
    diamond(canvas, vec2(x - 16.0, 26.0), 8.0, GOT);
    x -= 48.0 + width("expected");
    canvas.text(vec2(x, 15.0), TEXT, "expected", WANTED);
    canvas.ring(vec2(x - 17.0, 26.0), 8.0, 2.0, WANTED);
    let when = now.when();
    canvas.text(vec2(x - 56.0 - width(&when), 15.0), TEXT, when, MUTED);
}

/// Where the runs first differ, or else why they do not.
fn headline<S>(comparison: &Comparison<S>) -> String {
    let Some(difference) = &comparison.difference else { return comparison.outcome() };
    let whose = difference
        .particle
        .map(|number| format!(", in particle {number}. Faint marks show its next steps"));
    format!("They first differ at {}{}.", difference.when, whose.unwrap_or_default())
}

/// The headline, and both values of as much as differs and fits in `room` letters.
fn finding<S>(
    canvas: &mut Canvas,
    comparison: &Comparison<S>,
    headline: &[String],
    corner: Vec2,
    room: usize,
) {
    let mut write = |column: usize, row: usize, text: &str, color| {
        let offset = TEXT * vec2(column as f32 * LETTER_WIDTH, row as f32 * LINE_HEIGHT);
        canvas.text(corner + offset, TEXT, text, color);
    };
    headline.iter().enumerate().for_each(|(row, line)| write(0, row, line, INK));
    let Some(difference) = &comparison.difference else { return };
    let labels = [String::new(), "expected".to_owned(), comparison.cast.author().to_owned()];
    let mut left = 0;
    for (index, cells) in [&labels].into_iter().chain(&difference.values).enumerate() {
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        if index > 1 && left + width > room {
            break;
        }
        for ((row, cell), color) in (headline.len()..).zip(cells).zip([MUTED, WANTED, GOT]) {
            write(left + width - cell.len(), row, cell, color);
        }
        left += width + 3;
    }
}
