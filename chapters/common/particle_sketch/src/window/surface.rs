//! A picture off the screen, and the ways of drawing squares on it that a benchmark compares.

use macroquad::prelude::{
    BLACK, Camera2D, Rect, RenderTarget, clear_background, draw_rectangle, render_target,
    set_camera,
};
use particle_draw::Instance;
use particle_model::Vec2;

use super::instancing::{Instancer, with_gl};
use crate::hash::Hash;

/// It can be made only in a benchmark whose manifest says `needs_display`.
pub struct Surface {
    target: RenderTarget,
    camera: Camera2D,
    instancer: Instancer,
}

impl Surface {
    pub fn new(size: Vec2) -> Self {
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

    pub fn upload(&mut self, instances: &[Instance]) {
        self.instancer.upload(instances);
    }

    pub fn draw_uploaded(&self) {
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
}

/// Particles at rest, kept by the crate `macroquad-particles`.
#[cfg(feature = "bench")]
pub struct LibraryParticles(Vec<macroquad_particles::Emitter>);

#[cfg(feature = "bench")]
impl LibraryParticles {
    /// Each has its own place, and the first's size and colour. None dies, and none moves, because the
    /// library takes its time from the clock. It does the same sums all the same.
    pub fn new(squares: &[Instance]) -> Self {
        use macroquad_particles::{ColorCurve, Emitter, EmitterConfig};
        /// The size of an emitter's buffer.
        const MOST: usize = 10_000;

        let emitter = |some: &[Instance]| {
            let (size, color) = (squares[0].size, squares[0].color.into());
            let colors_curve = ColorCurve { start: color, mid: color, end: color };
            let mut emitter = Emitter::new(EmitterConfig {
                emitting: false,
                lifetime: 1e9,
                initial_velocity: 0.0,
                size,
                colors_curve,
                ..EmitterConfig::default()
            });
            some.iter().for_each(|square| emitter.emit(square.position.to_array().into(), 1));
            emitter
        };
        Self(squares.chunks(MOST).map(emitter).collect())
    }

    pub fn step_and_draw(&mut self) {
        self.0.iter_mut().for_each(|emitter| emitter.draw(macroquad::math::Vec2::ZERO));
    }
}
