//! For a sketch that is laid out like a slide: drawn at one size, and fitted to the viewport.

use particle_draw::{Canvas, Color};
use particle_model::Vec2;

/// Where a page lies in the viewport.
#[derive(Clone, Copy)]
pub struct Page {
    scale: f32,
    corner: Vec2,
}

impl Page {
    /// As large as fits, and centred.
    pub fn fit(size: Vec2, viewport: Vec2) -> Self {
        let scale = (viewport / size).min_element();
        Self { scale, corner: ((viewport - size * scale) / 2.0).round() }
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
    pub fn show(self, canvas: &mut Canvas) {
        canvas.transform(self.scale, self.corner);
    }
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
    use particle_model::vec2;

    use super::*;

    #[test]
    fn a_page_is_centred_and_the_pointer_finds_its_way_back() {
        let page = Page::fit(vec2(200.0, 100.0), vec2(500.0, 200.0));
        assert_eq!(page.place(vec2(200.0, 100.0)), vec2(450.0, 200.0));
        assert_eq!(page.under(vec2(250.0, 100.0)), vec2(100.0, 50.0));
    }
}
