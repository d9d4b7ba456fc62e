//! Instances, filled as a graphics card fills them: a pixel is painted if its middle is inside.

use particle_draw::Instance;
use particle_model::{Vec2, vec2};
use tiny_skia::Pixmap;

pub fn paint(pixmap: &mut Pixmap, instances: &[Instance], origin: Vec2, scale: f32) {
    let size = vec2(pixmap.width() as f32, pixmap.height() as f32);
    let pixels = pixmap.data_mut().as_chunks_mut::<4>().0;
    for instance in instances.iter().filter(|one| one.position.is_finite() && one.size.is_finite())
    {
        let (centre, half) = (origin + instance.position * scale, instance.size.abs() * scale);
        let (min, max) = (centre - half + 0.5, (centre + half + 0.5).min(size));
        let opacity = u32::from(instance.color[3]);
        for y in min.y as usize..max.y as usize {
            for x in min.x as usize..max.x as usize {
                for (below, above) in
                    pixels[y * size.x as usize + x][..3].iter_mut().zip(instance.color)
                {
                    *below =
                        ((u32::from(above) * opacity + u32::from(*below) * (255 - opacity) + 127)
                            / 255) as u8;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_paints_the_pixels_whose_middles_it_holds_and_a_stray_one_none() {
        let square = |x, size| Instance { position: vec2(x, 0.0), size, color: [255, 0, 0, 102] };
        let mut pixmap = Pixmap::new(6, 1).unwrap();
        pixmap.fill(tiny_skia::Color::BLACK);
        let squares = [
            square(1.1, 0.5),
            square(1.5, 0.5),
            square(f32::NAN, 1.0),
            square(-9.0, 1.0),
            square(1e30, 1.0),
        ];
        paint(&mut pixmap, &squares, Vec2::ZERO, 2.0);
        let got = pixmap.pixels().iter().map(|pixel| pixel.red()).collect::<Vec<_>>();
        assert_eq!(got, [0, 102, 163, 102, 0, 0]);
    }
}
