//! A picture off the screen, and the ways of drawing squares on it that a benchmark compares.

#[cfg(feature = "bench")]
mod library_particles;
mod meshes;
#[cfg(feature = "bench")]
mod points;

use macroquad::prelude::{
    BLACK, Camera2D, Rect, RenderTarget, clear_background, draw_rectangle, get_frame_time,
    render_target, set_camera,
};
use particle_draw::Instance;
use particle_model::Vec2;

use super::instancing::{Instancer, with_gl};
use crate::hash::Hash;
#[cfg(feature = "bench")]
pub use library_particles::{LibraryParticles, Shower};
pub use meshes::Meshes;
#[cfg(feature = "bench")]
pub use points::Points;

/// The timestep of `macroquad-particles`, which takes it from macroquad's clock. A benchmark stays in
/// macroquad's first frame, which always counts as this many seconds.
pub const FIRST_FRAME: f32 = 1.0 / 60.0;

/// It can be made only in a benchmark whose manifest says `needs_display`.
pub struct Surface {
    target: RenderTarget,
    camera: Camera2D,
    instancer: Instancer,
}

impl Surface {
    pub fn new(size: Vec2) -> Self {
        let is_as_expected = (get_frame_time() - FIRST_FRAME).abs() < 1e-6;
        assert!(is_as_expected, "macroquad's first frame does not count as 1/60 s");
        let target = render_target(size.x as u32, size.y as u32);
        let camera = Camera2D {
            render_target: Some(target.clone()),
            ..Camera2D::from_display_rect(Rect::new(0.0, 0.0, size.x, size.y))
        };
        Self { target, camera, instancer: Instancer::new() }
    }

    /// Clears it, and sends all drawing here.
    pub fn begin(&self) {
        set_camera(&self.camera);
        clear_background(BLACK);
        with_gl(|_| ());
    }

    /// The same square by macroquad's `draw_rectangle`, which only collects it for later.
    #[inline]
    pub fn rectangle(Instance { position, size, color }: Instance) {
        // macroquad rounds down on the way back to bytes.
        let [r, g, b, a] = color.map(|byte| (f32::from(byte) + 0.5) * (1.0 / 255.0));
        draw_rectangle(
            position.x - size,
            position.y - size,
            2.0 * size,
            2.0 * size,
            macroquad::color::Color { r, g, b, a },
        );
    }

    /// Uploads them, and draws them by instancing.
    pub fn draw(&mut self, instances: &[Instance]) {
        self.instancer.upload(instances);
        self.instancer.draw(Vec2::ZERO, 1.0);
    }

    /// Waits until all is drawn, by reading it back.
    pub fn read(&self, pixels: &mut Vec<u8>) {
        let texture = &self.target.texture;
        pixels.resize(4 * texture.size().element_product() as usize, 0);
        let id = texture.raw_miniquad_id();
        with_gl(|gl| gl.quad_context.texture_read_pixels(id, pixels));
    }

    /// Of pixels that were [`Self::read`], without their opacity, which each way of drawing treats as it likes.
    ///
    /// # Panics
    ///
    /// If nothing was drawn, on which any two would agree.
    pub fn fingerprint(pixels: &[u8]) -> u64 {
        let (mut hash, colors) = (Hash::default(), pixels.chunks(4).flat_map(|pixel| &pixel[..3]));
        assert!(colors.clone().any(|&part| part > 0), "nothing was drawn");
        hash.add_bytes(colors.copied());
        hash.0
    }

    /// The sum of red, green and blue over pixels that were [`Self::read`].
    pub fn light(pixels: &[u8]) -> f64 {
        pixels.chunks(4).flat_map(|pixel| &pixel[..3]).map(|&part| u64::from(part)).sum::<u64>()
            as f64
    }

    /// For pictures that are only alike. See [`Contender::measures`](crate::Contender::measures).
    pub fn measures(pixels: &[u8]) -> [(&'static str, f64); 2] {
        let covered = pixels.chunks(4).filter(|pixel| pixel[0] > 0).count() as f64;
        [("the number of covered pixels", covered), ("the sum of the colours", Self::light(pixels))]
    }

    /// How much such pictures of `count` particles may differ. It is just under 2% for 100,000.
    /// Fewer particles differ more by chance.
    pub fn tolerance(count: usize) -> f64 {
        0.01 + 3.0 / (count as f64).sqrt()
    }
}
