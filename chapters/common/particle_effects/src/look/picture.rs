//! Sprites to pixels without a graphics card, for films and tests.

use particle_model::{Vec2, vec2};

use super::{atlas::Atlas, sprite::Sprite, textures};
use crate::data::effect::Texture;

/// Opaque pixels, on which sprites look as they do in a window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: [u16; 2],
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// A picture of this width and height, in one colour.
    #[must_use]
    pub fn new(size: [u16; 2], background: [u8; 3]) -> Self {
        Self { size, pixels: vec![background; usize::from(size[0]) * usize::from(size[1])] }
    }

    /// Red, green and blue of each pixel, row by row from the top.
    #[must_use]
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// Draws the sprites in order.
    pub fn draw(&mut self, sprites: &[Sprite], atlas: &Atlas) {
        sprites.iter().for_each(|sprite| self.draw_one(sprite, atlas));
    }

    /// Draws an opaque line, such as a segment of the ground.
    pub fn line(&mut self, [start, end]: [Vec2; 2], width: f32, [r, g, b]: [u8; 3]) {
        let (position, along) = (start.midpoint(end), (end - start) / 2.0);
        let cell = textures::cells(&Texture::Square)[0];
        let sprite = Sprite {
            position,
            along,
            aspect: width / start.distance(end),
            color: [r, g, b, 255],
            cell,
        };
        self.draw_one(&sprite, Atlas::built_in());
    }

    fn draw_one(&mut self, sprite: &Sprite, atlas: &Atlas) {
        let corners = sprite.corners();
        let (min, max) = corners
            .iter()
            .fold((Vec2::MAX, Vec2::MIN), |(min, max), &corner| (min.min(corner), max.max(corner)));
        let max = max.ceil().min(self.size.map(f32::from).into());
        let across = sprite.along / sprite.along.length_squared();
        let down = across.perp() / sprite.aspect;
        let [left, top, width, height] = sprite.cell.map(f32::from);
        let color = sprite.color.map(|part| f32::from(part) / 255.0);
        for y in min.y as usize..max.y as usize {
            for x in min.x as usize..max.x as usize {
                let offset = vec2(x as f32, y as f32) + 0.5 - sprite.position;
                let within = vec2(offset.dot(across), offset.dot(down)) / 2.0 + 0.5;
                if !((0.0..1.0).contains(&within.x) && (0.0..1.0).contains(&within.y)) {
                    continue;
                }
                let texel = filtered(atlas, vec2(left, top) + within * vec2(width, height));
                let kept = 1.0 - texel[3] * color[3] / 255.0;
                let pixel = &mut self.pixels[y * usize::from(self.size[0]) + x];
                for part in 0..3 {
                    let sum = texel[part] * color[part] + f32::from(pixel[part]) * kept;
                    pixel[part] = (sum + 0.5) as u8;
                }
            }
        }
    }
}

/// Bilinear filtering, at a point that is measured in texels.
fn filtered(atlas: &Atlas, at: Vec2) -> [f32; 4] {
    let (x, y, width) =
        ((at.x - 0.5) as usize, (at.y - 0.5) as usize, usize::from(atlas.size()[0]));
    let (right, down) = (at.x - 0.5 - x as f32, at.y - 0.5 - y as f32);
    let mut sum = [0.0; 4];
    for (offset, weight) in [
        (0, (1.0 - right) * (1.0 - down)),
        (1, right * (1.0 - down)),
        (width, (1.0 - right) * down),
        (width + 1, right * down),
    ] {
        let texel = atlas.pixels().get(y * width + x + offset).copied().unwrap_or_default();
        sum.iter_mut().zip(texel).for_each(|(sum, part)| *sum += f32::from(part) * weight);
    }
    sum
}
