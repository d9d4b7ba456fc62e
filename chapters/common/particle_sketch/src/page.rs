//! For a sketch that is drawn at one size, like a slide, and fitted to the viewport.
//!
//! Where that would make its text too small, the layout is compact: only the page's stage is
//! scaled, and the numbers are lines of text below it or beside it.

use particle_draw::{Canvas, Color, LETTER_WIDTH, LINE_HEIGHT};
use particle_model::{Vec2, vec2};

/// In the viewport's pixels. Smaller text is hard to read on a phone.
pub const SMALLEST_TEXT: f32 = 11.0;
/// The letters that fit in a line of a compact layout.
pub const LINE_LETTERS: usize = 40;
const LINE_TEXT: f32 = 13.0;
const PADDING: f32 = 10.0;
/// With less room for the stage than this, the whole page is shown, however small.
const SMALLEST_STAGE: f32 = 80.0;

/// One line of a compact layout.
pub type Line = (String, Color);

#[derive(Clone, Copy)]
pub struct Page {
    pub size: Vec2,
    /// The size of the smallest text on it.
    pub smallest_text: f32,
    /// The top left and bottom right of the part that a compact layout shows.
    pub stage: (Vec2, Vec2),
    /// How many lines [`Extras::lines`](crate::Extras::lines) may give.
    pub lines: u8,
}

impl Page {
    fn is_readable_at(self, scale: f32) -> bool {
        self.smallest_text * scale >= SMALLEST_TEXT
    }

    fn stage_size(self) -> Vec2 {
        self.stage.1 - self.stage.0
    }

    /// The size of the lines' text in so much width, and the size of the box that they fill.
    fn text_box(self, width: f32) -> (f32, Vec2) {
        let letters = vec2(LINE_LETTERS as f32 * LETTER_WIDTH, f32::from(self.lines) * LINE_HEIGHT);
        let text = ((width - 2.0 * PADDING) / letters.x).floor().clamp(SMALLEST_TEXT, LINE_TEXT);
        (text, (letters * text + 2.0 * PADDING).ceil())
    }

    /// The height that leaves nothing empty in a viewport of this width.
    pub(crate) fn best_height(self, width: f32) -> f32 {
        let (scale, stage) = (width / self.size.x, self.stage_size());
        match self.is_readable_at(scale) {
            true => (self.size.y * scale).ceil(),
            false => (width * stage.y / stage.x).ceil() + self.text_box(width).1.y,
        }
    }
}

/// Where a page lies in the viewport.
#[derive(Clone, Copy)]
pub struct Layout {
    scale: f32,
    corner: Vec2,
    compact: Option<Compact>,
}

/// In the viewport's pixels.
#[derive(Clone, Copy)]
struct Compact {
    stage: (Vec2, Vec2),
    first_line: Vec2,
    text: f32,
}

impl Layout {
    /// As large as fits, and centred.
    pub fn new(page: Page, viewport: Vec2) -> Self {
        let scale = (viewport / page.size).min_element();
        let corner = ((viewport - page.size * scale) / 2.0).round();
        let compact = [Vec2::Y, Vec2::X]
            .into_iter()
            .filter(|_| !page.is_readable_at(scale))
            .filter_map(|side| Self::compact(page, viewport, side))
            .max_by(|one, other| one.scale.total_cmp(&other.scale));
        compact.unwrap_or(Self { scale, corner, compact: None })
    }

    /// With the lines on this `side` of the stage, if there is room.
    fn compact(page: Page, viewport: Vec2, side: Vec2) -> Option<Self> {
        let (text, lines) = page.text_box(viewport.x / (1.0 + side.x));
        let room = viewport - lines * side;
        if room.min_element() < SMALLEST_STAGE || lines.cmpgt(viewport).any() {
            return None;
        }
        let scale = (room / page.stage_size()).min_element();
        let stage = page.stage_size() * scale;
        let min = ((room - stage) / 2.0).round();
        let across = side.perp().abs();
        let first_line =
            ((min + stage) * side + (viewport - lines) / 2.0 * across).round() + PADDING;
        let compact = Some(Compact { stage: (min, min + stage), first_line, text });
        Some(Self { scale, corner: min - page.stage.0 * scale, compact })
    }

    pub fn is_compact(self) -> bool {
        self.compact.is_some()
    }

    /// The bottom right of a compact layout's stage.
    pub fn stage_end(self) -> Option<Vec2> {
        self.compact.map(|compact| compact.stage.1)
    }

    /// The size, on the page, of the smallest text that can be read.
    pub fn smallest_text(self) -> f32 {
        if self.is_compact() { (SMALLEST_TEXT + 1.0) / self.scale } else { 0.0 }
    }

    /// The point of the page that lies under one of the viewport.
    pub fn under(self, point: Vec2) -> Vec2 {
        (point - self.corner) / self.scale
    }

    /// Where a point of the page lies in the viewport.
    pub fn place(self, point: Vec2) -> Vec2 {
        self.corner + point * self.scale
    }

    /// Turns a picture of the page into one of the viewport.
    pub fn show(self, canvas: &mut Canvas, lines: impl FnOnce() -> Vec<Line>) {
        canvas.transform(self.scale, self.corner);
        let Some(Compact { stage: (min, max), first_line, text }) = self.compact else { return };
        cover_outside(canvas, min, max, canvas.background);
        for (row, (line, color)) in lines().into_iter().enumerate() {
            canvas.text(first_line + vec2(0.0, row as f32 * text * LINE_HEIGHT), text, line, color);
        }
    }
}

/// A line of a compact layout with two labels, each followed by its value.
pub fn two_columns(left: (&str, &str), right: (&str, &str)) -> String {
    let column = |(label, value): (&str, &str), letters: usize| {
        let width = (letters - 1).saturating_sub(label.chars().count());
        format!("{label} {value:>width$}")
    };
    format!("{}  {}", column(left, LINE_LETTERS / 2 - 2), column(right, LINE_LETTERS / 2))
}

/// Covers all that has been drawn outside a box.
pub fn cover_outside(canvas: &mut Canvas, min: Vec2, max: Vec2, color: Color) {
    let far = Vec2::splat(1e4);
    for (from, to) in [
        (-far, far.with_x(min.x)),
        (-far, far.with_y(min.y)),
        ((-far).with_x(max.x), far),
        ((-far).with_y(max.y), far),
    ] {
        canvas.rectangle(from, to, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: Page = Page {
        size: vec2(1000.0, 500.0),
        smallest_text: 16.0,
        stage: (vec2(500.0, 0.0), vec2(1000.0, 500.0)),
        lines: 4,
    };

    #[test]
    fn a_page_is_centred_and_the_pointer_finds_its_way_back() {
        let layout = Layout::new(PAGE, vec2(2500.0, 1000.0));
        assert_eq!(layout.place(PAGE.size), vec2(2250.0, 1000.0));
        assert_eq!(layout.under(vec2(1250.0, 500.0)), vec2(500.0, 250.0));
    }

    #[test]
    fn a_small_viewport_has_the_lines_where_they_leave_the_larger_stage() {
        let first_line = |width, height| {
            let layout = Layout::new(PAGE, vec2(width, height));
            (layout.place(PAGE.size), layout.compact.unwrap().first_line)
        };
        let height = PAGE.best_height(380.0);
        assert_eq!(first_line(380.0, height), (vec2(380.0, 380.0), vec2(33.0, 390.0)));
        assert_eq!(first_line(633.0, 300.0), (vec2(312.0, 300.0), vec2(322.0, 118.0)));
        assert!(!Layout::new(PAGE, vec2(700.0, PAGE.best_height(700.0))).is_compact());
    }
}
