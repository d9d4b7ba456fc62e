//! Turns particles into sprites, with the answers of sections 12.4 and 12.5.

use particle_draw::{Canvas, Color};
use particle_model::{Forces, Vec2};

use super::{
    atlas::{self, Picture},
    demo::time_of,
    methods::Methods,
    naive,
    painter::Painter,
};
use crate::types::{Key, Look, Particle};

const TABLE_ENTRIES: usize = 64;

/// How one kind of particle moves and looks.
#[derive(Clone, Copy)]
pub struct Style {
    pub forces: Forces,
    /// In radians/s.
    pub spin: f32,
    pub picture: Picture,
    /// Their sizes are multiples of the particle's own size.
    pub keys: &'static [Key],
    pub glow: f32,
    /// The seconds by which it is stretched. Without them it spins.
    pub stretch: Option<f32>,
}

pub const fn key(time: f32, size: f32, rgb: u32, alpha: f32) -> Key {
    Key { time, look: Look { size, color: Color::hex(rgb).with_alpha(alpha) } }
}

pub struct Sprite {
    pub picture: Picture,
    pub corners: [Vec2; 4],
    /// In the picture's own texture coordinates.
    pub cell: [Vec2; 2],
    pub color: Color,
}

pub struct Sprites {
    pub list: Vec<Sprite>,
    has_fringes: bool,
}

impl Sprites {
    /// A particle's kind is its index in `styles`. Later kinds are drawn over earlier ones.
    pub fn new(methods: &Methods, particles: &[Particle], styles: &[Style]) -> Self {
        let (mut list, mut has_fringes) = (Vec::new(), false);
        for (kind, style) in styles.iter().enumerate() {
            let mut own: Vec<_> =
                particles.iter().filter(|one| one.kind == kind).copied().collect();
            if own.is_empty() {
                continue;
            }
            let times: Vec<_> = own.iter().map(|one| time_of(one).clamp(0.0, 1.0)).collect();
            let looks = methods.looks(style.keys, TABLE_ENTRIES, &times);
            for (one, look) in own.iter_mut().zip(&looks) {
                one.size *= look.size;
                // Those that start with a negative angle turn the other way.
                one.angle += one.angle.signum() * style.spin * one.body.age;
            }
            let colors = methods.premultiplied(&looks, style.glow).unwrap_or_else(|| {
                has_fringes = true;
                looks.iter().map(|look| naive::covering(look.color)).collect()
            });
            let cells = methods.cells(&times, style.picture.grid());
            let parts = methods.corners(&own, style.stretch).into_iter().zip(cells).zip(colors);
            let picture = style.picture;
            list.extend(parts.map(|((corners, cell), color)| Sprite {
                picture,
                corners,
                cell,
                color,
            }));
        }
        Self { list, has_fringes }
    }

    /// All of them in one batch.
    pub fn paint(&self, canvas: &mut Canvas, panel: Vec2) {
        let mut painter = Painter::new(panel);
        for Sprite { picture, corners, cell, color } in &self.list {
            let [min, max] = picture.region();
            let region = cell.map(|uv| min + (max - min) * uv.clamp(Vec2::ZERO, Vec2::ONE));
            painter.quad(*corners, region, *color);
        }
        painter
            .paint_with(canvas, if self.has_fringes { &atlas::FRINGED } else { &atlas::TEXTURE });
    }
}
