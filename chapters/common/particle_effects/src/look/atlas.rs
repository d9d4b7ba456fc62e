//! One picture that holds all textures.

use std::{collections::BTreeMap, error::Error, fmt, sync::LazyLock};

use super::{sprite::Cell, textures};
use crate::data::effect::Texture;

const WIDTH: u16 = textures::SIZE[0];
/// The tallest texture that every graphics card of the last ten years accepts.
const TALLEST: u16 = 4096;

/// The texture that all sprites are drawn from. Its alpha is premultiplied.
///
/// ```
/// use particle_effects::{Atlas, Effect, Player};
///
/// let mut atlas = Atlas::built_in().clone();
/// // A flipbook of 4 columns and 2 rows, in a picture of 64 by 32.
/// atlas.add("coin", [64, 32], &[255; 64 * 32 * 4], [4, 2])?;
/// let effect = Effect::from_toml("[[layer]]\nrate = 5\ntexture = { own = 'coin' }")?;
/// let coins = Player::with_atlas(&effect, 1, &atlas)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Atlas {
    pixels: Vec<[u8; 4]>,
    own: BTreeMap<String, Vec<Cell>>,
    /// The top left of the free space in the last row of pictures.
    free: [u16; 2],
}

/// Why a picture cannot be added to an [`Atlas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadSheet {
    /// There are not four bytes for each pixel, or there are no pixels.
    Bytes,
    /// Its size cannot be divided by its columns and rows.
    Grid,
    /// It is wider than 1,022 pixels, or the atlas would become taller than 4,096.
    Full,
}

impl fmt::Display for BadSheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Bytes => "the picture must have pixels, and four bytes for each of them",
            Self::Grid => "the picture's size must be a multiple of its columns and rows",
            Self::Full => "the picture does not fit in the atlas, which is 1024 by 4096 at most",
        })
    }
}

impl Error for BadSheet {}

impl Atlas {
    /// The built-in textures. They are calculated at the first call.
    #[must_use]
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Atlas> = LazyLock::new(|| Atlas {
            pixels: textures::pixels(),
            own: BTreeMap::new(),
            free: [0, textures::SIZE[1]],
        });
        &BUILT_IN
    }

    /// Adds a picture, for [`Texture::Own`](crate::Texture::Own). `rgba` is as a PNG decoder gives
    /// it, and not premultiplied. `grid` is `[1, 1]`, or the columns and rows of a flipbook.
    ///
    /// # Errors
    ///
    /// See [`BadSheet`]. The atlas is then unchanged.
    pub fn add(
        &mut self,
        name: &str,
        [width, height]: [u16; 2],
        rgba: &[u8],
        [columns, rows]: [u16; 2],
    ) -> Result<(), BadSheet> {
        if rgba.is_empty() || rgba.len() as u64 != 4 * u64::from(width) * u64::from(height) {
            return Err(BadSheet::Bytes);
        }
        if width.checked_rem(columns) != Some(0) || height.checked_rem(rows) != Some(0) {
            return Err(BadSheet::Grid);
        }
        // A transparent border of one texel keeps the neighbours out of the filtering.
        let [wide, tall] = [width, height].map(|side| side.saturating_add(2));
        let [x, y] = if wide <= WIDTH - self.free[0] { self.free } else { [0, self.size()[1]] };
        if wide > WIDTH || tall > TALLEST - y {
            return Err(BadSheet::Full);
        }
        self.free = [x + wide, y];
        let length = usize::from(WIDTH) * usize::from(y + tall);
        self.pixels.resize(length.max(self.pixels.len()), [0; 4]);

        let lines = self.pixels.chunks_mut(WIDTH.into()).skip(usize::from(y) + 1);
        for (line, given) in lines.zip(rgba.as_chunks::<4>().0.chunks(width.into())) {
            for (texel, &[r, g, b, a]) in line[usize::from(x) + 1..].iter_mut().zip(given) {
                *texel = [r, g, b, 255].map(|part| (u16::from(part) * u16::from(a) / 255) as u8);
            }
        }
        let (wide, tall) = (width / columns, height / rows);
        let row =
            |row| (0..columns).map(move |at| [x + 1 + at * wide, y + 1 + row * tall, wide, tall]);
        self.own.insert(name.to_owned(), (0..rows).flat_map(row).collect());
        Ok(())
    }

    /// Its width and height.
    #[must_use]
    pub fn size(&self) -> [u16; 2] {
        [WIDTH, (self.pixels.len() / usize::from(WIDTH)) as u16]
    }

    /// Red, green, blue and alpha of each texel, row by row from the top.
    #[must_use]
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// The rectangle of each of a texture's pictures, as in [`Sprite::cell`](crate::Sprite::cell).
    /// There is none for a name that has not been added.
    #[must_use]
    pub fn cells(&self, texture: &Texture) -> Vec<[u16; 4]> {
        match texture {
            Texture::Own(name) => self.own.get(name).cloned().unwrap_or_default(),
            built_in => textures::cells(built_in),
        }
    }
}
