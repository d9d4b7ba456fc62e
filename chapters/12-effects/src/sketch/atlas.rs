//! The library's built-in pictures, copied into one small texture.
//!
//! Here each flipbook is a grid of four rows, so that section 12.5's `cell` has rows to get right.

use std::sync::{Arc, LazyLock};

use particle_draw::Texture;
use particle_effects::{Atlas, Texture as BuiltIn};
use particle_model::{Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    Flame,
    Smoke,
    Soft,
    Dot,
    Spark,
    Star,
    Ring,
}

/// The texture's columns and rows of cells.
const GRID: [usize; 2] = [4, 10];
/// In the order of [`Picture`]: each one in the library, and its first cell in the texture.
const PLACES: [(BuiltIn, usize); 7] = [
    (BuiltIn::Flame, 0),
    (BuiltIn::Smoke, 16),
    (BuiltIn::Soft, 32),
    (BuiltIn::Dot, 33),
    (BuiltIn::Spark, 34),
    (BuiltIn::Star, 35),
    (BuiltIn::Ring, 36),
];

impl Picture {
    /// Its columns and rows.
    pub fn grid(self) -> [u32; 2] {
        if matches!(self, Self::Flame | Self::Smoke) { [4, 4] } else { [1, 1] }
    }

    /// The texture coordinates of its top left and its bottom right.
    pub fn region(self) -> [Vec2; 2] {
        let (first, grid) = (PLACES[self as usize].1, Vec2::from(GRID.map(|side| side as f32)));
        let corner = vec2((first % GRID[0]) as f32, (first / GRID[0]) as f32);
        [corner / grid, (corner + Vec2::from(self.grid().map(|side| side as f32))) / grid]
    }
}

/// The library's own texture.
pub static LIBRARY: LazyLock<Arc<Texture>> =
    LazyLock::new(|| texture(Atlas::built_in().size(), Atlas::built_in().pixels().to_vec()));

pub static TEXTURE: LazyLock<Arc<Texture>> = LazyLock::new(|| {
    let cells =
        PLACES.into_iter().flat_map(|(one, first)| (first..).zip(Atlas::built_in().cells(&one)));
    let cells: Vec<_> = cells.map(|(index, cell)| (index, cell.map(usize::from))).collect();
    let (side, source_width) = (cells[0].1[2], usize::from(LIBRARY.size()[0]));
    let [width, height] = GRID.map(|cells| cells * side);
    let mut texels = vec![[0; 4]; width * height];
    for (index, [left, top, ..]) in cells {
        let corner = index / GRID[0] * side * width + index % GRID[0] * side;
        for row in 0..side {
            let source = &LIBRARY.texels()[(top + row) * source_width + left..][..side];
            texels[corner + row * width..][..side].copy_from_slice(source);
        }
    }
    texture([width as u16, height as u16], texels)
});

/// What a blend that is not made for premultiplied alpha does: it multiplies by alpha once more.
pub static FRINGED: LazyLock<Arc<Texture>> = LazyLock::new(|| {
    let darken = |&[r, g, b, a]: &[u8; 4]| {
        [r, g, b, 255].map(|part| (u16::from(part) * u16::from(a) / 255) as u8)
    };
    texture(TEXTURE.size(), TEXTURE.texels().iter().map(darken).collect())
});

fn texture([width, height]: [u16; 2], texels: Vec<[u8; 4]>) -> Arc<Texture> {
    Arc::new(Texture::new(width, height, texels).expect("it has a texel for each place"))
}
