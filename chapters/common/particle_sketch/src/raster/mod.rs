//! Shapes to pixels on the CPU, so that a frame needs no display.

mod batch;
mod instances;

use std::sync::LazyLock;

use fontdue::{Font, FontSettings};
use particle_draw::{Canvas, Color, Form, Image};
use particle_model::{Vec2, vec2};
use tiny_skia::{
    ColorU8, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke,
    Transform,
};

use crate::font;

static FONT: LazyLock<Font> = LazyLock::new(|| {
    Font::from_bytes(font::FONT, FontSettings::default()).expect("the built-in font is sound")
});

pub fn rasterise(canvas: &Canvas, size: Vec2) -> Pixmap {
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("sizes are checked as flags");
    pixmap.fill(skia_color(canvas.background));
    for shape in canvas.shapes.iter().filter(|shape| is_in_sight(&shape.form, size)) {
        match &shape.form {
            Form::Text { top_left, size, text } => {
                for (letter, at) in font::layout(*top_left, *size, text) {
                    stamp(&mut pixmap, letter, at, font::pixel_size(*size), shape.color);
                }
            }
            Form::Image { min, max, image } => enlarge(&mut pixmap, image, *min, *max),
            Form::Batch { centre, scale, batch, sprite } => {
                batch::paint(&mut pixmap, batch, *sprite, *centre, *scale);
            }
            Form::Textured { centre, scale, batch, texture } => {
                batch::paint_textured(&mut pixmap, batch, texture, *centre, *scale);
            }
            Form::Instances { origin, scale, instances } => {
                instances::paint(&mut pixmap, instances, *origin, *scale)
            }
            form => {
                let Some(path) = outline(form) else { continue };
                let mut paint = Paint::default();
                paint.set_color(skia_color(shape.color));
                pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
    }
    pixmap
}

/// Wrong code flings shapes to where `f32` has no pixels left; those are out of sight too.
pub fn is_in_sight(form: &Form, size: Vec2) -> bool {
    // One stray vertex must not hide a whole batch.
    if matches!(form, Form::Batch { .. } | Form::Textured { .. } | Form::Instances { .. }) {
        return true;
    }
    let (min, max) = form.bounds();
    min.cmplt(size).all() && max.cmpgt(Vec2::ZERO).all() && (max - min).max_element() < 1e6
}

fn skia_color(color: Color) -> tiny_skia::Color {
    let [r, g, b, a] = color.to_bytes();
    tiny_skia::Color::from_rgba8(r, g, b, a)
}

fn outline(form: &Form) -> Option<Path> {
    let through = |points: &[Vec2]| {
        let mut path = PathBuilder::new();
        path.move_to(points[0].x, points[0].y);
        points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
        path.finish()
    };
    let circle = |centre: Vec2, radius| PathBuilder::from_circle(centre.x, centre.y, radius);
    let stroke = |path: Path, width| {
        path.stroke(&Stroke { width, line_cap: LineCap::Round, ..Stroke::default() }, 1.0)
    };
    match *form {
        Form::Disc { centre, radius } => circle(centre, radius),
        Form::Ring { centre, radius, width } if width >= 2.0 * radius => {
            circle(centre, radius + width / 2.0)
        }
        Form::Ring { centre, radius, width } => stroke(circle(centre, radius)?, width),
        Form::Line { from, to, width } => stroke(through(&[from, to])?, width),
        Form::Triangle { corners } => through(&corners),
        Form::Rectangle { min, max } => {
            Rect::from_ltrb(min.x, min.y, max.x, max.y).map(PathBuilder::from_rect)
        }
        _ => None,
    }
}

fn enlarge(pixmap: &mut Pixmap, image: &Image, min: Vec2, max: Vec2) {
    let size = vec2(pixmap.width() as f32, pixmap.height() as f32);
    let texels = vec2(image.width().into(), image.height().into());
    let (first, end) = (min.round(), max.round().min(size));
    let pixels = pixmap.data_mut().as_chunks_mut().0;
    for y in first.y as usize..end.y as usize {
        for x in first.x as usize..end.x as usize {
            let share = (vec2(x as f32, y as f32) + 0.5 - min) / (max - min);
            pixels[y * size.x as usize + x] = sample(image, share * texels);
        }
    }
}

/// The image's colour at a point that is measured in its own pixels.
fn sample(image: &Image, at: Vec2) -> [u8; 4] {
    let (width, height) = (usize::from(image.width()), usize::from(image.height()));
    let pixel = |at: Vec2| {
        image.pixels()[(at.y as usize).min(height - 1) * width + (at.x as usize).min(width - 1)]
    };
    if !image.is_smooth() {
        return pixel(at);
    }
    let (corner, share) = ((at - 0.5).floor(), (at - 0.5).fract_gl());
    let around = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
        .map(|step| (pixel(corner + step), (1.0 - (share - step).abs()).element_product()));
    [0, 1, 2, 3].map(|part| {
        (around.iter().map(|(pixel, weight)| f32::from(pixel[part]) * weight).sum::<f32>() + 0.5)
            as u8
    })
}

fn stamp(pixmap: &mut Pixmap, letter: char, at: Vec2, size: u16, color: Color) {
    let (metrics, coverage) = FONT.rasterize(letter, size.into());
    let Some(mut glyph) = Pixmap::new(metrics.width as u32, metrics.height as u32) else { return };
    for (pixel, coverage) in glyph.pixels_mut().iter_mut().zip(coverage) {
        let [r, g, b, a] = color.with_alpha(color.a * f32::from(coverage) / 255.0).to_bytes();
        *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
    }
    let (left, top) =
        (at.x as i32 + metrics.xmin, at.y as i32 - metrics.ymin - metrics.height as i32);
    pixmap.draw_pixmap(
        left,
        top,
        glyph.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_away_from_edges_have_the_colour_that_the_checks_see() {
        let mut canvas = Canvas::new(Color::hex(0x102030));
        canvas.rectangle(vec2(5.0, 5.0), vec2(30.0, 50.0), Color::hex(0x00AA00));
        canvas.ring(vec2(40.0, 40.0), 14.0, 7.0, Color::hex(0xFF8800).with_alpha(0.5));
        canvas.ring(vec2(12.0, 54.0), 2.0, 9.0, Color::WHITE);
        canvas.line(vec2(10.0, 10.0), vec2(50.0, 20.0), 8.0, Color::WHITE);
        canvas.line(vec2(55.0, 8.0), vec2(55.0, 8.0), 9.0, Color::WHITE);
        canvas.triangle([vec2(30.0, 30.0), vec2(60.0, 35.0), vec2(40.0, 62.0)], Color::BLACK);
        let pixmap = rasterise(&canvas, Vec2::splat(64.0));
        let mut compared = 0;
        for (x, y) in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))) {
            let middle = vec2(x as f32, y as f32) + 0.5;
            let wanted = canvas.color_at(middle);
            let around = (0..16).map(|turn| middle + Vec2::from_angle(turn as f32 * 0.4));
            if around.into_iter().all(|point| canvas.color_at(point) == wanted) {
                let got = pixmap.pixel(x, y).unwrap();
                assert!(got.red().abs_diff(wanted.to_bytes()[0]) <= 2, "at {x}, {y}");
                compared += 1;
            }
        }
        assert!(compared > 2500);
    }

    #[test]
    fn shapes_flung_far_away_leave_the_picture_alone() {
        let mut canvas = Canvas::new(Color::BLACK);
        canvas.line(vec2(5.0, 5.0), vec2(3e38, -3e38), 2.0, Color::WHITE);
        canvas.text(vec2(3e30, 0.0), 15.0, "far", Color::WHITE);
        let size = Vec2::splat(16.0);
        assert_eq!(rasterise(&canvas, size), rasterise(&Canvas::new(Color::BLACK), size));
    }
}
