//! The one font, and where its letters go. The window and the rasteriser agree by sharing this.

use particle_draw::LETTER_WIDTH;
use particle_model::{Vec2, vec2};

pub const FONT: &[u8] = epaint_default_fonts::HACK_REGULAR;

/// Letters are rendered at whole sizes, and a huge one would cost a huge bitmap.
pub fn pixel_size(size: f32) -> u16 {
    size.round().clamp(1.0, 256.0) as u16
}

/// Each visible letter, and the whole pixel at which its baseline starts.
pub fn layout(top_left: Vec2, size: f32, text: &str) -> impl Iterator<Item = (char, Vec2)> {
    let placed = text.chars().enumerate().map(move |(column, letter)| {
        (letter, (top_left + size * vec2(column as f32 * LETTER_WIDTH, 1.0)).round())
    });
    placed.filter(|(letter, _)| !letter.is_whitespace())
}
