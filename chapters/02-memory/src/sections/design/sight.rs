//! A small square of a picture as an eye takes it in: by brightness, with no regard to hue.

use particle_draw::{Canvas, Color};
use particle_model::{Vec2, vec2};

const SIDE: usize = 48;
/// The least contrast between neighbouring samples that reads as an edge.
const EDGE_CONTRAST: f32 = 1.3;
/// Fewer samples than this, about four square pixels of a head, are a speck.
const SPECK: usize = 9;

pub struct Sight {
    background: Color,
    /// Row by row.
    samples: Vec<Color>,
}

impl Sight {
    /// The square that reaches `reach` to each side of `centre`, with a border of background.
    pub fn of(canvas: &Canvas, centre: Vec2, reach: f32) -> Self {
        let pitch = 2.0 * reach / (SIDE - 2) as f32;
        let samples = (0..SIDE * SIDE).map(|index| {
            let cell = vec2((index % SIDE) as f32, (index / SIDE) as f32);
            canvas.color_at(centre + (cell - (SIDE - 1) as f32 / 2.0) * pitch)
        });
        Self { background: canvas.background, samples: samples.collect() }
    }

    /// The colour that stands out most from the background, specks aside.
    pub fn boldest_color(&self) -> Color {
        let contrast = |color: Color| (color.contrast(self.background), color);
        let mut ranked: Vec<_> = self.samples.iter().copied().map(contrast).collect();
        ranked.select_nth_unstable_by(SPECK, |one, other| other.0.total_cmp(&one.0)).1.1
    }

    pub fn contrast(&self) -> f32 {
        self.boldest_color().contrast(self.background)
    }

    pub fn shows_anything(&self) -> bool {
        self.samples.iter().any(|color| color.contrast(self.background) > 1.05)
    }

    /// Whether an edge in either has no edge at or next to its place in the other.
    pub fn differs_in_shape(&self, other: &Self) -> bool {
        let (mine, theirs) = (self.edges(), other.edges());
        let lonely = |edges: &[bool], others: &[bool]| {
            let has_match = |index: usize| {
                let around =
                    [0, 1, SIDE].into_iter().flat_map(|by| [index + by, index.wrapping_sub(by)]);
                around.into_iter().any(|near| others.get(near) == Some(&true))
            };
            (0..edges.len()).filter(|&index| edges[index] && !has_match(index)).count()
        };
        lonely(&mine, &theirs) + lonely(&theirs, &mine) >= SPECK
    }

    fn edges(&self) -> Vec<bool> {
        let differs = |here: usize, there: usize| {
            let (here, there) = (self.samples[here], self.samples.get(there));
            there.is_some_and(|&there| here != there && here.contrast(there) >= EDGE_CONTRAST)
        };
        (0..self.samples.len()).map(|at| differs(at, at + 1) || differs(at, at + SIDE)).collect()
    }
}
