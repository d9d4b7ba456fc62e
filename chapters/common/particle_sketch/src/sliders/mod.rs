//! Sliders for a scene's numbers, to the right of the sketch.

pub mod row;
mod track;

use particle_draw::{Canvas, Color, text_width};
use particle_model::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::{
    overlay::{INK, MUTED},
    player::Player,
    sketch::Sketch,
};
use row::{Row, rows};

const BACKING: Color = Color::hex(0x1B2030);
const CHOSEN: Color = Color::hex(0xFFD98A);
pub const WIDTH: f32 = 250.0;
const PADDING: f32 = 14.0;
const TEXT_SIZE: f32 = 14.0;
const ROW_HEIGHT: f32 = 34.0;
/// From the top of a row.
const TRACK_DOWN: f32 = 23.0;
const TOP: f32 = 8.0;
const FOOTER: [&str; 2] = ["use the mouse or arrows", "W saves, 0 resets all"];
const FOOTER_HEIGHT: f32 = 62.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sliders {
    chosen: usize,
    /// The first row in sight.
    first: usize,
    is_held: bool,
}

fn rows_in_sight(viewport: Vec2) -> usize {
    (((viewport.y - TOP - FOOTER_HEIGHT) / ROW_HEIGHT) as usize).max(1)
}

/// Where every track begins and ends.
fn span(viewport: Vec2) -> (f32, f32) {
    (viewport.x + PADDING, viewport.x + WIDTH - PADDING)
}

impl Sliders {
    pub fn covers(viewport: Vec2, point: Vec2) -> bool {
        point.x >= viewport.x
    }

    /// Takes hold of the slider under `point`, if there is one.
    pub fn press<S: Sketch>(&mut self, player: &mut Player<S>, point: Vec2) -> Result<(), String> {
        let line = ((point.y - TOP) / ROW_HEIGHT) as usize;
        self.is_held =
            line < rows_in_sight(player.size()) && self.first + line < rows(player).len();
        if self.is_held {
            self.chosen = self.first + line;
        }
        self.drag(player, point)
    }

    pub fn drag<S: Sketch>(&self, player: &mut Player<S>, point: Vec2) -> Result<(), String> {
        let Some(row) = self.row(player).filter(|_| self.is_held) else { return Ok(()) };
        let (left, right) = span(player.size());
        let value = row.track.value_at(f64::from((point.x - left) / (right - left)));
        row.set(player, value)
    }

    pub fn release(&mut self) {
        self.is_held = false;
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// Chooses a slider further down, or with a negative number further up.
    pub fn choose(&mut self, by: isize) {
        self.chosen = self.chosen.saturating_add_signed(by);
    }

    pub fn nudge<S: Sketch>(&self, player: &mut Player<S>, notches: f64) -> Result<(), String> {
        let Some(row) = self.row(player) else { return Ok(()) };
        let value = row.track.nudged(row.value(), notches);
        row.set(player, value)
    }

    fn row<S: Sketch>(&self, player: &Player<S>) -> Option<Row> {
        rows(player).into_iter().take(self.chosen + 1).next_back()
    }

    /// Also scrolls the chosen slider into sight.
    pub fn draw<S: Sketch>(&mut self, canvas: &mut Canvas, player: &Player<S>) {
        let (rows, viewport) = (rows(player), player.size());
        let (in_sight, (left, right)) = (rows_in_sight(viewport), span(viewport));
        self.chosen = self.chosen.min(rows.len().saturating_sub(1));
        self.first = (self.first.min(rows.len().saturating_sub(in_sight)))
            .clamp((self.chosen + 1).saturating_sub(in_sight), self.chosen);

        let shown = rows.len().min(in_sight);
        let footer = TOP + shown as f32 * ROW_HEIGHT + 4.0;
        canvas.rectangle(viewport.with_y(0.0), viewport + vec2(WIDTH, 0.0), BACKING);
        for (line, row) in rows.iter().skip(self.first).take(shown).enumerate() {
            let top = TOP + line as f32 * ROW_HEIGHT;
            let is_chosen = self.first + line == self.chosen;
            let (color, knob) = if is_chosen { (CHOSEN, 7.0) } else { (INK, 4.5) };
            let (label, value) = (row.label(), row.track.written(row.value()));
            let crowding = text_width(&format!("{label} {value}"), TEXT_SIZE) / (right - left);
            let size = (TEXT_SIZE / crowding.max(1.0)).floor();
            canvas.text(vec2(left, top), size, label, color);
            canvas.text_ending(vec2(right, top), size, &value, color);
            let (from, to) = (vec2(left, top + TRACK_DOWN), vec2(right, top + TRACK_DOWN));
            canvas.line(from, to, 2.0, MUTED.with_alpha(0.5));
            canvas.disc(from.lerp(to, row.track.share_of(row.value()) as f32), knob, color);
        }
        let place = match rows.len() {
            0 => "this run has no numbers".to_owned(),
            all if all == shown => format!("all {all} numbers"),
            all => format!("{} to {} of {all}: scroll", self.first + 1, self.first + shown),
        };
        for (line, text) in [place.as_str()].into_iter().chain(FOOTER).enumerate() {
            canvas.text(vec2(left, footer + 17.0 * line as f32), 13.0, text, MUTED);
        }
    }
}
