//! Words over a sketch. They sit on a dark panel, so they can be read on any background.

use particle_draw::{Canvas, Color, LETTER_WIDTH, LINE_HEIGHT};
use particle_model::{Vec2, vec2};

use crate::config::Config;

pub const NIGHT: Color = Color::hex(0x060912);
pub const SKY: Color = Color::hex(0x7DCFFF);
pub const INK: Color = Color::hex(0xF2F4F8);
pub const MUTED: Color = Color::hex(0xAEB8CC);
const NOTE: Color = Color::hex(0xFFD98A);
const TEXT_SIZE: f32 = 15.0;
const MARGIN: f32 = 12.0;
const PADDING: Vec2 = vec2(10.0, 7.0);

/// The backing for text and charts.
pub fn panel(canvas: &mut Canvas, min: Vec2, max: Vec2) {
    canvas.rectangle(min, max, Color::hex(0x05070D).with_alpha(0.82));
}

/// `corner` is (0, 0) for the top left of the viewport and (1, 1) for its bottom right.
fn text_box(
    canvas: &mut Canvas,
    viewport: Vec2,
    (corner, width): (Vec2, f32),
    lines: &[String],
    color: Color,
) {
    let room = (width.min(viewport.x) - 2.0 * (MARGIN + PADDING.x)) / (TEXT_SIZE * LETTER_WIDTH);
    let lines: Vec<_> = lines.iter().flat_map(|line| wrap(line, (room as usize).max(12))).collect();
    let Some(widest) = lines.iter().map(|line| line.chars().count()).max() else { return };
    let letters = vec2(widest as f32 * LETTER_WIDTH, lines.len() as f32 * LINE_HEIGHT);
    let size = (letters * TEXT_SIZE + 2.0 * PADDING).round();
    let min = ((viewport - size - 2.0 * MARGIN) * corner + MARGIN).round();
    panel(canvas, min, min + size);
    for (row, line) in lines.into_iter().enumerate() {
        let down = vec2(0.0, row as f32 * TEXT_SIZE * LINE_HEIGHT);
        canvas.text(min + PADDING + down, TEXT_SIZE, line, color);
    }
}

/// Breaks at spaces where it can. A panic's message may be any length, so six lines is the most.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut letters: Vec<char> = text.chars().take(6 * width).collect();
    letters.iter_mut().filter(|letter| letter.is_control()).for_each(|letter| *letter = ' ');
    let (mut rest, mut lines) = (&letters[..], Vec::new());
    while rest.len() > width {
        // A section's number stays with its name.
        let space = (1..=width).rfind(|&at| rest[at] == ' ' && !rest[at - 1].is_ascii_digit());
        lines.push(rest[..space.unwrap_or(width)].iter().collect());
        rest = &rest[space.map_or(width, |space| space + 1)..];
    }
    lines.push(rest.iter().collect());
    lines
}

pub fn notes(config: &Config, canvas: &mut Canvas, viewport: Vec2, notes: &[String]) {
    // The top right is the sketch's own, for its charts.
    let width =
        config.notes_width.map_or((0.47 * viewport.x).max(450.0), |share| share * viewport.x);
    let place = if config.notes_below { (Vec2::Y, viewport.x) } else { (Vec2::ZERO, width) };
    text_box(canvas, viewport, place, notes, NOTE);
}

/// How far down [`notes`] reaches from the top.
pub fn notes_end(config: &Config, viewport: Vec2, lines: &[String]) -> f32 {
    let mut canvas = Canvas::new(Color::BLACK);
    notes(config, &mut canvas, viewport, lines);
    canvas
        .shapes
        .first()
        .filter(|_| !config.notes_below)
        .map_or(0.0, |panel| panel.form.bounds().1.y)
}

/// What only the window shows, in the left corner that the notes leave free.
pub fn status(config: &Config, canvas: &mut Canvas, viewport: Vec2, lines: &[String]) {
    let corner = if config.notes_below { Vec2::ZERO } else { Vec2::Y };
    text_box(canvas, viewport, (corner, viewport.x), lines, INK);
}

/// What a live window says of the code that it shows. It goes at the bottom right.
pub fn window_note(canvas: &mut Canvas, viewport: Vec2, note: &str) {
    let width = (0.6 * viewport.x).max(380.0);
    text_box(canvas, viewport, (Vec2::ONE, width), &[note.to_owned()], NOTE);
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_breaks_at_spaces_and_inside_long_words() {
        assert_eq!(super::wrap("a bb ccc\nddddddé", 4), ["a bb", "ccc", "dddd", "ddé"]);
    }
}
