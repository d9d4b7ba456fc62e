//! A batch's triangles, filled as a graphics card fills them: a pixel is painted if its middle is
//! inside. Smoothing each triangle's edges would leave a seam across every quad.

use particle_draw::{Batch, Color, Sprite, Texture, Vertex};
use particle_model::{Vec2, vec2};
use tiny_skia::Pixmap;

/// Cards round corners to this fraction of a pixel, which makes the inside test exact.
const SUBPIXELS: i64 = 256;

pub fn paint(pixmap: &mut Pixmap, batch: &Batch, sprite: Sprite, centre: Vec2, scale: f32) {
    paint_with(pixmap, batch, centre, scale, |uv, [r, g, b, a]| {
        let opacity = a * sprite.opacity(uv);
        [r * opacity, g * opacity, b * opacity, opacity]
    });
}

pub fn paint_textured(
    pixmap: &mut Pixmap,
    batch: &Batch,
    texture: &Texture,
    centre: Vec2,
    scale: f32,
) {
    paint_with(pixmap, batch, centre, scale, |uv, color| {
        // The window's vertices have a byte for each channel. Many faint layers add up the rounding.
        let (color, texel) = (Color::from(color).to_bytes(), texture.sample(uv).to_array());
        std::array::from_fn(|channel| f32::from(color[channel]) / 255.0 * texel[channel])
    });
}

/// From a pixel's texture coordinates and its triangle's colour there, to a premultiplied colour.
trait Shader: Fn(Vec2, [f32; 4]) -> [f32; 4] {}
impl<F: Fn(Vec2, [f32; 4]) -> [f32; 4]> Shader for F {}

fn paint_with(pixmap: &mut Pixmap, batch: &Batch, centre: Vec2, scale: f32, shade: impl Shader) {
    for (vertices, triangles) in batch.drawn() {
        for triangle in triangles {
            let corners = triangle.map(|index| vertices[usize::from(index)]);
            let placed = corners
                .map(|corner| Vertex { position: centre + corner.position * scale, ..corner });
            if placed.iter().all(|corner| corner.position.abs().cmplt(Vec2::splat(1e6)).all()) {
                fill(pixmap, placed, &shade);
            }
        }
    }
}

fn fill(pixmap: &mut Pixmap, mut corners: [Vertex; 3], shade: impl Shader) {
    let snap = |at: Vec2| (at * SUBPIXELS as f32).round().to_array().map(|part| part as i64);
    let [a, b, c] = corners.map(|corner| snap(corner.position));
    let area = side(a, b, c);
    if area == 0 {
        return;
    }
    // Each edge lies opposite the corner whose weight it gives.
    let edges = if area > 0 { [(b, c), (c, a), (a, b)] } else { [(c, b), (b, a), (a, c)] };
    if area < 0 {
        corners.swap(1, 2);
    }
    let [one, two, three] = corners.map(|corner| corner.position);
    let size = vec2(pixmap.width() as f32, pixmap.height() as f32);
    let (min, max) = (one.min(two).min(three), one.max(two).max(three).ceil().min(size));
    let pixels = pixmap.data_mut().as_chunks_mut::<4>().0;
    for y in min.y as usize..max.y as usize {
        for x in min.x as usize..max.x as usize {
            let middle = snap(vec2(x as f32, y as f32) + 0.5);
            let sides = edges.map(|(from, to)| side(from, to, middle));
            // A middle on an edge belongs to just one of the two triangles that share it.
            let is_inside = |edge: usize| sides[edge] >= i64::from(edges[edge].0 < edges[edge].1);
            if !(0..3).all(is_inside) {
                continue;
            }
            let (mut uv, mut color) = (Vec2::ZERO, [0.0; 4]);
            for (corner, side) in corners.iter().zip(sides) {
                let weight = side as f32 / area.abs() as f32;
                uv += corner.uv * weight;
                for (sum, part) in color.iter_mut().zip(corner.color.to_array()) {
                    *sum += part.clamp(0.0, 1.0) * weight;
                }
            }
            let source = shade(uv, color);
            for (below, above) in pixels[y * size.x as usize + x][..3].iter_mut().zip(source) {
                *below = (above * 255.0 + f32::from(*below) * (1.0 - source[3]) + 0.5) as u8;
            }
        }
    }
}

/// Twice the area of the triangle, positive if it runs clockwise on the screen.
fn side(from: [i64; 2], to: [i64; 2], point: [i64; 2]) -> i64 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}

#[cfg(test)]
mod tests {
    use particle_draw::DrawCall;

    use super::*;

    #[test]
    fn a_texture_covers_with_alpha_and_adds_without() {
        let texture = Texture::new(1, 1, vec![[102; 4]]).unwrap();
        for (alpha, wanted) in [(1.0, [162, 111, 60]), (0.0, [202, 151, 100])] {
            let color = Color::from([1.0, 0.5, 0.0, alpha]);
            let vertices =
                [Vec2::ZERO, Vec2::X, Vec2::Y].map(|uv| Vertex { position: uv, uv, color });
            let calls = vec![DrawCall { vertices: 0..3, indices: 0..3 }];
            let batch = Batch { vertices: vertices.into(), indices: vec![0, 1, 2], calls };
            let mut pixmap = Pixmap::new(1, 1).unwrap();
            pixmap.fill(tiny_skia::Color::from_rgba8(100, 100, 100, 255));
            paint_textured(&mut pixmap, &batch, &texture, Vec2::ZERO, 4.0);
            assert_eq!(pixmap.data()[..3], wanted);
        }
    }

    #[test]
    fn a_quad_paints_each_pixel_once_in_either_winding() {
        let corners = [vec2(1.0, 1.0), vec2(5.0, 1.0), vec2(5.0, 5.0), vec2(1.0, 5.0)];
        let color = Color::WHITE.with_alpha(0.4);
        let vertices = corners.map(|position| Vertex { position, uv: Vec2::ZERO, color }).to_vec();
        for indices in [[0, 1, 2, 0, 2, 3], [2, 1, 0, 0, 2, 3]] {
            let calls = vec![DrawCall { vertices: 0..4, indices: 0..6 }];
            let batch = Batch { vertices: vertices.clone(), indices: indices.into(), calls };
            let mut pixmap = Pixmap::new(4, 8).unwrap();
            pixmap.fill(tiny_skia::Color::BLACK);
            paint(&mut pixmap, &batch, Sprite::Square, Vec2::ZERO, 1.0);
            for (index, pixel) in pixmap.pixels().iter().enumerate() {
                let is_inside = index % 4 > 0 && (1..5).contains(&(index / 4));
                assert_eq!(pixel.red(), if is_inside { 102 } else { 0 }, "pixel {index}");
            }
        }
    }
}
