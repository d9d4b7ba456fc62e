//! The work, done by `macroquad-particles`.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Texture2D, Vec2, vec2};
use macroquad_particles::{
    BlendMode, ColorCurve, Curve, EmissionShape, Emitter, EmitterConfig, ParticleShape,
};

use super::race::{AREA, CENTRE, COLORS, DT, GRAVITY, LIFE, Library, Reach, SCALE, SPEED, WIDTH};

/// Its best, which is flat from 500 to 1,000. Each death moves the rest of an emitter's list,
/// but each emitter costs a draw call.
const PER_EMITTER: f32 = 800.0;

pub struct Peer {
    emitters: Vec<Emitter>,
    /// Births per frame, the fraction that is left over, and the emitter that gets the next one.
    due: f32,
    carried: f32,
    next: usize,
    reach: Option<Reach>,
}

fn size_curve() -> Option<Curve> {
    Some(Curve { points: SCALE.into(), resolution: 256, ..Curve::default() })
}

fn color_curve(colors: [[f32; 3]; 3]) -> ColorCurve {
    let [start, mid, end] = colors.map(|[r, g, b]| Color::new(r, g, b, 1.0));
    ColorCurve { start, mid, end }
}

impl Peer {
    fn set_look(&mut self, sizes: Option<Curve>, colors: ColorCurve) {
        for emitter in &mut self.emitters {
            (emitter.config.size_curve, emitter.config.colors_curve) = (sizes.clone(), colors);
            emitter.rebuild_size_curve();
        }
    }
}

impl Library for Peer {
    fn new(rate: f32) -> Self {
        let config = EmitterConfig {
            // Its own rate cannot give more than 1,000 births per second.
            emitting: false,
            emission_shape: EmissionShape::Rect { width: AREA.x, height: AREA.y },
            lifetime: LIFE[1],
            lifetime_randomness: 1.0 - LIFE[0] / LIFE[1],
            initial_direction_spread: TAU,
            initial_velocity: SPEED[1],
            initial_velocity_randomness: 1.0 - SPEED[0] / SPEED[1],
            gravity: vec2(0.0, GRAVITY),
            size: WIDTH / 2.0,
            size_curve: size_curve(),
            colors_curve: color_curve(COLORS),
            blend_mode: BlendMode::Additive,
            texture: Some(Texture2D::from_rgba8(1, 1, &[255; 4])),
            ..EmitterConfig::default()
        };
        let count = (rate * (LIFE[0] + LIFE[1]) / 2.0 / PER_EMITTER).ceil() as usize;
        let emitters = (0..count).map(|_| Emitter::new(config.clone())).collect();
        Self { emitters, due: rate * DT, carried: 0.0, next: 0, reach: None }
    }

    /// It steps, uploads and draws in one call. With a mesh of no triangles, nothing is drawn.
    fn set_reach(&mut self, reach: Reach) {
        if self.reach.replace(reach) == Some(reach) {
            return;
        }
        for emitter in &mut self.emitters {
            emitter.config.shape = match reach {
                Reach::Upload => {
                    ParticleShape::CustomMesh { vertices: vec![0.0; 9], indices: Vec::new() }
                }
                Reach::Pixels => ParticleShape::Rectangle { aspect_ratio: 1.0 },
            };
            emitter.update_particle_mesh();
        }
    }

    fn frame(&mut self) {
        self.carried += self.due;
        for _ in 0..self.carried as usize {
            self.next = (self.next + 1) % self.emitters.len();
            self.emitters[self.next].emit(vec2(CENTRE.x, CENTRE.y), 1);
        }
        self.carried = self.carried.fract();
        self.emitters.iter_mut().for_each(|emitter| emitter.draw(Vec2::ZERO));
    }

    /// It does not tell its count. So for one frame, each particle adds 1 to the same number of pixels.
    fn live(&mut self, light: impl FnOnce() -> f64) -> f64 {
        self.set_look(None, color_curve([[1.0 / 255.0, 0.0, 0.0]; 3]));
        self.frame();
        self.set_look(size_curve(), color_curve(COLORS));
        light() / f64::from(WIDTH * WIDTH)
    }
}
