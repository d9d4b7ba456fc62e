//! Which part of a large world the viewport shows.

use particle_model::Vec2;
use serde::{Deserialize, Serialize};

const MAX_ZOOM: f32 = 8.0;

/// It stays over the world, which runs from (0, 0) to its size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    world: Vec2,
    viewport: Vec2,
    centre: Vec2,
    zoom: f32,
}

impl Camera {
    /// Over the middle of the world.
    pub fn new(world: Vec2, viewport: Vec2, zoom: f32) -> Self {
        Self { world, viewport, centre: world / 2.0, zoom }.settled()
    }

    fn settled(self) -> Self {
        let whole = (self.viewport / self.world).min_element();
        let zoom = self.zoom.min(MAX_ZOOM).max(whole);
        let margin = (self.viewport / zoom).min(self.world) / 2.0;
        Self { zoom, centre: self.centre.clamp(margin, self.world - margin), ..self }
    }

    /// Pixels for each of the world's units.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn viewport(&self) -> Vec2 {
        self.viewport
    }

    pub fn centre(&self) -> Vec2 {
        self.centre
    }

    /// Where a point of the world lies in the viewport.
    pub fn place(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.zoom + self.viewport / 2.0
    }

    /// The point of the world that lies under one of the viewport.
    pub fn under(&self, point: Vec2) -> Vec2 {
        (point - self.viewport / 2.0) / self.zoom + self.centre
    }

    pub fn resize(&mut self, viewport: Vec2) {
        *self = Self { viewport, ..*self }.settled();
    }

    /// Shows the same part of the world as `other` does, as far as that is possible.
    pub(crate) fn look_like(&mut self, other: Self) {
        *self = Self { centre: other.centre, zoom: other.zoom, ..*self }.settled();
    }

    /// Moves the viewport over the world, by so many of its own pixels.
    pub fn pan(&mut self, pixels: Vec2) {
        *self = Self { centre: self.centre + pixels / self.zoom, ..*self }.settled();
    }

    /// Magnifies, and keeps in its place what lies under `anchor`, or else in the middle.
    pub fn magnify(&mut self, factor: f32, anchor: Option<Vec2>) {
        let anchor = anchor.unwrap_or(self.viewport / 2.0);
        let held = self.under(anchor);
        *self = Self { zoom: self.zoom * factor, ..*self }.settled();
        self.pan(self.place(held) - anchor);
    }
}

#[cfg(test)]
mod tests {
    use particle_model::vec2;

    use super::*;

    #[test]
    fn it_zooms_about_the_pointer_and_never_leaves_the_world() {
        let mut camera = Camera::new(vec2(1000.0, 400.0), vec2(200.0, 100.0), 1.0);
        camera.magnify(2.0, Some(vec2(20.0, 10.0)));
        assert_eq!((camera.zoom(), camera.under(vec2(20.0, 10.0))), (2.0, vec2(420.0, 160.0)));
        camera.pan(vec2(-1e6, 0.0));
        assert_eq!(camera.under(Vec2::ZERO).x, 0.0);
        camera.magnify(1e-9, None);
        assert_eq!((camera.zoom(), camera.place(Vec2::ZERO)), (0.2, vec2(0.0, 10.0)));
    }
}
